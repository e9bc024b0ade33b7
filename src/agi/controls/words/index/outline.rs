//! A logic as the picker sees it: nested blocks, what each depends on and does, and their `said` tests.

use super::deeds::Deeds;
use crate::agi::game::opcodes::{ANY_WORD, Action, REST_OF_LINE};
use crate::flat::{Bits, List};

/// The parser yields no more.
pub const MOST_WORDS: usize = 10;

/// The groups of a command's words.
pub type Groups = List<u16, MOST_WORDS>;

/// A variable or a flag.
#[derive(Clone, Copy)]
pub enum Cell {
    Var(u8),
    Flag(u8),
}

/// Something that a block's tests or its own actions name.
#[derive(Clone, Copy)]
pub enum Mention {
    /// It begins. This is each block's first mention.
    Begins,
    /// It runs when an earlier block has not jumped over it, as an `else` does.
    Follows(u16),
    TestsPosition,
    Tests(Cell),
    /// It runs only while a flag is set.
    Needs(u8),
    /// It runs in a room.
    InRoom(u8),
    Controller(u8),
    Writes(Cell),
    /// It turns a flag on, or may.
    Raises(u8),
    /// It stores where something is, or which way it faces.
    Measures(Cell),
    Copies {
        to: u8,
        from: u8,
    },
    Calls(u8),
    Gets(u8),
}

/// What an `if` guards. The first block is the whole logic.
#[derive(Clone, Copy, Default)]
pub struct Block {
    /// It comes before all that it holds.
    pub parent: u16,
    /// The nearest block that has a `said` test: itself, or one round it.
    pub reply_to: Option<u16>,
    /// An item whose place it tests, or a block round it does, or for a reply one within it.
    pub item: Option<u8>,
    /// It, or a block round it, tests for a room.
    pub is_for_rooms: bool,
    /// With those of the blocks that it holds.
    pub deeds: Deeds,
    /// Likewise a checksum of its actions.
    pub signature: u32,
}

/// A `said` test.
#[derive(Clone, Copy)]
pub struct Phrase {
    pub block: u16,
    /// Up to any [`REST_OF_LINE`].
    pub groups: Groups,
    pub takes_rest: bool,
    /// It is not to be suggested.
    pub is_barred: bool,
    /// That is because its author left it in to test the game.
    pub is_authors: bool,
    /// Nor is it suggested until its last word has been read.
    pub ends_in_secret: bool,
}

#[derive(Default)]
pub struct Outline {
    pub blocks: Vec<Block>,
    /// In the logic's order, each with its block.
    pub mentions: Vec<(u16, Mention)>,
    /// In the order of their blocks.
    pub phrases: Vec<Phrase>,
    /// The logics that it calls or loads, each once.
    pub callees: Vec<u8>,
    /// By message, the first block with a `said` test that leads to it.
    pub askers: Vec<Option<u16>>,
    /// The messages with which it answers many different commands.
    pub stock_answers: Bits<32>,
    /// It serves the whole game, and not some of its rooms.
    pub is_everywhere: bool,
    pub is_debugger: bool,
}

impl Block {
    pub fn is_reply(&self) -> bool {
        self.reply_to.is_some()
    }
}

impl Cell {
    /// Below 512.
    pub fn number(self) -> usize {
        match self {
            Self::Var(var) => var.into(),
            Self::Flag(flag) => usize::from(flag) + (1 << u8::BITS),
        }
    }
}

impl Mention {
    /// What an action names, apart from a logic.
    pub fn of(action: Action, operands: &[u8]) -> [Option<Self>; 2] {
        use Action::*;
        use Cell::{Flag, Var};
        let only = match (action, operands) {
            (Set | Toggle, &[flag]) => return [Some(Self::Raises(flag)), Some(Self::Writes(Flag(flag)))],
            (GetPosn, &[_, x, y]) => return [x, y].map(|var| Some(Self::Measures(Var(var)))),
            (Reset | EndOfLoop | ReverseLoop | MoveObj | MoveObjV, &[.., flag]) => Self::Writes(Flag(flag)),
            (AssignN | Increment | Decrement | AddN | SubN, &[var, ..]) => Self::Writes(Var(var)),
            (AssignV | AddV | SubV, &[to, from]) => Self::Copies { to, from },
            (Distance | GetPriority | GetDir | CurrentLoop, &[.., var]) => Self::Measures(Var(var)),
            (FollowEgo, &[.., flag]) => Self::Measures(Flag(flag)),
            (Get, &[item]) => Self::Gets(item),
            _ => return [None; 2],
        };
        [Some(only), None]
    }
}

impl Phrase {
    /// `None` for a test that no line passes, or that every line does.
    pub fn new(block: u16, pattern: impl Iterator<Item = u16>) -> Option<Self> {
        let mut phrase = Self {
            block,
            groups: List::new(),
            takes_rest: false,
            is_barred: false,
            is_authors: false,
            ends_in_secret: false,
        };
        for group in pattern {
            if group == REST_OF_LINE {
                phrase.takes_rest = true;
                break;
            }
            phrase.groups.push(group).then_some(())?;
        }
        (!phrase.groups.is_empty()).then_some(phrase)
    }

    pub fn verb(&self) -> u16 {
        self.groups[0]
    }

    /// The groups that it names.
    pub fn named(&self) -> impl Iterator<Item = u16> {
        self.groups.iter().copied().filter(|&group| group != ANY_WORD)
    }

    pub fn is_literal(&self) -> bool {
        !self.groups.contains(&ANY_WORD)
    }

    /// Whether it takes only the very words that it names.
    pub fn is_closed(&self) -> bool {
        self.is_literal() && !self.takes_rest
    }

    /// Whether it takes some words, as far as both go.
    pub fn agrees_with(&self, groups: &[u16]) -> bool {
        self.groups.iter().zip(groups).all(|(&wanted, &given)| wanted == given || wanted == ANY_WORD)
    }

    pub fn takes(&self, groups: &[u16]) -> bool {
        let length = self.groups.len();
        (groups.len() == length || (groups.len() > length && self.takes_rest)) && self.agrees_with(groups)
    }
}

impl Outline {
    /// The logics that it calls in any room. Some may come twice.
    pub fn steady_callees(&self) -> impl Iterator<Item = u8> {
        self.mentions.iter().filter_map(|&(block, mention)| match mention {
            Mention::Calls(logic) if !self.blocks[usize::from(block)].is_for_rooms => Some(logic),
            _ => None,
        })
    }

    pub fn deeds_of(&self, phrase: &Phrase) -> Deeds {
        self.blocks[usize::from(phrase.block)].deeds
    }

    pub fn tests_answered_by(&self, message: u8) -> &[Phrase] {
        let Some(&Some(block)) = self.askers.get(usize::from(message)) else { return &[] };
        let from_first = &self.phrases[self.phrases.partition_point(|test| test.block < block)..];
        &from_first[..from_first.partition_point(|test| test.block == block)]
    }

    /// For each block, whether it or one that it holds is marked.
    pub fn spread_outwards(&self, marks: &mut [bool]) {
        for (place, block) in self.blocks.iter().enumerate().skip(1).rev() {
            marks[usize::from(block.parent)] |= marks[place];
        }
    }
}
