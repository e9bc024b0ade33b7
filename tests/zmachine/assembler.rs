//! An assembler for the tests' own stories.
//!
//! A line is a label with a colon, an instruction by the Standard's name, or one of these:
//!
//! ```text
//! .global NAME VALUE
//! .bytes NAME VALUE...                  in dynamic memory; COUNT*VALUE repeats
//! .words NAME VALUE...
//! .object NAME "Short name" PARENT ATTRIBUTE... PROPERTY=VALUE,VALUE...
//! .word TEXT FLAGS VALUE VALUE          in the dictionary, which 'TEXT then stands for
//! .verb LINE...                         Infocom's grammar, each line as OBJECTS,PREPOSITION,PREPOSITION
//! .header ADDRESS VALUE                 a word
//! .routine NAME LOCAL...                the first is the main one
//! .string NAME "Text"
//! ```
//!
//! An instruction has operands, then `-> VARIABLE`, then `?LABEL` or `?~LABEL`. `&NAME` is a variable's number, and in
//! a text `^` ends the line.

use std::collections::BTreeMap;

const TWO: &str = "- je jl jg dec_chk inc_chk jin test or and test_attr set_attr clear_attr store insert_obj loadw loadb \
    get_prop get_prop_addr get_next_prop add sub mul div mod call_2s call_2n set_colour throw";
const ONE: &str = "jz get_sibling get_child get_parent get_prop_len inc dec print_addr call_1s remove_obj print_obj ret jump \
    print_paddr load call_1n";
const NONE: &str = "rtrue rfalse print print_ret nop save restore restart ret_popped catch quit new_line show_status verify - piracy";
const VARIABLE: &str = "call storew storeb put_prop read print_char print_num random push pull split_window set_window call_vs2 \
    erase_window erase_line set_cursor get_cursor set_text_style buffer_mode output_stream input_stream sound_effect \
    read_char scan_table not call_vn call_vn2 tokenise encode_text copy_table print_table check_arg_count";
const EXTENDED: &str = "save restore log_shift art_shift set_font - - - - save_undo restore_undo print_unicode check_unicode set_true_colour";

type Line = Vec<String>;

struct Assembler<'a> {
    version: u8,
    lines: &'a [Line],
    /// From the pass before, until this one comes to them.
    symbols: BTreeMap<String, usize>,
    is_last_pass: bool,
    locals: &'a [String],
    out: Vec<u8>,
}

fn split(line: &str) -> Line {
    let word_or_text = |(place, part): (usize, &str)| match place % 2 {
        0 => part.split_whitespace().map(String::from).collect(),
        _ => vec![format!("\"{part}")],
    };
    line.split('"').enumerate().flat_map(word_or_text).take_while(|word: &String| word != ";").collect()
}

fn number_in(names: &str, name: &str) -> Option<u8> {
    names.split_whitespace().position(|listed| listed == name).map(|place| place as u8)
}

impl<'a> Assembler<'a> {
    fn all(&self, directive: &'a str) -> impl Iterator<Item = &'a [String]> + use<'a> {
        self.lines.iter().filter(move |line| line[0] == directive).map(|line| &line[1..])
    }

    fn value(&self, text: &str) -> usize {
        let known = text.parse::<i32>().ok().map(|number| number as u16 as usize);
        let known = known.or_else(|| self.variable(text.strip_prefix('&')?).map(usize::from));
        let known = known.or_else(|| self.symbols.get(text).copied());
        assert!(known.is_some() || !self.is_last_pass, "{text} is not defined");
        known.unwrap_or(0)
    }

    fn variable(&self, name: &str) -> Option<u8> {
        let local = self.locals.iter().position(|local| local == name).map(|place| 1 + place);
        let global = self.all(".global").position(|line| line[0] == name).map(|place| 16 + place);
        (name == "sp").then_some(0).or(local).or(global).map(|number| number as u8)
    }

    fn word(&mut self, value: usize) {
        self.out.extend((value as u16).to_be_bytes());
    }

    fn point(&mut self, at: usize, value: usize) {
        self.out[at..at + 2].copy_from_slice(&(value as u16).to_be_bytes());
    }

    fn packed(&self, text: &str, length: Option<usize>) -> Vec<u8> {
        let shift = if self.version <= 2 { 2 } else { 4 };
        let spell = |byte: u8| match byte {
            b' ' => vec![0],
            b'a'..=b'z' => vec![byte - b'a' + 6],
            b'A'..=b'Z' => vec![shift, byte - b'A' + 6],
            b'^' => vec![shift + 1, 6, 0, 13],
            _ => vec![shift + 1, 6, byte >> 5, byte & 31],
        };
        let mut codes: Vec<_> = text.trim_start_matches('"').bytes().flat_map(spell).collect();
        codes.resize(length.unwrap_or(codes.len().max(1).next_multiple_of(3)), 5);
        let word =
            |codes: &[u8]| codes.iter().fold(0u16, |word, &code| (word << 5) | u16::from(code)).to_be_bytes();
        let mut bytes: Vec<_> = codes.chunks(3).flat_map(word).collect();
        *bytes.iter_mut().nth_back(1).unwrap() |= 0x80;
        bytes
    }

