//! The machine as data: starting it, copying it, and what its header announces.

use std::sync::Arc;

use zerocopy::FromZeros;

use super::code::Code;
use super::cpu::{self, Cpu, Halt, LINK_SIZE, Link, MOST_LOCALS, Onward};
use super::fault::Fault;
use super::instruction::{Branch, Target};
use super::memory::{ADDRESS_MASK, Memory, STACK_SIZE, Word};
use super::random::Random;
use super::registers::{Abilities, Position, Registers, Request, Streams, Wait};
use super::zscii::Characters;
use crate::zmachine::file::StoryFile;
use crate::zmachine::file::header::{self, early, late, wants};

/// Words of stack. Infocom's interpreters had 1,024 at most, and Inform 7 may need many more.
const EARLY_STACK: usize = 1536;
const LATE_STACK: usize = 8192;
/// A call writes all the locals that a routine could have.
const STACK_MARGIN: usize = LINK_SIZE + MOST_LOCALS;

/// The DEC-20, for which Beyond Zork asks what the terminal can do, and the Amiga, for which it uses font 3.
const PLAIN_INTERPRETER: u8 = 1;
const FULL_INTERPRETER: u8 = 4;
const STANDARD_1_1: [u8; 2] = [1, 1];
const BLACK: u8 = 2;
const WHITE: u8 = 9;

pub(super) type Step = Result<(), Halt>;

/// The Z-machine. It runs for a budget of instructions, and stops for whatever it needs from outside.
pub struct Vm {
    pub file: Arc<StoryFile>,
    pub characters: Arc<Characters>,
    pub memory: Box<Memory>,
    pub(super) code: Code,
    /// The words of the stack that may be used, which are all part of a state.
    stack_size: usize,
    pub registers: Registers,
    /// The ZSCII that is being printed.
    pub(super) text: Vec<u16>,
}

impl Vm {
    pub fn new(file: Arc<StoryFile>, abilities: Abilities, seed: u32) -> Self {
        let is_early = file.version <= 3;
        let mut vm = Self {
            characters: Arc::new(Characters::of(&file)),
            memory: Memory::new(&file),
            code: Code::default(),
            stack_size: if is_early { EARLY_STACK } else { LATE_STACK },
            registers: Registers { abilities, random: Random::new(seed), ..Registers::new_zeroed() },
            text: Vec::new(),
            file,
        };
        vm.restart();
        vm
    }

    /// For a machine that is in no state, and so need not be small.
    pub fn with_whole_stack(self) -> Self {
        Self { stack_size: STACK_SIZE, ..self }
    }

    /// Another machine at the same point.
    pub fn twin(&self) -> Self {
        let mut twin = Self::new(self.file.clone(), self.registers.abilities, 0);
        twin.copy_from(self);
        twin
    }

    /// From a machine with the same story.
    pub fn copy_from(&mut self, other: &Self) {
        self.memory.dynamic_mut().copy_from_slice(other.memory.dynamic());
        self.stack_size = other.stack_size;
        self.usable_stack_mut().copy_from_slice(other.usable_stack());
        self.registers = other.registers;
    }

    pub fn version(&self) -> u8 {
        self.file.version
    }

    pub fn wait(&self) -> Wait {
        self.registers.position.request.wait
    }

    pub fn usable_stack(&self) -> &[Word] {
        &self.memory.stack()[..self.stack_size]
    }

    pub fn usable_stack_mut(&mut self) -> &mut [Word] {
        &mut self.memory.stack_mut()[..self.stack_size]
    }

    /// The most words that may be on the stack.
    pub fn stack_limit(&self) -> usize {
        self.stack_size - STACK_MARGIN
    }

    pub fn used_stack(&self) -> &[Word] {
        &self.memory.stack()[..self.registers.position.top.into()]
    }

    /// Whether the machine could run from a position without reaching past what a state holds.
    pub fn can_take(&self, position: &Position) -> bool {
        let top = usize::from(position.top);
        (LINK_SIZE..=top).contains(&position.frame.into()) && top <= self.stack_limit()
    }

    /// Goes on from elsewhere in the story. The position must be one that it [can take](Self::can_take).
    pub fn set_position(&mut self, position: Position, stack: &[Word]) {
        let (used, free) = self.usable_stack_mut().split_at_mut(stack.len());
        used.copy_from_slice(stack);
        free.zero();
        self.registers.position = position;
        self.registers.fault = Fault::None;
    }

    /// Those of the routines that have not returned, the running one's first.
    pub fn links(&self) -> impl Iterator<Item = Link> {
        let frames = cpu::frames(&self.memory, self.registers.position.frame.into());
        frames.map(|frame| Link::read(&self.memory, frame))
    }

    /// Takes all of dynamic memory from elsewhere, but for what belongs to the player and the interpreter.
    pub fn set_memory(&mut self, dynamic: &[u8]) {
        const PLAYERS_OWN: u8 = wants::TRANSCRIPT | wants::FIXED_PITCH;
        let kept = self.memory.byte(header::FLAGS_2) & PLAYERS_OWN;
        let memory = self.memory.dynamic_mut();
        memory.copy_from_slice(dynamic);
        memory[header::FLAGS_2] = (memory[header::FLAGS_2] & !PLAYERS_OWN) | kept;
        self.announce();
    }

