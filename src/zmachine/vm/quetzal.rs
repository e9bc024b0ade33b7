//! Quetzal, the format of saved games that all interpreters share.

use zerocopy::{FromZeros, IntoBytes};

use super::cpu::{self, LINK_SIZE, Link, MOST_LOCALS, Outcome};
use super::memory::Word;
use super::registers::{Position, Request, Wait};
use super::runs;
use super::state::Vm;
use crate::zmachine::file::iff::{self, ChunkId};
use crate::zmachine::file::{StoryId, release_name};

const QUETZAL: &ChunkId = b"IFZS";
const HEADER: &ChunkId = b"IFhd";
const COMPRESSED_MEMORY: &ChunkId = b"CMem";
const PLAIN_MEMORY: &ChunkId = b"UMem";
const STACKS: &ChunkId = b"Stks";
/// Beside the number of a frame's locals.
const DROPS_RESULT: u8 = 0x10;

/// Why a save cannot be restored.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadSave {
    #[error("it is not a Quetzal save")]
    NotQuetzal,
    #[error("it is a save of another story, or of another release of this one: {0}")]
    OtherStory(String),
    #[error("it is damaged: {0}")]
    Damaged(&'static str),
    #[error("its stack is deeper than this interpreter's")]
    TooDeep,
}

/// A save that has been checked, so that restoring it cannot fail.
pub struct Saved {
    memory: Vec<u8>,
    stack: Vec<Word>,
    pub position: Position,
}

/// The first chunk of a kind, if the save has it whole.
pub fn chunk<'a>(save: &'a [u8], id: &ChunkId) -> Option<&'a [u8]> {
    iff::chunks(save, QUETZAL)?.find(|chunk| chunk.id == *id && chunk.is_whole).map(|chunk| chunk.body)
}

pub fn is_quetzal(save: &[u8]) -> bool {
    iff::chunks(save, QUETZAL).is_some()
}

fn three_bytes(address: usize) -> [u8; 3] {
    let [_, bytes @ ..] = (address as u32).to_be_bytes();
    bytes
}

fn address_of([high, middle, low]: [u8; 3]) -> u32 {
    u32::from_be_bytes([0, high, middle, low])
}

fn stacks_of(vm: &Vm) -> Vec<u8> {
    let position = &vm.registers.position;
    let mut frames: Vec<_> = cpu::frames(&vm.memory, position.frame.into()).collect();
    frames.reverse();
    let ends = frames.iter().skip(1).map(|next| next - LINK_SIZE).chain([position.top.into()]);
    let mut bytes = Vec::new();
    for (&frame, end) in frames.iter().zip(ends) {
        let link = Link::read(&vm.memory, frame);
        let words = vm.used_stack().get(frame..end).unwrap_or_default();
        let locals = link.locals.min(words.len());
        bytes.extend(three_bytes(link.return_pc));
        bytes.push(locals as u8 | if link.outcome == Outcome::Stored { 0 } else { DROPS_RESULT });
        bytes.push(link.variable);
        bytes.push(((1u16 << link.arguments) - 1) as u8);
        bytes.extend(((words.len() - locals) as u16).to_be_bytes());
        bytes.extend(words.as_bytes());
    }
    bytes
}

/// The machine as it stands. Other interpreters can restore it if it is waiting in its `save` instruction.
pub fn encode(vm: &Vm) -> Vec<u8> {
    let pc = three_bytes(vm.registers.position.pc.get() as usize);
    let mut save = iff::form(QUETZAL);
    iff::add_chunk(&mut save, HEADER, &[&vm.file.id()[..], &pc].concat());
    iff::add_chunk(&mut save, COMPRESSED_MEMORY, &runs::pack(vm.memory.dynamic(), vm.file.dynamic_memory()));
    iff::add_chunk(&mut save, STACKS, &stacks_of(vm));
    save
}

/// The result is where the last frame's locals start.
fn read_stacks(mut bytes: &[u8], stack: &mut Vec<Word>, limit: usize) -> Result<usize, BadSave> {
    const CUT_SHORT: BadSave = BadSave::Damaged("a routine on its stack is cut short");
    let mut frame = 0;
    while !bytes.is_empty() {
        let (head, rest) = bytes.split_first_chunk().ok_or(CUT_SHORT)?;
        let [high, middle, low, flags, variable, given, count_high, count_low] = *head;
        let link = Link {
            return_pc: address_of([high, middle, low]) as usize,
            outcome: if flags & DROPS_RESULT == 0 { Outcome::Stored } else { Outcome::Dropped },
            variable,
            locals: usize::from(flags) & MOST_LOCALS,
            arguments: given.trailing_ones() as usize,
            callers_frame: frame,
        };
        let count = link.locals + usize::from(u16::from_be_bytes([count_high, count_low]));
        let (words, rest) = rest.split_at_checked(2 * count).ok_or(CUT_SHORT)?;
        bytes = rest;
        stack.extend(link.words());
        frame = stack.len();
        let (words, _) = words.as_chunks();
        stack.extend(words.iter().copied().map(Word::from_bytes));
        if stack.len() > limit {
            return Err(BadSave::TooDeep);
        }
    }
    if frame == 0 { Err(BadSave::Damaged("its stack is empty")) } else { Ok(frame) }
}

fn read_memory(save: &[u8], original: &[u8]) -> Result<Vec<u8>, BadSave> {
    let memory = match (chunk(save, COMPRESSED_MEMORY), chunk(save, PLAIN_MEMORY)) {
        (Some(packed), _) => runs::unpack(packed, original),
        (None, Some(plain)) => Some(plain.to_vec()).filter(|plain| plain.len() == original.len()),
        (None, None) => return Err(BadSave::Damaged("it has no memory")),
    };
    memory.ok_or(BadSave::Damaged("its memory is not of the story's size"))
}

impl Saved {
    /// Its position is within the story's `save` instruction.
    pub fn decode(vm: &Vm, save: &[u8]) -> Result<Self, BadSave> {
        if !is_quetzal(save) {
            return Err(BadSave::NotQuetzal);
        }
        let header = chunk(save, HEADER).and_then(<[u8]>::split_first_chunk::<{ size_of::<StoryId>() }>);
        let header = header.and_then(|(id, rest)| Some((id, *rest.first_chunk()?)));
        let (id, pc) = header.ok_or(BadSave::Damaged("it does not say which story it is of"))?;
        if *id != vm.file.id() {
            return Err(BadSave::OtherStory(release_name(id)));
        }
        let memory = read_memory(save, vm.file.dynamic_memory())?;
        let mut stack = Vec::new();
        let stacks = chunk(save, STACKS).ok_or(BadSave::Damaged("it has no stack"))?;
        let frame = read_stacks(stacks, &mut stack, vm.stack_limit())?;
        let position = Position {
            pc: address_of(pc).into(),
            top: (stack.len() as u16).into(),
            frame: (frame as u16).into(),
            request: Request::new(Wait::Save, [0; 4]),
            ..Position::new_zeroed()
        };
        Ok(Self { memory, stack, position })
    }

    pub fn memory(&self) -> &[u8] {
        &self.memory
    }

    /// Random numbers and the output streams go on as they were.
    pub fn restore(&self, vm: &mut Vm) {
        vm.set_memory(&self.memory);
        vm.set_position(self.position, &self.stack);
    }
}
