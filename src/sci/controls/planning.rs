//! The presses that do on a pad what a line or a key does on a keyboard, for scripts.

use super::help;
use super::keyboard::message;
use super::player::Player;
use crate::engine::input::{Buttons, KeyEvent};
use crate::engine::lexicon::Lexicon;
use crate::panels::picker::planner::{self, WantedWord};
use crate::panels::{PanelKind, Panels};
use crate::sci::parser::words;
use crate::sci::play::situation::Focus;
use crate::sci::play::world::World;
use crate::sci::state::events::key;
use crate::sci::words::suggestions::Words;

/// Through the word picker, from the button that opens it. `None` if the dictionary lacks one of its words.
pub fn command(world: &World, line: &[u8]) -> Option<Vec<Buttons>> {
    let mut lexicon = Words { game: &world.game, book: &world.book, data: &world.data };
    let spellings: Vec<_> = words::split(line).collect();
    let mut wanted = Vec::new();
    for (place, spelling) in spellings.iter().enumerate() {
        let synonyms = world.book.synonyms(world.game.vocabulary.look_up(spelling)?.group);
        let spelt = *synonyms.iter().find(|&&word| lexicon.spelling(word) == spelling)?;
        wanted.push(WantedWord { synonyms, spelt, may_be_last: place + 1 == spellings.len() });
    }
    let plan = planner::plan(&mut lexicon, world.live.course.rules.is_purist, &wanted)?;
    Some([vec![Buttons::X], plan.presses].concat())
}

/// By its own button, from the list of the game's keys, or through the on-screen keyboard, which is left open.
pub fn key(world: &mut World, panels: &Panels, event: &KeyEvent) -> Option<Vec<Buttons>> {
    let message = message(event)?;
    let is_in_room = world.focus() == Focus::Room;
    let clicks = world.pad_clicks();
    let own_key = help::own_keys(world).iter().position(|&(own, _)| own == message);
    let button = match (message, event.direction(), own_key) {
        _ if panels.open_kind() == PanelKind::Letters => None,
        (_, Some(way), _) => Some(Buttons::towards(way)),
        (key::ENTER, ..) if !clicks => Some(Buttons::A),
        (key::ENTER, ..) if !world.game.is_sci0() => Some(Buttons::X),
        (key::ESCAPE, ..) => Some(if is_in_room { Buttons::START } else { Buttons::B }),
        (key::TAB, ..) => Some(Buttons::Y),
        (.., Some(row)) if !(0x20..0x7F).contains(&message) => {
            return Some(Panels::plan_own_key(&Player(world), row));
        }
        _ => None,
    };
    match button {
        Some(button) => Some(vec![button]),
        None => panels.plan_letter(&Player(world), message.try_into().ok()?),
    }
}
