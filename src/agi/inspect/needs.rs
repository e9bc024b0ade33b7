//! What a game's logic names by number, and which of that the game lacks.

use std::collections::{BTreeMap, BTreeSet};

use super::numbered::numbered;
use crate::agi::game::bytecode::{Instruction, instructions};
use crate::agi::game::logic::Logic;
use crate::agi::game::opcodes::{Action, Operand, Test};
use crate::agi::game::survey::PALETTES;
use crate::agi::game::{Extensions, Flaw, Game, Kind};
use crate::agi::state::var;

/// Something that logic names by its number. They are reported in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Requirement {
    Resource(Kind, u8),
    Item(u8),
    /// A count of `shake.screen`, which under AGIPAL may stand for a palette.
    Palette(u8),
}

impl Requirement {
    /// Says so, if the game lacks it. A resource that is listed but damaged is reported elsewhere.
    fn lack(self, game: &Game) -> Option<String> {
        match self {
            Self::Resource(kind, number) => {
                let is_unlisted = game.resource(kind, number).is_none()
                    && game.why_missing(kind, number).flaw == Flaw::Unlisted;
                is_unlisted.then(|| format!("{} is not in the game", kind.label(number)))
            }
            Self::Item(number) => {
                let is_missing = usize::from(number) >= game.items.count();
                is_missing.then(|| format!("item {number} is not in OBJECT"))
            }
            Self::Palette(count) => {
                let is_missing = PALETTES.contains(&count) && game.palette(count.into()).is_none();
                is_missing.then(|| format!("PAL.{count} is missing or too short"))
            }
        }
    }
}

/// A variable whose value is known, which it is only straight after it is given a number.
#[derive(Clone, Copy)]
struct KnownVar {
    var: u8,
    value: u8,
}

/// The operand with which an action names a resource.
struct ResourceOperand {
    kind: Kind,
    /// Its place among the action's operands.
    index: usize,
}

impl ResourceOperand {
    fn of(action: Action) -> Option<Self> {
        use Action::*;
        Some(match action {
            NewRoom | NewRoomV | LoadLogics | LoadLogicsV | Call | CallV => {
                Self { kind: Kind::Logic, index: 0 }
            }
            LoadPic | DrawPic | OverlayPic => Self { kind: Kind::Picture, index: 0 },
            LoadView | LoadViewV | AddToPic | ShowObj | ShowObjV => Self { kind: Kind::View, index: 0 },
            SetView | SetViewV => Self { kind: Kind::View, index: 1 },
            LoadSound | Sound => Self { kind: Kind::Sound, index: 0 },
            _ => return None,
        })
    }
}

pub struct Needs<'a> {
    game: &'a Game,
    /// With the logics that name each.
    named: BTreeMap<Requirement, BTreeSet<u8>>,
    /// By logic, the messages that it names and lacks.
    missing_messages: BTreeMap<u8, BTreeSet<u8>>,
    /// The logics that `new.room` leads to.
    rooms: BTreeSet<u8>,
    /// The logics that load the picture with the room's number.
    room_painters: BTreeSet<u8>,
    /// Whether any logic tests for a word.
    pub words: bool,
}

impl<'a> Needs<'a> {
    pub fn of(game: &'a Game) -> Self {
        let mut needs = Self {
            game,
            named: BTreeMap::new(),
            missing_messages: BTreeMap::new(),
            rooms: BTreeSet::new(),
            room_painters: BTreeSet::new(),
            words: false,
        };
        for number in 0..=u8::MAX {
            if let Some(logic) = game.logic(number) {
                needs.read(number, logic);
            }
        }
        let painted_rooms = &needs.rooms & &needs.room_painters;
        for room in painted_rooms {
            needs.add(Requirement::Resource(Kind::Picture, room), room);
        }
        needs
    }

    fn add(&mut self, need: Requirement, logic_number: u8) {
        self.named.entry(need).or_default().insert(logic_number);
    }

    fn read(&mut self, logic_number: u8, logic: &Logic) {
        let mut known = None;
        for (_, instruction) in instructions(logic.code(), self.game.dialect(self.game.version())) {
            match instruction {
                Instruction::Action(action, operands) => {
                    self.note_action(logic_number, action, operands, known);
                    self.note_operands(logic_number, logic, action.operands(), operands);
                }
                Instruction::Test(test, operands) => {
                    self.words |= test == Test::Said;
                    self.note_operands(logic_number, logic, test.operands(), operands);
                }
                Instruction::If
                | Instruction::Not
                | Instruction::Or
                | Instruction::Then(_)
                | Instruction::Goto(_)
                | Instruction::Invalid => {}
            }
            known = match instruction {
                Instruction::Action(Action::AssignN, &[var, value]) => Some(KnownVar { var, value }),
                _ => None,
            };
        }
    }

    /// Notes the items and messages among an instruction's operands.
    fn note_operands(&mut self, logic_number: u8, logic: &Logic, kinds: &[Operand], operands: &[u8]) {
        for (&kind, &operand) in kinds.iter().zip(operands) {
            if kind == Operand::Item {
                self.add(Requirement::Item(operand), logic_number);
            }
            if kind == Operand::Message && logic.message(operand).is_none() {
                self.missing_messages.entry(logic_number).or_default().insert(operand);
            }
        }
    }

    /// Notes the palette or the resource that an action names.
    fn note_action(&mut self, logic_number: u8, action: Action, operands: &[u8], known: Option<KnownVar>) {
        if action == Action::ShakeScreen
            && let &[count] = operands
            && self.game.extensions.contains(Extensions::PALETTES)
        {
            self.add(Requirement::Palette(count), logic_number);
        }
        let Some(ResourceOperand { kind, index }) = ResourceOperand::of(action) else { return };
        let operand = operands[index];
        let number = if action.operands()[index] != Operand::Var {
            operand
        } else if let Some(known) = known
            && known.var == operand
        {
            known.value
        } else {
            if kind == Kind::Picture && operand == var::ROOM {
                self.room_painters.insert(logic_number);
            }
            return;
        };
        if matches!(action, Action::NewRoom | Action::NewRoomV) {
            self.rooms.insert(number);
        }
        self.add(Requirement::Resource(kind, number), logic_number);
    }

    /// A sentence for each thing that is named and not there.
    pub fn unmet(self) -> Vec<String> {
        let mut lines = Vec::new();
        for (need, logics) in self.named {
            if let Some(lack) = need.lack(self.game) {
                lines.push(format!("{lack}, but is named by {}", numbered("logic", logics)));
            }
        }
        for (logic, messages) in self.missing_messages {
            lines.push(format!("logic {logic} lacks {}, which it names", numbered("message", messages)));
        }
        lines
    }
}
