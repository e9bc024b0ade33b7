//! Compiles character art into a view resource.

use super::encoding::{WORD_SIZE, point_to_end};
use super::error::Error;
use super::source::{self, Passage, QuotedText};

/// A view starts with these, the number of loops, the description's offset, and each loop's offset.
const FIRST_BYTES: [u8; 2] = [1, 1];
const DESCRIPTION_SLOT: usize = 3;
const FIRST_LOOP_SLOT: usize = 5;
/// A loop starts with the number of cels, and each cel's offset.
const FIRST_CEL_SLOT: usize = 1;

/// A cel's third byte is `mlll_tttt`: whether it is mirrored, the loop that it is drawn for, and its
/// transparent colour.
const MIRRORED: u8 = 0x80;
const DRAWN_FOR_SHIFT: u8 = 4;
/// The highest loop number that those three bits hold.
const LAST_MIRRORED_LOOP: u8 = 7;

/// A run is a byte, with a colour above its length.
const RUN_COLOR_SHIFT: u8 = 4;
const LONGEST_RUN: usize = 15;
const END_OF_ROW: u8 = 0;
const LAST_COLOR: u8 = 15;

pub fn compile(file: &str, text: &str) -> Result<Vec<u8>, Error> {
    let mut view = ViewSource::default();
    for Passage { line, text } in source::lines(text) {
        view.read_line(text).map_err(|cause| Error::at(file, line, cause))?;
    }
    view.encode().map_err(|cause| Error::in_file(file, cause))
}

#[derive(Default)]
struct ViewSource {
    loops: Vec<Loop>,
    /// How many cels, side by side, the next row of art continues.
    open_cels: usize,
    description: Option<Vec<u8>>,
}

enum Loop {
    Cels(Vec<CelArt>),
    MirrorOf(usize),
}

#[derive(Clone, Default)]
struct CelArt {
    /// Colours, where `None` is transparent. All rows have one width.
    rows: Vec<Vec<Option<u8>>>,
}

impl ViewSource {
    fn read_line(&mut self, line: &str) -> Result<(), String> {
        if let Some(quoted) = line.strip_prefix("description") {
            return self.add_description(quoted);
        }
        if line.starts_with('"') {
            return self.add_description(line);
        }
        for statement in line.split(';') {
            self.read_statement(statement)?;
        }
        Ok(())
    }

    fn read_statement(&mut self, statement: &str) -> Result<(), String> {
        // Anything but another row of art ends the open cels.
        let open_cels = std::mem::take(&mut self.open_cels);
        let words: Vec<_> = statement.split_whitespace().collect();
        match words[..] {
            [] | ["cel"] => {}
            ["loop"] => self.loops.push(Loop::Cels(Vec::new())),
            ["mirror", original] => self.add_mirror(original)?,
            ["box", width, height, color] => self.add_box(width, height, color)?,
            _ => self.add_rows(&words, open_cels)?,
        }
        Ok(())
    }

    fn add_description(&mut self, quoted: &str) -> Result<(), String> {
        let QuotedText { text, rest } = source::quoted(quoted.trim())?;
        if !rest.is_empty() {
            return Err(format!("`{}` follows the description", rest.trim()));
        }
        self.description.get_or_insert_default().extend(text);
        Ok(())
    }

    fn add_mirror(&mut self, original: &str) -> Result<(), String> {
        let original = usize::from(source::byte(original, 0..=LAST_MIRRORED_LOOP)?);
        let is_drawn = matches!(self.loops.get(original), Some(Loop::Cels(_)));
        if !is_drawn || self.loops.len() > usize::from(LAST_MIRRORED_LOOP) {
            return Err("a mirror needs an earlier drawn loop, and a place among the first eight".into());
        }
        self.loops.push(Loop::MirrorOf(original));
        Ok(())
    }

    fn add_box(&mut self, width: &str, height: &str, color: &str) -> Result<(), String> {
        let color = source::byte(color, 0..=LAST_COLOR)?;
        let width = source::byte(width, 1..=255)?;
        let cels = self.cels_of_last_loop()?;
        let height = source::byte(height, 1..=255)?;
        let row = vec![Some(color); width.into()];
        cels.push(CelArt { rows: vec![row; height.into()] });
        Ok(())
    }

    /// Adds a row to each of the open cels, or to as many new ones.
    fn add_rows(&mut self, rows: &[&str], open_cels: usize) -> Result<(), String> {
        let cels = self.cels_of_last_loop()?;
        if open_cels == 0 {
            cels.resize(cels.len() + rows.len(), CelArt::default());
        } else if open_cels != rows.len() {
            return Err(format!("this row has {} cels, and the one above has {open_cels}", rows.len()));
        }
        let first = cels.len() - rows.len();
        for (cel, row) in cels[first..].iter_mut().zip(rows) {
            cel.add_row(row)?;
        }
        self.open_cels = rows.len();
        Ok(())
    }