    fn objects(&mut self) {
        let is_early = self.version <= 3;
        let objects: Vec<_> = self.all(".object").collect();
        self.out.extend(vec![0; if is_early { 62 } else { 126 }]);
        for (place, object) in objects.iter().enumerate() {
            self.symbols.insert(object[0].clone(), place + 1);
            let attributes =
                object[3..].iter().filter(|part| !part.contains('=')).map(|it| 1u64 << (63 - self.value(it)));
            self.out.extend(&attributes.sum::<u64>().to_be_bytes()[..if is_early { 4 } else { 6 }]);
            let first_in = |parent: &str, from: usize| {
                (from..objects.len()).find(|&it| objects[it][2] == parent && parent != "0")
            };
            let [sibling, child] = [first_in(&object[2], place + 1), first_in(&object[0], 0)]
                .map(|it| it.map_or(0, |it| it + 1));
            for link in [self.value(&object[2]), sibling, child] {
                self.out.extend(&(link as u16).to_be_bytes()[usize::from(is_early)..]);
            }
            self.word(self.symbols.get(&format!("{} table", object[0])).copied().unwrap_or(0));
        }
        for object in objects {
            self.symbols.insert(format!("{} table", object[0]), self.out.len());
            let name = self.packed(&object[1], None);
            self.out.push(name.len() as u8 / 2);
            self.out.extend(name);
            for (number, values) in object[3..].iter().filter_map(|part| part.split_once('=')) {
                let [number, size] = [self.value(number), 2 * values.split(',').count()].map(|it| it as u8);
                self.out.extend(if is_early {
                    vec![((size - 1) << 5) | number]
                } else {
                    vec![0x80 | number, 0x80 | size]
                });
                values.split(',').for_each(|value| self.word(self.value(value)));
            }
            self.out.push(0);
        }
    }

    fn arrays(&mut self) {
        for line in self.lines.iter().filter(|line| line[0] == ".bytes" || line[0] == ".words") {
            self.symbols.insert(line[1].clone(), self.out.len());
            for part in &line[2..] {
                let (count, value) = part.split_once('*').unwrap_or(("1", part));
                let bytes = (self.value(value) as u16).to_be_bytes();
                self.out.extend(bytes[usize::from(line[0] == ".bytes")..].repeat(self.value(count)));
            }
        }
    }

    fn grammar(&mut self) {
        let table = self.out.len();
        self.out.extend(vec![0; 2 * self.all(".verb").count()]);
        for (number, lines) in self.all(".verb").enumerate() {
            self.point(table + 2 * number, self.out.len());
            self.out.push(lines.len() as u8);
            for line in lines {
                let bytes: Vec<_> =
                    line.split(',').map(|value| self.value(value) as u8).chain([0; 8]).take(8).collect();
                self.out.extend(bytes);
            }
        }
    }

    fn dictionary(&mut self) {
        let length = if self.version <= 3 { 6 } else { 9 };
        let mut words: Vec<_> =
            self.all(".word").map(|line| (self.packed(&line[0], Some(length)), line)).collect();
        words.sort();
        self.out.extend([1, b',', length as u8 * 2 / 3 + 3]);
        self.word(words.len());
        for (text, line) in words {
            self.symbols.insert(format!("'{}", line[0]), self.out.len());
            let data: Vec<_> =
                line[1..].iter().map(|value| self.value(value) as u8).chain([0; 3]).take(3).collect();
            self.out.extend(text.into_iter().chain(data));
        }
    }

