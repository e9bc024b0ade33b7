//! The lower window: all that has been printed there lately, unwrapped.
//!
//! ASCII stands for itself. Any other character, and a change of pen, is a mark and then three bytes of
//! seven bits, each with its top bit set. Every paragraph starts with the default pen.

use super::pen::{ASIDE, Letter, Pen, TYPED};
use crate::flat::{U16, offsets, plain};
use crate::zmachine::vm::zscii;

const CHARACTER_MARK: u8 = 1;
const PEN_MARK: u8 = 2;
const MARKED_SIZE: usize = 4;
const PAYLOAD_BIT: u8 = 0x80;
/// When it is full, one part in so many goes.
const FORGOTTEN_PART: usize = 4;

plain! {
    /// Places in the text.
    #[derive(Default)]
    pub struct Bookmarks {
        end: U16,
        /// Where the player has read up to.
        pub unread: U16,
        /// Where the window was last erased.
        pub erased: U16,
        /// Where the reply to the last input starts.
        pub reply: U16,
        /// And the reply that brought the player to this room.
        pub arrival: U16,
        /// What the last character was written with.
        pen: Pen,
    }
}

offsets! {
    Bookmarks[13] { end: 0, unread: 2, erased: 4, reply: 6, arrival: 8, pen: 10 }
}

pub struct Transcript {
    pub marks: Bookmarks,
    /// Zero past the end.
    pub bytes: Box<[u8]>,
}

/// A character of the text, which may be a line feed.
#[derive(Clone, Copy)]
pub struct Written {
    pub at: usize,
    pub character: char,
    pub pen: Pen,
}

impl Written {
    pub fn letter(self) -> Letter {
        Letter::new(self.character, self.pen)
    }
}

fn marked(mark: u8, payload: u32) -> [u8; MARKED_SIZE] {
    let part = |shift: u8| (payload >> shift) as u8 | PAYLOAD_BIT;
    [mark, part(14), part(7), part(0)]
}

fn payload(bytes: &[u8]) -> u32 {
    bytes
        .iter()
        .skip(1)
        .take(MARKED_SIZE - 1)
        .fold(0, |value, &byte| (value << 7) | u32::from(byte & !PAYLOAD_BIT))
}

impl Bookmarks {
    fn move_all(&mut self, new_place: impl Fn(usize) -> usize) {
        for mark in [&mut self.end, &mut self.unread, &mut self.erased, &mut self.reply, &mut self.arrival] {
            mark.set(new_place(mark.get().into()) as u16);
        }
    }

    pub fn lie_within(&self, capacity: usize) -> bool {
        let marks = [self.unread, self.erased, self.reply, self.arrival];
        usize::from(self.end) <= capacity && marks.iter().all(|&mark| mark <= self.end)
    }
}

impl Transcript {
    pub fn new(capacity: usize) -> Self {
        Self { marks: Bookmarks::default(), bytes: vec![0; capacity].into() }
    }

    /// For text that is only to be read.
    pub fn holding(bytes: &[u8]) -> Self {
        Self {
            marks: Bookmarks { end: U16::new(bytes.len() as u16), ..Bookmarks::default() },
            bytes: bytes.into(),
        }
    }

    /// If the story printed much more, what has not been read would be forgotten.
    pub fn is_half_unread(&self) -> bool {
        usize::from(self.marks.end - self.marks.unread) > self.bytes.len() / 2
    }

    pub fn end(&self) -> usize {
        self.marks.end.into()
    }

    pub fn used(&self) -> &[u8] {
        &self.bytes[..self.end()]
    }

    /// Drops the oldest text, up to the start of a paragraph if one is near.
    #[cold]
    fn make_room(&mut self) {
        let least = self.bytes.len() / FORGOTTEN_PART;
        let end = self.end();
        let next_paragraph = self.bytes[least..2 * least].iter().position(|&byte| byte == b'\n');
        let dropped = least + next_paragraph.map_or(0, |at| at + 1);
        self.bytes.copy_within(dropped..end, 0);
        self.bytes[end - dropped..].fill(0);
        self.marks.move_all(|at| at.saturating_sub(dropped));
    }

    #[inline]
    fn add<const N: usize>(&mut self, bytes: [u8; N]) {
        if self.end() + N > self.bytes.len() {
            self.make_room();
        }
        let end = self.end();
        self.bytes[end..end + N].copy_from_slice(&bytes);
        self.marks.end += N as u16;
    }

