//! The instructions that have been translated. They follow from the story alone, and are in no state: a machine
//! runs the same, and counts the same work, with none of them.

use super::fusion::fused;
use super::memory::Memory;
use super::translation::Translated;
use crate::flat::boxed;
use crate::zmachine::file::LARGEST_STORY;

/// An instruction that may differ next time is translated into the first place, and the second goes on from it.
const SCRATCH: usize = 0;
const LONGEST_RUN: usize = 64;

pub struct Code {
    /// Each is followed by the one that follows it in the story, if that can come next.
    pub instructions: Vec<Translated>,
    /// By address. Zero for one that has not been translated.
    pub places: Box<[u32; LARGEST_STORY]>,
}

impl Default for Code {
    fn default() -> Self {
        Self { instructions: vec![Translated::continuing(0); 2], places: boxed() }
    }
}

impl Code {
    /// The result is its place.
    pub fn translate_once(&mut self, memory: &Memory, address: usize, named: Option<u8>) -> usize {
        let (instruction, end) = Translated::of(memory, address, named);
        self.instructions[SCRATCH] = instruction;
        self.instructions[SCRATCH + 1] = Translated::continuing(end);
        SCRATCH
    }

    /// The place of an instruction that the story cannot change, which is translated with those after it if need be.
    pub fn place_of(&mut self, memory: &Memory, start: usize) -> usize {
        let mut address = start;
        for _ in 0..LONGEST_RUN {
            if self.places[address] != 0 || memory.is_dynamic(address) {
                break;
            }
            let (instruction, end) = fused(memory, address);
            self.places[address] = self.instructions.len() as u32;
            self.instructions.push(instruction);
            if !instruction.falls_through() {
                return self.places[start] as usize;
            }
            address = end;
        }
        if address != start {
            self.instructions.push(Translated::continuing(address));
        }
        self.places[start] as usize
    }
}