    fn cels_of_last_loop(&mut self) -> Result<&mut Vec<CelArt>, String> {
        // The first `loop` may be left out.
        if self.loops.is_empty() {
            self.loops.push(Loop::Cels(Vec::new()));
        }
        let Some(Loop::Cels(cels)) = self.loops.last_mut() else {
            return Err("a mirror has no cels of its own: start another `loop`".into());
        };
        Ok(cels)
    }

    fn encode(&self) -> Result<Vec<u8>, String> {
        let slot_of = |loop_number: usize| FIRST_LOOP_SLOT + WORD_SIZE * loop_number;
        let mut resource = FIRST_BYTES.to_vec();
        resource.push(count_byte(self.loops.len(), "loops")?);
        resource.resize(slot_of(self.loops.len()), 0);
        for (number, entry) in self.loops.iter().enumerate() {
            match entry {
                Loop::MirrorOf(original) => {
                    let shared = slot_of(*original);
                    resource.copy_within(shared..shared + WORD_SIZE, slot_of(number));
                }
                Loop::Cels(cels) => {
                    point_to_end(&mut resource, slot_of(number))?;
                    resource.extend(encode_loop(cels, self.mirror_bits(number))?);
                }
            }
        }
        if let Some(description) = &self.description {
            point_to_end(&mut resource, DESCRIPTION_SLOT)?;
            resource.extend(description);
            resource.push(b'\0');
        }
        Ok(resource)
    }

    /// What the cels of a drawn loop say of its mirror, if it has one.
    fn mirror_bits(&self, number: usize) -> u8 {
        let is_its_mirror = |other: &Loop| matches!(other, Loop::MirrorOf(original) if *original == number);
        if self.loops.iter().any(is_its_mirror) { MIRRORED | ((number as u8) << DRAWN_FOR_SHIFT) } else { 0 }
    }
}

fn encode_loop(cels: &[CelArt], mirror_bits: u8) -> Result<Vec<u8>, String> {
    let slot_of = |cel_number: usize| FIRST_CEL_SLOT + WORD_SIZE * cel_number;
    let mut bytes = vec![count_byte(cels.len(), "cels in a loop")?];
    bytes.resize(slot_of(cels.len()), 0);
    for (number, cel) in cels.iter().enumerate() {
        point_to_end(&mut bytes, slot_of(number))?;
        bytes.extend(cel.encode(mirror_bits)?);
    }
    Ok(bytes)
}

impl CelArt {
    fn width(&self) -> usize {
        self.rows.first().map_or(0, Vec::len)
    }

    fn add_row(&mut self, row: &str) -> Result<(), String> {
        let mut pixels = Vec::new();
        for symbol in row.chars() {
            match symbol.to_digit(16) {
                Some(color) => pixels.push(Some(color as u8)),
                None if symbol == '.' => pixels.push(None),
                None => return Err(format!("`{symbol}` in `{row}` is neither a hex digit nor `.`")),
            }
        }
        if !self.rows.is_empty() && pixels.len() != self.width() {
            return Err(format!("`{row}` is {} wide, and its cel is {}", pixels.len(), self.width()));
        }
        self.rows.push(pixels);
        Ok(())
    }

    fn uses(&self, color: u8) -> bool {
        self.rows.iter().any(|row| row.contains(&Some(color)))
    }

    fn encode(&self, mirror_bits: u8) -> Result<Vec<u8>, String> {
        let Some(transparent) = (0..=LAST_COLOR).find(|&color| !self.uses(color)) else {
            return Err("a cel uses all 16 colours, and one must be left for transparency".into());
        };
        let width = count_byte(self.width(), "columns")?;
        let height = count_byte(self.rows.len(), "rows")?;
        let mut bytes = vec![width, height, mirror_bits | transparent];
        for row in &self.rows {
            // Trailing transparency is written out, since Sierra's interpreter mirrors rows in place.
            for alike in row.chunk_by(PartialEq::eq) {
                let color = alike.first().copied().flatten().unwrap_or(transparent);
                for run in alike.chunks(LONGEST_RUN) {
                    bytes.push((color << RUN_COLOR_SHIFT) | run.len() as u8);
                }
            }
            bytes.push(END_OF_ROW);
        }
        Ok(bytes)
    }
}

fn count_byte(count: usize, what: &str) -> Result<u8, String> {
    u8::try_from(count).map_err(|_| format!("has more than 255 {what}"))
}
