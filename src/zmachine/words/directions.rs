//! The words for directions, in the story's language.

use super::english::words_of;
use crate::engine::way::{Way, Ways};
use crate::zmachine::vm::Vm;

pub const WAYS: [Way; 12] = [
    Way::North,
    Way::NorthEast,
    Way::East,
    Way::SouthEast,
    Way::South,
    Way::SouthWest,
    Way::West,
    Way::NorthWest,
    Way::Up,
    Way::Down,
    Way::In,
    Way::Out,
];

/// For each of [`WAYS`] its words, the best first.
type Language = [&'static str; 12];

const ENGLISH: Language = [
    "north n",
    "northeast ne",
    "east e",
    "southeast se",
    "south s",
    "southwest sw",
    "west w",
    "northwest nw",
    "up u",
    "down d",
    "in inside",
    "out outside",
];
const GERMAN: Language = [
    "norden n",
    "no nordosten",
    "osten o",
    "so suedosten",
    "sueden s süden",
    "sw suedwesten",
    "westen w",
    "nw nordwesten",
    "hoch rauf h",
    "runter r",
    "rein hinein",
    "raus hinaus",
];
const FRENCH: Language = [
    "nord n",
    "ne",
    "est e",
    "se",
    "sud s",
    "so",
    "ouest o",
    "no",
    "haut monter h",
    "bas descendre b",
    "entrer",
    "sortir",
];
const SPANISH: Language =
    ["norte n", "ne", "este e", "se", "sur s", "so", "oeste o", "no", "arriba", "abajo", "entrar", "salir"];

/// A story's words for the ways.
pub struct Directions {
    language: &'static Language,
    commands: [&'static str; 12],
}

impl Directions {
    pub fn of(vm: &Vm) -> Self {
        let is_known = |word: &&str| vm.look_up(word).is_some();
        let known = |language: &&Language| {
            language.iter().flat_map(|words| words.split(' ')).filter(is_known).count()
        };
        // Of those with as many, the last counts.
        let language =
            [&SPANISH, &FRENCH, &GERMAN, &ENGLISH].into_iter().max_by_key(known).unwrap_or(&ENGLISH);
        let command = |words: &'static str| {
            words.split(' ').find(is_known).or(words.split(' ').next()).unwrap_or(words)
        };
        Self { language, commands: language.map(command) }
    }

    /// What to type to go a way.
    pub fn command(&self, way: Way) -> &'static str {
        WAYS.iter().position(|&listed| listed == way).map_or("", |place| self.commands[place])
    }

    pub fn way_named(&self, word: &str) -> Option<Way> {
        let place = self.language.iter().position(|words| words.split(' ').any(|listed| listed == word))?;
        Some(WAYS[place])
    }

    /// The way that a command goes, if that is all that it does.
    pub fn way_of(&self, command: &str) -> Option<Way> {
        match &words_of(command).collect::<Vec<_>>()[..] {
            [word] => self.way_named(word),
            [verb, word] if ["go", "walk", "run", "climb", "geh", "gehe"].contains(&verb.as_str()) => {
                self.way_named(word)
            }
            _ => None,
        }
    }

    /// The points of the compass that a room's description names in full.
    pub fn named_in(&self, text: &str) -> Ways {
        const SHORTEST: usize = 4;
        let mut ways = Ways::default();
        let named =
            words_of(text).filter(|word| word.len() >= SHORTEST).filter_map(|word| self.way_named(&word));
        named.filter(|way| way.is_compass_point()).for_each(|way| ways.add(way));
        ways
    }
}