    fn instruction(&mut self, line: &[String]) {
        let name = line[0].as_str();
        let operands: Vec<_> =
            line[1..].iter().take_while(|part| !part.starts_with(['?', '"']) && *part != "->").collect();
        let kind = |operand: &&String| if self.variable(operand).is_some() { 2u8 } else { 0 };
        let most = if name.ends_with('2') && name.starts_with("call_v") { 8 } else { 4 };
        let kinds: Vec<_> = operands.iter().map(kind).chain([3; 8]).take(most).collect();
        let kind_bytes = kinds.chunks(4).map(|kinds| kinds.iter().fold(0, |byte, kind| (byte << 2) | kind));
        let head: Vec<_> = match number_in(EXTENDED, name).filter(|_| self.version >= 5) {
            Some(number) => [0xBE, number].into_iter().chain(kind_bytes).collect(),
            None => match [NONE, ONE, TWO, VARIABLE].map(|names| number_in(names, name)) {
                [Some(number), ..] => vec![0xB0 | number],
                [_, Some(number), ..] => vec![0x80 | (kinds[0] << 4) | number],
                [_, _, Some(number), _] => [0xC0 | number].into_iter().chain(kind_bytes).collect(),
                [.., Some(number)] => [0xE0 | number].into_iter().chain(kind_bytes).collect(),
                _ => line.iter().map(|byte| self.value(byte) as u8).collect(),
            },
        };
        self.out.extend(head);
        for operand in operands.iter().filter(|_| name.parse::<u8>().is_err()) {
            match self.variable(operand) {
                Some(variable) => self.out.push(variable),
                None if name == "jump" => self.word(self.value(operand).wrapping_sub(self.out.len())),
                None => self.word(self.value(operand)),
            }
        }
        for part in line[1 + operands.len()..].iter().filter(|part| *part != "->") {
            self.ending(part);
        }
    }

    /// A text, a branch or the variable for the result.
    fn ending(&mut self, part: &str) {
        if part.starts_with('"') {
            self.out.extend(self.packed(part, None));
        } else if let Some(label) = part.strip_prefix('?') {
            let offset = match label.trim_start_matches('~') {
                "rfalse" => 0,
                "rtrue" => 1,
                label => self.value(label).wrapping_sub(self.out.len()) & 0x3FFF,
            };
            self.word(offset | if label.starts_with('~') { 0 } else { 0x8000 });
        } else {
            self.out.push(self.variable(part).unwrap_or_else(|| panic!("{part} is no variable")));
        }
    }

    fn code(&mut self) {
        let unit = match self.version {
            ..=3 => 2,
            4..=7 => 4,
            _ => 8,
        };
        for line in self.lines {
            if line[0] == ".routine" || line[0] == ".string" {
                self.out.resize(self.out.len().next_multiple_of(unit), 0);
                self.symbols.insert(line[1].clone(), self.out.len() / unit);
            }
            match line[0].as_str() {
                ".routine" => {
                    self.locals = &line[2..];
                    self.out.push(self.locals.len() as u8);
                    self.out.extend(vec![0; if self.version <= 4 { 2 * self.locals.len() } else { 0 }]);
                    if self.out[6..8] == [0, 0] {
                        self.point(6, self.out.len());
                    }
                }
                ".string" => self.ending(&line[2]),
                label if label.ends_with(':') => {
                    self.symbols.insert(label.trim_end_matches(':').into(), self.out.len());
                }
                name if !name.starts_with('.') => self.instruction(line),
                _ => {}
            }
        }
    }

    fn pass(&mut self) {
        self.out = vec![0; 64];
        self.out[0] = self.version;
        self.out[0x12..0x18].copy_from_slice(b"261231");
        self.point(0x0A, self.out.len());
        self.objects();
        self.point(0x0C, self.out.len());
        let globals: Vec<_> =
            self.all(".global").map(|line| self.value(&line[1])).chain([0; 240]).take(240).collect();
        globals.into_iter().for_each(|value| self.word(value));
        self.arrays();
        self.point(0x0E, self.out.len());
        self.grammar();
        self.point(0x08, self.out.len());
        self.dictionary();
        self.code();
        self.all(".header").for_each(|line| self.point(self.value(&line[0]), self.value(&line[1])));
        self.out.resize(self.out.len().next_multiple_of(8), 0);
        let unit = [2, 2, 2, 4, 4, 8, 8, 8][usize::from(self.version) - 1];
        self.point(0x1A, self.out.len() / unit);
        self.point(0x1C, self.out[64..].iter().map(|&byte| usize::from(byte)).sum());
    }
}

pub fn assemble(version: u8, source: &str) -> Vec<u8> {
    let lines: Vec<_> = source.lines().map(split).filter(|line| !line.is_empty()).collect();
    let mut assembler = Assembler {
        version,
        lines: &lines,
        symbols: BTreeMap::new(),
        is_last_pass: false,
        locals: &[],
        out: Vec::new(),
    };
    assembler.pass();
    assembler.is_last_pass = true;
    assembler.pass();
    assembler.out
}

/// A small adventure in the manner of Infocom's, for any version.
pub fn cellar(version: u8) -> Vec<u8> {
    let is_for_version = |line: &'static str| match line.split_once(" | ") {
        Some((versions, line)) => versions.contains(&version.to_string()).then_some(line),
        None => Some(line),
    };
    assemble(
        version,
        &include_str!("stories/cellar.zas").lines().filter_map(is_for_version).collect::<Vec<_>>().join("\n"),
    )
}
