//! The globals that all games have, since all began from Sierra's system scripts.

use super::bytes::{byte, word};
use super::classes::{DefinitionId, Program};
use super::instruction::{self, FIRST_OF_VARIABLES, LOAD, RET, SELF_ID, STORE};
use super::script::Definition;
use super::selectors::{Selector, Selectors};

/// In Sierra's games.
pub const EGO: u16 = 0;
pub const ROOM_OBJECT: u16 = 2;
/// In the later games, which may have an instance of `User` in place of the class.
pub const USER: u16 = 80;
/// In SCI1.1 it holds a list while a talker has the screen, and the cast then stands still.
pub const FAST_CAST: u16 = 84;

const LONGEST_METHOD: usize = 500;
const PARAMETER: u8 = 3;
const LOAD_PARAMETER: u8 = FIRST_OF_VARIABLES | LOAD | PARAMETER;
const STORE_GLOBAL: u8 = FIRST_OF_VARIABLES | STORE;

/// The numbers of those that the fans' templates have moved. The interpreter needs none of them: they serve the
/// core's own saving and its picker.
pub struct Landmarks {
    pub room: u16,
    pub next_room: u16,
    pub score: u16,
    pub most_score: u16,
    pub inventory: u16,
    /// The classes by which the core tells that the player is in control.
    pub user_class: Option<DefinitionId>,
    pub event_class: Option<DefinitionId>,
}

/// The globals to which some code stores what one kind of instruction has given.
fn stores(code: &[u8], start: usize, source: u8) -> Vec<u16> {
    let mut found = Vec::new();
    let mut last = RET;
    for at in instruction::starts(code, start).take(LONGEST_METHOD) {
        let opcode = byte(code, at);
        match opcode >> 1 {
            RET => break,
            STORE_GLOBAL if last != source => {}
            STORE_GLOBAL if opcode & 1 == 0 => found.push(word(code, at + 1)),
            STORE_GLOBAL => found.push(byte(code, at + 1).into()),
            kind => last = kind,
        }
    }
    found
}

/// Of a method that has been overridden, the first version that has any.
fn stores_of_method(program: &Program, object: DefinitionId, selector: u16, source: u8) -> Option<Vec<u16>> {
    let in_own_version = |(script, definition): (_, &Definition)| {
        let code = &program.script(script)?.code;
        let (_, start) = definition.methods(code).find(|&(own, _)| own == selector)?;
        Some(stores(code, start.into(), source)).filter(|found| !found.is_empty())
    };
    program.ancestry(object).filter_map(in_own_version).last()
}

impl Landmarks {
    /// By what the system scripts do with them, and otherwise where Sierra has them.
    pub fn find(program: &Program, selectors: &Selectors, game_object: DefinitionId) -> Self {
        const SIERRAS_ROOMS: [u16; 2] = [11, 13];
        const SIERRAS_SCORE: u16 = 15;
        const SIERRAS_INVENTORY: u16 = 9;
        let stored = |object: Option<DefinitionId>, method, source| {
            let found = object.and_then(|id| stores_of_method(program, id, selectors.number(method), source));
            found.unwrap_or_default()
        };
        let rooms = stored(Some(game_object), Selector::NewRoom, LOAD_PARAMETER);
        let scores = stored(Some(game_object), Selector::ChangeScore, instruction::ADD);
        let inventories = stored(program.class_named("Inv"), Selector::Init, SELF_ID);
        let [room, next_room] = rooms.try_into().unwrap_or(SIERRAS_ROOMS);
        let score = scores.first().copied().unwrap_or(SIERRAS_SCORE);
        let inventory = inventories.first().copied().unwrap_or(SIERRAS_INVENTORY);
        let [user_class, event_class] = ["User", "Event"].map(|name| program.class_named(name));
        Self { room, next_room, score, most_score: score.wrapping_add(1), inventory, user_class, event_class }
    }
}
