//! What `expect` and `wait until` ask about the game.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use super::run::{box_is_open, has_control};
use super::source::{number, quoted};
use crate::agi::machine::Machine;
use crate::agi::objects::EGO;
use crate::agi::state::{CARRIED, Phase, var};

const FORMS: &str = "a condition is one of: vN, score, room, x or y, and then a number, perhaps after \
                     ==, !=, <, <=, > or >=; fN; has ITEM; text \"WORDS\"; box; control; quit; or not and one of these";

/// Longer signs come first, since `<=` starts as `<` does.
const COMPARISONS: [(&str, &[Ordering]); 8] = [
    ("==", &[Equal]),
    ("!=", &[Less, Greater]),
    ("<=", &[Less, Equal]),
    (">=", &[Greater, Equal]),
    ("<", &[Less]),
    (">", &[Greater]),
    ("=", &[Equal]),
    ("", &[Equal]),
];

#[derive(Debug)]
pub struct Condition {
    /// As the script has it.
    pub text: String,
    negated: bool,
    test: Test,
}

#[derive(Debug)]
enum Test {
    Compare { name: String, quantity: Quantity, accepted: &'static [Ordering], value: u32 },
    Flag(u8),
    Has(String),
    Text(String),
    Box,
    Control,
    Quit,
}

#[derive(Debug)]
enum Quantity {
    Var(u8),
    EgoX,
    EgoY,
}

/// In lower case, with single blanks, so that the line breaks of a box do not count.
fn simplified(text: &str) -> String {
    text.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Test {
    fn parse(words: &[&str]) -> Result<Self, String> {
        Ok(match words {
            ["has", name @ ..] if !name.is_empty() => Self::Has(simplified(&name.join(" "))),
            ["text", text @ ..] if !text.is_empty() => Self::Text(simplified(&text.join(" "))),
            ["box"] => Self::Box,
            ["control"] => Self::Control,
            ["quit"] => Self::Quit,
            [word] if is_numbered(word, 'f') => Self::Flag(number(&word[1..], 255)? as u8),
            _ => Self::comparison(&words.join(" "))?,
        })
    }

    fn comparison(text: &str) -> Result<Self, String> {
        let (name, rest) = text.split_at(text.find(|it: char| !it.is_alphanumeric()).ok_or(FORMS)?);
        let quantity = match name {
            "score" => Quantity::Var(var::SCORE),
            "room" => Quantity::Var(var::ROOM),
            "x" => Quantity::EgoX,
            "y" => Quantity::EgoY,
            _ if is_numbered(name, 'v') => Quantity::Var(number(&name[1..], 255)? as u8),
            _ => return Err(FORMS.into()),
        };
        let after = |(sign, accepted)| Some((rest.trim().strip_prefix(sign)?, accepted));
        let (value, accepted) = COMPARISONS.into_iter().find_map(after).ok_or(FORMS)?;
        Ok(Self::Compare { name: name.into(), quantity, accepted, value: number(value.trim(), 255)? })
    }

    /// Whether it holds, and how things are.
    fn look(&self, machine: &Machine) -> Result<(bool, String), String> {
        let state = &*machine.state;
        let either = |holds, yes: &str, no: &str| (holds, if holds { yes } else { no }.to_owned());
        Ok(match self {
            Self::Compare { name, quantity, accepted, value } => {
                let (x, y) = state.objects[usize::from(EGO)].position();
                let actual = match quantity {
                    Quantity::Var(var) => state.memory[*var].into(),
                    Quantity::EgoX => x,
                    Quantity::EgoY => y,
                };
                (accepted.contains(&actual.cmp(&(*value as i32))), format!("{name} is {actual}"))
            }
            Self::Flag(flag) => either(state.memory.flags.get(*flag), "it is set", "it is not set"),
            Self::Has(name) => carries(machine, name)?,
            Self::Text(text) => {
                let screen = machine.screen_text().split_whitespace().collect::<Vec<_>>().join(" ");
                (screen.to_lowercase().contains(text), format!("the screen says {screen:?}"))
            }
            Self::Box => either(box_is_open(state), "a box is open", "no box is open"),
            Self::Control => either(has_control(state), "the player can walk", "the player cannot walk"),
            Self::Quit => either(state.cycle.phase == Phase::Ended, "the game has quit", "the game goes on"),
        })
    }
}

/// Whether a word is a letter and then digits.
fn is_numbered(word: &str, letter: char) -> bool {
    word.strip_prefix(letter)
        .is_some_and(|rest| !rest.is_empty() && rest.bytes().all(|it| it.is_ascii_digit()))
}

/// Items can share a name, and any of them will do. `iN` names one by its number.
fn carries(machine: &Machine, wanted: &str) -> Result<(bool, String), String> {
    let (game, rooms) = (&machine.game, &machine.state.memory.item_rooms);
    let name = |item: usize| simplified(&game.charset.chars(game.items.name(item as u8)).collect::<String>());
    let is_wanted = |item: usize| name(item) == wanted || format!("i{item}") == wanted;
    if !(0..game.items.count()).any(is_wanted) {
        return Err(format!("the game has no item {}", quoted(wanted)));
    }
    let carried = || (0..game.items.count()).filter(|&item| rooms[item] == CARRIED);
    let names = carried().map(name).collect::<Vec<_>>().join(", ");
    let names = if names.is_empty() { "nothing" } else { &names };
    Ok((carried().any(is_wanted), format!("the player has {names}")))
}

impl Condition {
    pub fn parse(words: &[&str]) -> Result<Self, String> {
        let positive = words.strip_prefix(&["not"]);
        let test = Test::parse(positive.unwrap_or(words))?;
        Ok(Self { text: words.join(" "), negated: positive.is_some(), test })
    }

    /// `None` if it holds, or else how things are.
    pub fn failure(&self, machine: &Machine) -> Result<Option<String>, String> {
        let (holds, actual) = self.test.look(machine)?;
        Ok((holds == self.negated).then_some(actual))
    }
}