    #[inline]
    pub fn push(&mut self, character: char, pen: Pen) {
        if pen != self.marks.pen {
            self.add(marked(PEN_MARK, u32::from_be_bytes([0, pen.style, pen.ink, pen.paper])));
        }
        self.marks.pen = if character == '\n' { Pen::default() } else { pen };
        if character.is_ascii() {
            self.add([character as u8]);
        } else {
            self.add(marked(CHARACTER_MARK, character.into()));
        }
    }

    pub fn write(&mut self, text: &str, pen: Pen) {
        text.chars().for_each(|character| self.push(character, pen));
    }

    pub fn paragraph_start(&self, at: usize) -> usize {
        self.bytes[..at].iter().rposition(|&byte| byte == b'\n').map_or(0, |end_of_last| end_of_last + 1)
    }

    /// From the start of a paragraph, or else with the default pen until that changes.
    pub fn read(&self, mut at: usize) -> impl Iterator<Item = Written> {
        let mut pen = Pen::default();
        std::iter::from_fn(move || {
            loop {
                let rest = self.used().get(at..)?;
                let start = at;
                let first = *rest.first()?;
                at += if matches!(first, CHARACTER_MARK | PEN_MARK) { MARKED_SIZE } else { 1 };
                let character = match first {
                    PEN_MARK => {
                        let [_, style, ink, paper] = payload(rest).to_be_bytes();
                        pen = Pen { style, ink, paper };
                        continue;
                    }
                    CHARACTER_MARK => zscii::printable(payload(rest) as u16),
                    b'\n' | b' '..=b'~' => first.into(),
                    _ => continue,
                };
                let written = Written { at: start, character, pen };
                if character == '\n' {
                    pen = Pen::default();
                }
                return Some(written);
            }
        })
    }

    /// Without what the player or the core wrote.
    pub fn storys_text_from(&self, at: usize) -> String {
        let own =
            self.read(at).filter(|written| written.character == '\n' || !written.pen.has(TYPED | ASIDE));
        own.map(|written| written.character).collect()
    }

    /// What the story has printed since the last input.
    pub fn reply(&self) -> String {
        self.storys_text_from(self.marks.reply.into())
    }

    /// Takes off all from the start of a character on, and gives it.
    pub fn cut(&mut self, at: usize) -> Vec<Written> {
        let start = self.paragraph_start(at);
        let (kept, taken): (Vec<_>, Vec<_>) = self.read(start).partition(|written| written.at < at);
        let marks = self.marks;
        self.bytes[start..marks.end.into()].fill(0);
        self.marks.end.set(start as u16);
        self.marks.pen = Pen::default();
        self.put_back(&kept);
        let end = self.end();
        self.marks.move_all(|at| at.min(end));
        taken
    }

    pub fn put_back(&mut self, taken: &[Written]) {
        taken.iter().for_each(|written| self.push(written.character, written.pen));
    }

    /// The unfinished paragraph, which is the story's prompt while it waits.
    pub fn prompt(&self) -> Vec<Written> {
        self.read(self.paragraph_start(self.end())).collect()
    }

    pub fn take_prompt(&mut self) -> Vec<Written> {
        self.cut(self.paragraph_start(self.end()))
    }

    /// Takes off a prompt that says nothing, such as `>`.
    pub fn drop_bare_prompt(&mut self) {
        let prompt = self.take_prompt();
        if prompt.iter().any(|written| written.character.is_alphanumeric()) {
            self.put_back(&prompt);
        }
    }

    pub fn end_paragraph(&mut self, pen: Pen) {
        if self.used().last().is_some_and(|&last| last != b'\n') {
            self.push('\n', pen);
        }
    }

    /// What the player has typed, the latest first and each once.
    pub fn commands(&self) -> Vec<String> {
        let written: Vec<_> = self.read(0).collect();
        let is_typed = |written: &Written| written.pen.has(TYPED) && written.character != '\n';
        let mut commands = Vec::new();
        for run in written.split(|written| !is_typed(written)).rev().filter(|run| !run.is_empty()) {
            let command: String = run.iter().map(|written| written.character).collect();
            if !commands.contains(&command) {
                commands.push(command);
            }
        }
        commands
    }
}
