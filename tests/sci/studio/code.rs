//! From a method's body to instructions. Every operand that can be a word is one, so sizes never change.

use std::collections::BTreeMap;

use super::source::{Form, Names};
use super::{Generation, kernel, words};

/// From opcode 1 on.
const OPERATORS: [&str; 22] = [
    "+", "-", "*", "/", "mod", ">>", "<<", "^", "&", "|", "", "", "==", "!=", ">", ">=", "<", "<=", "u>",
    "u>=", "u<", "u<=",
];
const NOT: u8 = 0x0C;
const BNT: u8 = 0x18;
const JMP: u8 = 0x19;
const LDI: u8 = 0x1A;
const PUSH: u8 = 0x1B;
const PUSHI: u8 = 0x1C;
const LINK: u8 = 0x1F;
const CALLK: u8 = 0x21;
const RET: u8 = 0x24;
const SEND: u8 = 0x25;
const CLASS: u8 = 0x28;
const SUPER: u8 = 0x2B;
const REST: u8 = 0x2C;
const LEA: u8 = 0x2D;
const SELF_ID: u8 = 0x2E;
const LOFSA: u8 = 0x39;
const LOAD: u8 = 0x40;
const STORE: u8 = 0x50;
const TEMPORARIES: u16 = 8;

pub struct Coder<'a> {
    pub generation: Generation,
    pub names: &'a mut Names,
    /// Where the last pass put each object, string and spec.
    pub places: &'a BTreeMap<String, u16>,
    /// The strings and specs, with their quotes.
    pub literals: Vec<String>,
    /// The script's resource so far.
    pub out: Vec<u8>,
    pub superclass: u16,
}

/// Its scope and its number.
fn variable(word: &str) -> Option<(u8, u16)> {
    let scope = "gltp".find(word.chars().next()?)?;
    Some((scope as u8, word[1..].parse().ok()?))
}

impl Coder<'_> {
    fn emit(&mut self, kind: u8, operands: &[u16]) {
        self.out.push(kind << 1);
        self.out.extend(words(operands));
    }

    /// The result is what [`land`](Self::land) takes.
    fn leap(&mut self, kind: u8) -> usize {
        self.emit(kind, &[0]);
        self.out.len()
    }

    fn land(&mut self, from: usize, to: usize) {
        self.out[from - 2..from].copy_from_slice(&(to.wrapping_sub(from) as u16).to_le_bytes());
    }

    /// The result is where it starts.
    pub fn method(&mut self, body: &[Form]) -> u16 {
        let start = self.out.len() as u16;
        self.emit(LINK, &[TEMPORARIES]);
        self.all(body);
        self.emit(RET, &[]);
        start
    }

    fn all(&mut self, forms: &[Form]) {
        for form in forms {
            match form {
                Form::Word(word) => self.word(word),
                Form::List(list) => self.list(list[0].word(), &list[1..]),
            }
        }
    }

    fn word(&mut self, word: &str) {
        if let Ok(number) = word.parse::<i32>() {
            self.emit(LDI, &[number as u16]);
        } else if let Some((scope, number)) = variable(word) {
            self.emit(LOAD | scope, &[number]);
        } else if let Some((scope, number)) = word.strip_prefix('@').and_then(variable) {
            self.emit(LEA, &[u16::from(scope) << 1, number]);
        } else if let Some(class) = self.names.class(word) {
            self.emit(CLASS, &[class]);
        } else if word == "self" {
            self.emit(SELF_ID, &[]);
        } else {
            if word.starts_with(['"', '\'']) {
                self.literals.push(word.into());
            }
            let place = if self.places.is_empty() { 0 } else { self.places[word] };
            let from = if self.generation == Generation::Sci0 { self.out.len() as u16 + 3 } else { 0 };
            self.emit(LOFSA, &[place.wrapping_sub(from)]);
        }
    }

    /// With their count. The result is their size without it.
    fn push_arguments(&mut self, arguments: &[Form]) -> u8 {
        let has_rest = matches!(arguments.last(), Some(Form::Word(word)) if word == "&rest");
        let arguments = &arguments[..arguments.len() - usize::from(has_rest)];
        self.emit(PUSHI, &[arguments.len() as u16]);
        for argument in arguments.chunks(1) {
            self.all(argument);
            self.emit(PUSH, &[]);
        }
        if has_rest {
            self.emit(REST, &[1]);
        }
        2 * arguments.len() as u8
    }

    fn push_message(&mut self, message: &[Form]) -> u8 {
        let selector = self.names.selector(message[0].word());
        self.emit(PUSHI, &[selector]);
        4 + self.push_arguments(&message[1..])
    }

    fn list(&mut self, head: &str, rest: &[Form]) {
        if let Some(place) = OPERATORS.iter().position(|&operator| operator == head) {
            self.all(&rest[..1]);
            self.emit(PUSH, &[]);
            self.all(&rest[1..]);
            return self.emit(1 + place as u8, &[]);
        }
        match head {
            "do" => self.all(rest),
            "bytes" => self.out.extend(rest.iter().map(|byte| byte.number() as u8)),
            "not" => {
                self.all(rest);
                self.emit(NOT, &[]);
            }
            "set" => {
                let (scope, number) = variable(rest[0].word()).unwrap();
                self.all(&rest[1..]);
                self.emit(STORE | scope, &[number]);
            }
            "if" | "while" => self.branch(head == "while", rest),
            "send" => {
                let size = self.push_message(&rest[1..]);
                self.all(&rest[..1]);
                self.out.extend([SEND << 1, size]);
            }
            "super" => {
                let size = self.push_message(rest);
                self.emit(SUPER, &[self.superclass]);
                self.out.push(size);
            }
            _ => {
                let size = self.push_arguments(rest);
                self.emit(CALLK, &[kernel::number(self.generation, head)]);
                self.out.push(size);
            }
        }
    }

    fn branch(&mut self, repeats: bool, parts: &[Form]) {
        let start = self.out.len();
        let (taken, otherwise) = parts[1..].split_at(if repeats { parts.len() - 1 } else { 1 });
        self.all(&parts[..1]);
        let past = self.leap(BNT);
        self.all(taken);
        let onward = self.leap(JMP);
        self.land(past, self.out.len());
        self.all(otherwise);
        self.land(onward, if repeats { start } else { self.out.len() });
    }
}
