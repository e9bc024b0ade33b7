//! What a script expects, or waits for.

use std::cmp::Ordering;

use crate::sci::machine::Machine;
use crate::sci::play::situation::Focus;
use crate::sci::state::live::Phase;
use crate::script_text::source::{number, quoted};

/// Each with the orders of a value and a number for which it holds.
const SIGNS: [(&str, &[Ordering]); 6] = [
    ("==", &[Ordering::Equal]),
    ("!=", &[Ordering::Less, Ordering::Greater]),
    ("<", &[Ordering::Less]),
    ("<=", &[Ordering::Less, Ordering::Equal]),
    (">", &[Ordering::Greater]),
    (">=", &[Ordering::Greater, Ordering::Equal]),
];
const USAGE: &str = "a condition is room, score, x, y or a global such as g15, perhaps a sign, and a number; \
                     text and some words; box; control; or quit. Any may follow \"not\"";

#[derive(Clone, Copy)]
enum Value {
    Room,
    Score,
    Place { axis: usize },
    Global(u16),
}

enum Test {
    Compare { value: Value, orders: &'static [Ordering], with: i32 },
    Text(String),
    Box,
    Control,
    Quit,
}

pub struct Condition {
    test: Test,
    is_denied: bool,
    written: String,
}

impl Value {
    fn named(name: &str) -> Result<Self, String> {
        Ok(match name {
            "room" => Self::Room,
            "score" => Self::Score,
            "x" => Self::Place { axis: 0 },
            "y" => Self::Place { axis: 1 },
            _ => Self::Global(name.strip_prefix('g').and_then(|digits| digits.parse().ok()).ok_or(USAGE)?),
        })
    }

    fn of(self, machine: &Machine) -> i32 {
        match self {
            Self::Room => machine.room().into(),
            Self::Score => machine.score().0.into(),
            Self::Place { axis } => machine.ego()[axis],
            Self::Global(number) => machine.world.global(number).into(),
        }
    }
}

/// In lower case, with single spaces.
fn levelled(text: &str) -> String {
    text.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

fn comparison(name: &str, sign: &str, with: &str) -> Result<Test, String> {
    let &(_, orders) = SIGNS.iter().find(|(known, _)| *known == sign).ok_or(USAGE)?;
    Ok(Test::Compare { value: Value::named(name)?, orders, with: number(with, u16::MAX.into())? as i32 })
}

impl Condition {
    pub fn parse(words: &[&str]) -> Result<Self, String> {
        let denied = words.strip_prefix(&["not"]);
        let test = match denied.unwrap_or(words) {
            ["box"] => Test::Box,
            ["control"] => Test::Control,
            ["quit"] => Test::Quit,
            ["text", text @ ..] if !text.is_empty() => Test::Text(levelled(&text.join(" "))),
            [name, with] => comparison(name, "==", with)?,
            [name, sign, with] => comparison(name, sign, with)?,
            _ => return Err(USAGE.into()),
        };
        Ok(Self { test, is_denied: denied.is_some(), written: words.join(" ") })
    }

    /// `told` is what the game has said since the player last did something.
    pub fn check(&self, machine: &Machine, told: &str) -> Result<(), String> {
        let (holds, found) = match &self.test {
            Test::Compare { value, orders, with } => {
                let found = value.of(machine);
                (orders.contains(&found.cmp(with)), format!(", but it is {found}"))
            }
            Test::Text(text) => {
                (levelled(told).contains(text), format!(", but it said {}", quoted(told.trim())))
            }
            Test::Box => (machine.world.focus() != Focus::Room, String::new()),
            Test::Control => (machine.world.has_control(), String::new()),
            Test::Quit => (machine.world.live.course.phase == Phase::Quit, String::new()),
        };
        if holds == self.is_denied { Err(format!("expected {}{found}", self.written)) } else { Ok(()) }
    }
}
