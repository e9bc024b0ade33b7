//! Printing: the output streams, and the instructions that work the screen.

use std::fmt::Write;

use super::console::{Console, Erasure, LONGEST_PLACE, Progress, ScreenCommand, Status};
use super::fault::Fault;
use super::font_3;
use super::objects::Object;
use super::state::Vm;
use super::text::Unpacker;
use super::zscii::{self, NEWLINE};
use crate::flat::{List, ascii};
use crate::zmachine::file::header::{self, early, wants};

const NORMAL_FONT: u16 = 1;
const GRAPHICS_FONT: u16 = 3;
const FIXED_FONT: u16 = 4;

/// What printing counts for in a budget of instructions.
const WORK_OF_CHARACTER: usize = 4;
const WORK_OF_PACKED_WORD: usize = 4;
/// More than a screen holds.
const LARGEST_TABLE: usize = 16_384;

impl Vm {
    fn print_to_table(&mut self, table: usize, code: u8) -> Result<(), Fault> {
        let length = self.memory.word(table);
        self.memory.set_byte(table + 2 + usize::from(length), code)?;
        self.memory.set_word(table, length.wrapping_add(1))
    }

    pub fn is_transcribing(&self) -> bool {
        self.memory.byte(header::FLAGS_2) & wants::TRANSCRIPT != 0
    }

    #[inline]
    fn show(&self, character: char, console: &mut dyn Console) {
        let streams = &self.registers.streams;
        if !streams.is_screen_off {
            console.print(if streams.font == GRAPHICS_FONT as u8 {
                font_3::shape(character)
            } else {
                character
            });
        }
        if self.is_transcribing() && !streams.is_in_upper_window {
            console.transcribe(character);
        }
    }

    #[inline]
    pub(super) fn print_code(&mut self, code: u16, console: &mut dyn Console) -> Result<(), Fault> {
        match self.registers.streams.tables.last() {
            _ if code == 0 => {}
            Some(table) => self.print_to_table(table.get().into(), u8::try_from(code).unwrap_or(b'?'))?,
            None => {
                self.characters.decode(code).into_iter().for_each(|character| self.show(character, console))
            }
        }
        Ok(())
    }

    pub(super) fn print_unicode(&mut self, code: u16, console: &mut dyn Console) -> Result<(), Fault> {
        let character = zscii::printable(code);
        match self.registers.streams.tables.last() {
            Some(table) => {
                self.print_to_table(table.get().into(), self.characters.encode(character).unwrap_or(b'?'))
            }
            None => {
                self.show(character, console);
                Ok(())
            }
        }
    }

    pub(super) fn print_number(&mut self, number: i16, console: &mut dyn Console) -> Result<(), Fault> {
        let digits = ascii::<6>(format_args!("{number}"));
        digits.iter().try_for_each(|&digit| self.print_code(digit.into(), console))
    }

    /// Prints packed text, and gives the address that follows it.
    pub(super) fn print_at(
        &mut self,
        address: usize,
        console: &mut dyn Console,
        work: &mut usize,
    ) -> Result<usize, Fault> {
        self.text.clear();
        let mut unpacker = Unpacker::new(&self.memory, &self.characters, &mut self.text);
        let end = unpacker.unpack(address);
        *work += WORK_OF_PACKED_WORD * unpacker.words_read();
        let end = end?;
        *work += WORK_OF_CHARACTER * self.text.len();
        for place in 0..self.text.len() {
            self.print_code(self.text[place], console)?;
        }
        Ok(end)
    }

    /// Packed text of up to so many words, as far as it can be read.
    pub fn text_at(&self, address: usize, words: usize) -> String {
        let mut codes = Vec::new();
        let _ = Unpacker::new(&self.memory, &self.characters, &mut codes).unpack_at_most(address, words);
        codes.into_iter().filter_map(|code| self.characters.decode(code)).collect()
    }

    pub fn name_of(&self, object: Object) -> String {
        const LONGEST_NAME: usize = 32;
        let name = self.memory.name_address(object).map(|address| self.text_at(address, LONGEST_NAME));
        name.unwrap_or_default().replace('\n', " ")
    }