    pub fn restart(&mut self) {
        let file = self.file.clone();
        self.set_memory(file.dynamic_memory());
        let start = Position {
            pc: u32::from(file.word(header::FIRST_INSTRUCTION)).into(),
            top: (LINK_SIZE as u16).into(),
            frame: (LINK_SIZE as u16).into(),
            ..Position::new_zeroed()
        };
        self.set_position(start, &[Word::ZERO; LINK_SIZE]);
        self.registers.random.start_again();
        self.registers.streams = Streams::new_zeroed();
    }

    /// Writes into the header what the interpreter can do.
    pub fn announce(&mut self) {
        let Abilities { columns, rows, is_plain } = self.registers.abilities;
        let file = &self.file;
        let own_flags = file.byte(header::FLAGS_1);
        let bytes = self.memory.dynamic_mut();
        bytes[header::STANDARD..][..2].copy_from_slice(&STANDARD_1_1);
        bytes[header::FLAGS_1] = match file.version {
            ..=2 => own_flags,
            3 => (own_flags & !(early::NO_STATUS_LINE | early::VARIABLE_PITCH)) | early::SPLITS_SCREEN,
            // As Frotz does. Inform's library takes the bit to mean that the status line shows the time.
            _ if is_plain && file.has_picture => own_flags | late::PICTURES,
            _ if is_plain => own_flags,
            4 => own_flags | late::BOLD | late::ITALIC | late::FIXED_PITCH | late::TIMED_INPUT,
            _ => {
                own_flags | late::COLOURS | late::BOLD | late::ITALIC | late::FIXED_PITCH | late::TIMED_INPUT
            }
        };
        if file.version >= 4 {
            bytes[header::INTERPRETER_NUMBER] = if is_plain { PLAIN_INTERPRETER } else { FULL_INTERPRETER };
            bytes[header::INTERPRETER_VERSION] = b'F';
            bytes[header::ROWS] = rows;
            bytes[header::COLUMNS] = columns;
        }
        if file.version >= 5 {
            bytes[header::FLAGS_2] &=
                !(wants::MOUSE | wants::SOUND | if is_plain { wants::FONT_3 } else { 0 });
            bytes[header::WIDTH_IN_UNITS..][..2].copy_from_slice(&[0, columns]);
            bytes[header::HEIGHT_IN_UNITS..][..2].copy_from_slice(&[0, rows]);
            bytes[header::FONT_WIDTH] = 1;
            bytes[header::FONT_HEIGHT] = 1;
            bytes[header::DEFAULT_BACKGROUND] = if is_plain { 0 } else { BLACK };
            bytes[header::DEFAULT_FOREGROUND] = if is_plain { 0 } else { WHITE };
        }
    }

    pub(super) fn pc(&self) -> usize {
        self.registers.position.pc.get() as usize & ADDRESS_MASK
    }

    /// `work` is given the program counter, and gives the next.
    pub(super) fn with_cpu(&mut self, work: impl FnOnce(&mut Cpu, usize) -> Onward) -> Step {
        let [limit, pc] = [self.stack_limit(), self.pc()];
        let mut cpu = Cpu::new(&mut self.memory, &self.registers.position, limit);
        let onward = work(&mut cpu, pc);
        cpu.put_back(&mut self.registers.position);
        self.registers.position.pc.set((onward? & ADDRESS_MASK) as u32);
        Ok(())
    }

    /// Into the variable that the instruction's next byte names.
    pub(super) fn store(&mut self, value: u16) -> Step {
        self.with_cpu(|cpu, pc| Ok(cpu.write(cpu.memory.byte(pc), value).map(|()| pc + 1)?))
    }

    pub(super) fn branch(&mut self, outcome: bool) -> Step {
        let branch = Branch::read(&self.memory, self.pc());
        self.with_cpu(|cpu, _| match branch.target {
            _ if outcome != branch.when => Ok(branch.end),
            Target::Address(address) => Ok(address),
            Target::Return(result) => cpu.leave(result.into()),
        })
    }

    /// Notes why the machine has halted, if it has, at an instruction.
    pub(super) fn settle(&mut self, step: Step, address: usize) {
        let position = &mut self.registers.position;
        match step {
            Ok(()) => {}
            Err(Halt::HandedOut { result, return_pc }) => {
                position.request = Request::new(Wait::Returned, [result, 0, 0, 0]);
                position.pc.set(return_pc);
            }
            Err(Halt::Fault(fault)) => {
                position.request = Request::new(Wait::Fault, [0; 4]);
                position.pc.set(address as u32);
                self.registers.fault = fault;
            }
        }
    }

    /// What the story did wrong and where, as a sentence.
    pub fn fault_report(&self) -> String {
        let address = self.registers.position.pc.get();
        format!("The story {} at address ${address:X}.", self.registers.fault.deed())
    }
}
