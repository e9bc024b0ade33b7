//! Giving a machine what it waits for, and calling its routines from outside.

use super::cpu::{Caller, Outcome};
use super::dictionary::{self, Dictionary, Splitting};
use super::registers::{Request, Wait};
use super::state::{Step, Vm};
use super::text;
use super::zscii::{self, NEWLINE};
use crate::zmachine::file::header;

/// How a save or a restore has ended, by the numbers that the story is given.
#[derive(Clone, Copy, PartialEq)]
pub enum Saving {
    Failed = 0,
    Saved = 1,
    Restored = 2,
}

/// What a request for input wants done while the player thinks.
#[derive(Clone, Copy)]
pub struct Timer {
    pub tenths: u16,
    routine: u16,
}

/// What ends input that has run out of time.
pub const TIMED_OUT: u8 = 0;

impl Vm {
    /// Ends the request, and then does the rest of its instruction.
    fn answer(&mut self, finish: impl FnOnce(&mut Self, [u16; 4]) -> Step) {
        let position = &mut self.registers.position;
        let address = position.pc.get() as usize;
        let request = std::mem::replace(&mut position.request, Request::NONE);
        let step = finish(self, request.operands());
        self.settle(step, address);
    }

    fn text_buffer(&self) -> usize {
        let [text_buffer, ..] = self.registers.position.request.operands();
        text_buffer.into()
    }

    /// The most characters that the line may have.
    pub fn line_room(&self) -> usize {
        let size = usize::from(self.memory.byte(self.text_buffer()));
        if self.version() <= 4 { size.saturating_sub(1) } else { size }
    }

    /// What the story has put into the line beforehand, and has printed too.
    pub fn line_so_far(&self) -> String {
        if self.version() <= 4 {
            return String::new();
        }
        let (_, codes) = dictionary::typed_line(&self.memory, self.text_buffer());
        let characters =
            codes.into_iter().take(self.line_room()).filter_map(|code| self.characters.decode(code.into()));
        characters.filter(|&character| character != '\n').collect()
    }

    /// Whether a key other than Enter ends the line.
    pub fn ends_line(&self, key: u8) -> bool {
        const ANY_FUNCTION_KEY: u8 = 255;
        const MOST_LISTED: usize = 32;
        let table = self.memory.address(header::TERMINATORS);
        let listed = (table..).map(|at| self.memory.byte(at)).take(MOST_LISTED);
        let mut listed = listed.take_while(|&code| code != 0);
        self.version() >= 5
            && table != 0
            && key >= zscii::UP
            && listed.any(|code| code == key || code == ANY_FUNCTION_KEY)
    }

    pub fn give_line(&mut self, line: &str) {
        self.give_line_ended_by(line, NEWLINE);
    }

    /// The line includes [what it started with](Self::line_so_far).
    pub fn give_line_ended_by(&mut self, line: &str, key: u8) {
        let typed = line.chars().map(|character| self.characters.encode_typed(character));
        let typed: Vec<_> = typed.take(self.line_room()).collect();
        self.answer(|vm, [text_buffer, parse_buffer, ..]| {
            let is_early = vm.version() <= 4;
            let stored = if is_early {
                [&typed[..], &[0]].concat()
            } else {
                [&[typed.len() as u8], &typed[..]].concat()
            };
            vm.memory.table_mut(text_buffer.saturating_add(1), stored.len() as u16)?.copy_from_slice(&stored);
            if parse_buffer != 0 && key != TIMED_OUT {
                let job = Splitting {
                    text_buffer: text_buffer.into(),
                    parse_buffer: parse_buffer.into(),
                    keeps_unknown: false,
                };
                vm.dictionary().split(&mut vm.memory, &vm.characters, &job)?;
            }
            if is_early { Ok(()) } else { vm.store(key.into()) }
        });
    }

    pub fn dictionary(&self) -> Dictionary {
        Dictionary::at(&self.memory, self.memory.address(header::DICTIONARY))
    }

    /// A word's place in the story's dictionary.
    pub fn look_up(&self, word: &str) -> Option<usize> {
        let codes: Vec<_> = word.chars().map(|character| self.characters.encode_typed(character)).collect();
        self.dictionary().find(&self.memory, text::pack(&codes, self.version(), &self.characters))
    }

    /// Before version 5 there is no instruction for it.
    pub fn has_own_undo(&self) -> bool {
        self.version() >= 5 && self.look_up("undo").is_some()
    }

    pub fn give_key(&mut self, key: u8) {
        self.answer(|vm, _| vm.store(key.into()));
    }

    /// For a save or a restore of any kind, undo's too.
    pub fn finish_saving(&mut self, result: Saving) {
        self.answer(|vm, _| {
            if vm.version() <= 3 { vm.branch(result != Saving::Failed) } else { vm.store(result as u16) }
        });
    }

    /// The part of memory that the story wants to save.
    pub fn table_to_save(&self) -> &[u8] {
        let [table, length, ..] = self.registers.position.request.operands();
        self.memory.table(table, length)
    }

    /// With no bytes, the restore has failed.
    pub fn give_table(&mut self, bytes: &[u8]) {
        self.answer(|vm, [table, room, ..]| {
            let length = bytes.len().min(room.into());
            vm.memory.table_mut(table, length as u16)?.copy_from_slice(&bytes[..length]);
            vm.store(length as u16)
        });
    }

    pub fn timer(&self) -> Option<Timer> {
        let request = &self.registers.position.request;
        let (tenths, routine) = match (request.wait, request.operands()) {
            (Wait::Line, [_, _, tenths, routine]) | (Wait::Key, [_, tenths, routine, _]) => (tenths, routine),
            _ => return None,
        };
        (self.version() >= 4 && tenths != 0 && routine != 0 && !self.is_interrupted())
            .then_some(Timer { tenths, routine })
    }

    pub fn is_interrupted(&self) -> bool {
        self.registers.position.interrupted.wait != Wait::Nothing
    }

    pub fn fire(&mut self, timer: Timer) {
        self.interrupt(timer.routine, []);
    }

    /// Sets the request aside and calls a routine. The machine then runs until [`Wait::Returned`].
    pub fn interrupt<const N: usize>(&mut self, routine: u16, arguments: [u16; N]) {
        self.registers.position.interrupted = self.registers.position.request;
        let caller = |return_pc| Caller { return_pc, outcome: Outcome::HandedOut, variable: 0 };
        self.answer(|vm, _| vm.with_cpu(|cpu, pc| cpu.call(routine, arguments, N, caller(pc))));
    }

    /// Takes up the request again, and gives the routine's result.
    pub fn end_interrupt(&mut self) -> u16 {
        let position = &mut self.registers.position;
        let [result, ..] = position.request.operands();
        position.request = std::mem::replace(&mut position.interrupted, Request::NONE);
        result
    }
}