    /// What the first three globals say. Only up to version 3 do they have to say it.
    pub fn status(&self) -> Status {
        let [room, first, second] = [0, 1, 2].map(|global| self.memory.global(global));
        let mut place = List::new();
        for character in self.name_of(room).chars() {
            if place.len() + character.len_utf8() <= LONGEST_PLACE {
                let _ = place.write_char(character);
            }
        }
        let progress = if self.version() == 3 && self.memory.byte(header::FLAGS_1) & early::SHOWS_TIME != 0 {
            Progress::Time { hours: first, minutes: second }
        } else {
            Progress::Score { score: first as i16, moves: second }
        };
        Status { place, progress }
    }

    pub fn show_status(&self, console: &mut dyn Console) {
        if self.version() <= 3 {
            console.command(ScreenCommand::ShowStatus(self.status()));
        }
    }

    /// A rectangle of ZSCII. The result is the work done.
    pub(super) fn print_table(
        &mut self,
        [start, width, height, skip]: [u16; 4],
        console: &mut dyn Console,
    ) -> Result<usize, Fault> {
        let [top, left] = console.cursor();
        let mut address = start;
        let rows = usize::from(height).min(LARGEST_TABLE / (usize::from(width) + 1)).max(1) as u16;
        for row in 0..rows.min(height) {
            let streams = &self.registers.streams;
            if row > 0 && streams.is_in_upper_window && streams.tables.is_empty() {
                console.command(ScreenCommand::MoveCursor { row: top.saturating_add(row), column: left });
            } else if row > 0 {
                self.print_code(NEWLINE.into(), console)?;
            }
            for _ in 0..width {
                self.print_code(self.memory.byte(address.into()).into(), console)?;
                address = address.wrapping_add(1);
            }
            address = address.wrapping_add(skip);
        }
        Ok(WORK_OF_CHARACTER * usize::from(rows) * (usize::from(width) + 1))
    }

    /// A negative number turns a stream off.
    pub(super) fn switch_stream(&mut self, number: i16, table: u16) -> Result<(), Fault> {
        let streams = &mut self.registers.streams;
        let on = number > 0;
        match number.unsigned_abs() {
            1 => streams.is_screen_off = !on,
            2 => {
                let others = self.memory.byte(header::FLAGS_2) & !wants::TRANSCRIPT;
                self.memory
                    .set_byte(header::FLAGS_2, if on { others | wants::TRANSCRIPT } else { others })?;
            }
            3 if !on => drop(streams.tables.pop()),
            3 if streams.tables.push(table.into()) => self.memory.set_word(table.into(), 0)?,
            3 => return Err(Fault::TablesTooDeep),
            4 => streams.records_commands = on,
            _ => {}
        }
        Ok(())
    }

    pub(super) fn select_window(&mut self, upper: bool, console: &mut dyn Console) {
        self.registers.streams.is_in_upper_window = upper;
        console.command(ScreenCommand::Select { upper });
    }

    pub(super) fn erase_window(&mut self, window: i16, console: &mut dyn Console) {
        let erasure = match window {
            -1 => Erasure::Everything,
            -2 => Erasure::Both,
            0 => Erasure::Lower,
            1 => Erasure::Upper,
            _ => return,
        };
        if erasure == Erasure::Everything {
            self.select_window(false, console);
        }
        console.command(ScreenCommand::Erase(erasure));
    }

    /// The result is the font that was in use, or 0 if there is no such font.
    pub(super) fn set_font(&mut self, font: u16) -> u16 {
        let is_plain = self.registers.abilities.is_plain;
        let in_use = &mut self.registers.streams.font;
        let before = u16::from(*in_use).max(NORMAL_FONT);
        match font {
            0 => {}
            NORMAL_FONT => *in_use = 0,
            GRAPHICS_FONT | FIXED_FONT if !is_plain => *in_use = font as u8,
            _ => return 0,
        }
        before
    }

    /// A bit for whether a character can be printed, and one for whether it can be typed.
    pub(super) fn check_unicode(&self, code: u16) -> u16 {
        const PRINTS: u16 = 1;
        const IS_TYPED: u16 = 2;
        let character = zscii::printable(code);
        let has_key = character.is_ascii()
            || (!self.registers.abilities.is_plain && self.characters.encode(character).is_some());
        match has_key {
            _ if character as u32 != code.into() => 0,
            true => PRINTS | IS_TYPED,
            false => PRINTS,
        }
    }
}
