//! What `expect` and `wait until` ask about the game.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use super::situation::{box_is_open, has_control};
use crate::agi::game::Game;
use crate::agi::machine::Machine;
use crate::agi::state::{CARRIED, Phase, State, var};
use crate::script_text::source::{number, quoted};

const FORMS: &str = "a condition is one of: vN, score, room, x or y, and then a number, perhaps after \
                     ==, !=, <, <=, > or >=; fN; has ITEM; text \"WORDS\"; box; control; quit; or not and one of these";

/// Each sign, and the orderings that it accepts. Longer signs come first, since `<=` starts as `<` does.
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
    Compare { name: String, quantity: Quantity, accepted: &'static [Ordering], value: u8 },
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

/// What a test finds in the game.
struct ConditionFinding {
    holds: bool,
    /// How things are, in words for an error.
    actual: String,
}

impl ConditionFinding {
    fn either(holds: bool, if_so: &str, if_not: &str) -> Self {
        let actual = if holds { if_so } else { if_not };
        Self { holds, actual: actual.to_owned() }
    }
}

impl Condition {
    pub fn parse(words: &[&str]) -> Result<Self, String> {
        let after_not = words.strip_prefix(&["not"]);
        let test = Test::parse(after_not.unwrap_or(words))?;
        Ok(Self { text: words.join(" "), negated: after_not.is_some(), test })
    }

    /// `None` if it holds, or else how things are.
    pub fn failure(&self, machine: &Machine) -> Result<Option<String>, String> {
        let finding = self.test.look(machine)?;
        let satisfied = finding.holds != self.negated;
        Ok(if satisfied { None } else { Some(finding.actual) })
    }
}

impl Test {
    fn parse(words: &[&str]) -> Result<Self, String> {
        if let [word] = words
            && let Some(digits) = digits_after('f', word)
        {
            return Ok(Self::Flag(byte(digits)?));
        }
        Ok(match words {
            ["has", name @ ..] if !name.is_empty() => Self::Has(simplified(&name.join(" "))),
            ["text", text @ ..] if !text.is_empty() => Self::Text(simplified(&text.join(" "))),
            ["box"] => Self::Box,
            ["control"] => Self::Control,
            ["quit"] => Self::Quit,
            _ => Self::parse_comparison(&words.join(" "))?,
        })
    }

    /// A name, perhaps a sign, and a number. There need be no blanks around the sign.
    fn parse_comparison(text: &str) -> Result<Self, String> {
        let name_length = text.find(|character: char| !character.is_alphanumeric()).ok_or(FORMS)?;
        let (name, rest) = text.split_at(name_length);
        let quantity = Quantity::parse(name)?;
        for (sign, accepted) in COMPARISONS {
            if let Some(value) = rest.trim().strip_prefix(sign) {
                let value = byte(value.trim())?;
                return Ok(Self::Compare { name: name.into(), quantity, accepted, value });
            }
        }
        Err(FORMS.into())
    }

    fn look(&self, machine: &Machine) -> Result<ConditionFinding, String> {
        let state = &*machine.state;
        let either = ConditionFinding::either;
        Ok(match self {
            Self::Compare { name, quantity, accepted, value } => {
                let actual = quantity.read(state);
                let ordering = actual.cmp(&i32::from(*value));
                ConditionFinding {
                    holds: accepted.contains(&ordering),
                    actual: format!("{name} is {actual}"),
                }
            }
            Self::Flag(flag) => either(state.memory.flags.get(*flag), "it is set", "it is not set"),
            Self::Has(name) => carries(machine, name)?,
            Self::Text(text) => shows(machine, text),
            Self::Box => either(box_is_open(state), "a box is open", "no box is open"),
            Self::Control => either(has_control(state), "the player can walk", "the player cannot walk"),
            Self::Quit => either(state.cycle.phase == Phase::Ended, "the game has quit", "the game goes on"),
        })
    }
}

impl Quantity {
    fn parse(name: &str) -> Result<Self, String> {
        Ok(match name {
            "score" => Self::Var(var::SCORE),
            "room" => Self::Var(var::ROOM),
            "x" => Self::EgoX,
            "y" => Self::EgoY,
            _ => {
                let digits = digits_after('v', name).ok_or(FORMS)?;
                Self::Var(byte(digits)?)
            }
        })
    }

    fn read(&self, state: &State) -> i32 {
        let (x, y) = state.ego().position();
        match self {
            Self::Var(var) => state.memory[*var].into(),
            Self::EgoX => x,
            Self::EgoY => y,
        }
    }
}

/// Items can share a name, and any of them will do. `iN` names one by its number.
fn carries(machine: &Machine, wanted: &str) -> Result<ConditionFinding, String> {
    let game = &machine.game;
    let is_wanted = |item: usize| item_name(game, item) == wanted || format!("i{item}") == wanted;
    if !(0..game.items.count()).any(is_wanted) {
        return Err(format!("the game has no item {}", quoted(wanted)));
    }
    let rooms = &machine.state.memory.item_rooms;
    let carried: Vec<usize> = (0..game.items.count()).filter(|&item| rooms[item] == CARRIED).collect();
    let names: Vec<String> = carried.iter().map(|&item| item_name(game, item)).collect();
    let list = names.join(", ");
    let list = if list.is_empty() { "nothing" } else { &list };
    Ok(ConditionFinding {
        holds: carried.into_iter().any(is_wanted),
        actual: format!("the player has {list}"),
    })
}

fn item_name(game: &Game, item: usize) -> String {
    let name: String = game.charset.chars(game.items.name(item as u8)).collect();
    simplified(&name)
}

/// Whether the screen shows some text, which has been [`simplified`].
fn shows(machine: &Machine, wanted: &str) -> ConditionFinding {
    let screen = with_single_blanks(&machine.screen_text());
    let holds = screen.to_lowercase().contains(wanted);
    ConditionFinding { holds, actual: format!("the screen says {screen:?}") }
}

/// In lower case, with single blanks, so that the line breaks of a box do not count.
fn simplified(text: &str) -> String {
    with_single_blanks(&text.to_lowercase())
}

fn with_single_blanks(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    words.join(" ")
}

/// The digits of a word that is one letter and then digits, such as `v30`.
fn digits_after(letter: char, word: &str) -> Option<&str> {
    let rest = word.strip_prefix(letter)?;
    let all_digits = !rest.is_empty() && rest.bytes().all(|byte| byte.is_ascii_digit());
    all_digits.then_some(rest)
}

fn byte(word: &str) -> Result<u8, String> {
    Ok(number(word, u8::MAX.into())? as u8)
}
