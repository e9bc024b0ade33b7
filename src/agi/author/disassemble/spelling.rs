//! Spells each instruction as a statement.

use std::collections::BTreeMap;

use super::lists::synonyms;
use super::literals::{quote, raw};
use super::statement::{Form, Statement};
use crate::agi::author::logic::names;
use crate::agi::game::Game;
use crate::agi::game::bytecode::{Instruction, instructions, word_groups};
use crate::agi::game::logic::Logic;
use crate::agi::game::opcodes::{ANY_WORD, Action, Operand, REST_OF_LINE, Test};

/// A shorter word turns up in messages by chance.
const SHORTEST_TELLING_WORD: usize = 3;

pub struct Speller<'a> {
    game: &'a Game,
    logic: &'a Logic,
    synonyms: BTreeMap<u16, Vec<&'a str>>,
    /// The logic's messages in lower case, which show the synonyms that its author thought of first.
    prose: String,
}

impl<'a> Speller<'a> {
    pub fn new(game: &'a Game, logic: &'a Logic) -> Self {
        Self { game, logic, synonyms: synonyms(game), prose: prose(logic) }
    }

    pub fn statements(&self) -> Vec<Statement> {
        let code = self.logic.code();
        let mut statements = Vec::new();
        let mut start = 0;
        // What has been read of the list of tests, while in an `if`.
        let mut list = Vec::new();
        let mut walk = instructions(code, self.game.dialect(self.game.version())).peekable();
        while let Some((at, instruction)) = walk.next() {
            let form = match instruction {
                Instruction::Invalid => break,
                Instruction::If => continue,
                Instruction::Not | Instruction::Or | Instruction::Test(..) => {
                    list.push(instruction);
                    continue;
                }
                Instruction::Then(target) => {
                    let between_markers = &code[start + 1..at];
                    let condition = self.condition(&list).unwrap_or_else(|| raw(between_markers));
                    list.clear();
                    Form::If { condition, target }
                }
                Instruction::Action(action, operands) => Form::Plain(self.action(action, operands)),
                Instruction::Goto(target) => Form::Goto { target },
            };
            let end = walk.peek().map_or(code.len(), |&(next_at, _)| next_at);
            statements.push(Statement { start, end, form });
            start = end;
        }
        // The compiler would add a return to a last instruction that only ends as one does.
        if start == code.len()
            && code.ends_with(&[Action::Return as u8])
            && let Some(last) = statements.pop_if(|last| last.end - last.start > 1)
        {
            start = last.start;
        }
        // What is left is no instruction. The compiler would add a final return of its own.
        let rest = &code[start..];
        if !rest.is_empty() {
            let text = raw(rest.strip_suffix(&[Action::Return as u8]).unwrap_or(rest));
            statements.push(Statement { start, end: code.len(), form: Form::Plain(text) });
        }
        statements
    }

    fn action(&self, action: Action, operands: &[u8]) -> String {
        // The compiler knows only the usual count of operands, and this game's interpreter has another.
        if operands.len() != action.operands().len() {
            let bytes = [&[action as u8], operands].concat();
            return format!("{} // {}", raw(&bytes), action.name());
        }
        let spelt = self.operands(action.operands(), operands);
        match (action, spelt.as_slice()) {
            (Action::Increment, [variable]) => format!("{variable}++;"),
            (Action::Decrement, [variable]) => format!("{variable}--;"),
            (Action::AssignN | Action::AssignV, [variable, value]) => format!("{variable} = {value};"),
            (Action::AddN | Action::AddV, [variable, value]) => format!("{variable} += {value};"),
            (Action::SubN | Action::SubV, [variable, value]) => format!("{variable} -= {value};"),
            (Action::MulN | Action::MulV, [variable, value]) => format!("{variable} *= {value};"),
            (Action::DivN | Action::DivV, [variable, value]) => format!("{variable} /= {value};"),
            (Action::LIndirectN | Action::LIndirectV, [pointer, value]) => format!("*{pointer} = {value};"),
            (Action::RIndirect, [variable, pointer]) => format!("{variable} = *{pointer};"),
            _ => format!("{}({});", action.name(), spelt.join(", ")),
        }
    }

    /// `None` if the markers are in an order that source cannot express.
    fn condition(&self, list: &[Instruction]) -> Option<String> {
        // `Or` markers come in pairs, so the stretches between them are outside and inside a group by turns.
        let stretches: Vec<_> = list.split(|&instruction| instruction == Instruction::Or).collect();
        let leaves_group_open = stretches.len() % 2 == 0;
        if leaves_group_open {
            return None;
        }
        let is_one_group = matches!(stretches[..], [[], _, []]);
        let mut clauses = Vec::new();
        for (index, stretch) in stretches.iter().enumerate() {
            let tests = self.tests(stretch)?;
            let is_group = index % 2 == 1;
            if !is_group {
                clauses.extend(tests);
            } else if tests.is_empty() {
                return None;
            } else if is_one_group && tests.len() > 1 {
                clauses.push(tests.join(" || "));
            } else {
                clauses.push(format!("({})", tests.join(" || ")));
            }
        }
        Some(clauses.join(" && "))
    }

    /// `None` if a `Not` is followed by anything but a test.
    fn tests(&self, stretch: &[Instruction]) -> Option<Vec<String>> {
        let mut tests = Vec::new();
        for term in stretch.split_inclusive(|&instruction| instruction != Instruction::Not) {
            match *term {
                [Instruction::Test(test, operands)] => tests.push(self.test(test, operands).plain),
                [Instruction::Not, Instruction::Test(test, operands)] => {
                    tests.push(self.test(test, operands).negated)
                }
                _ => return None,
            }
        }
        Some(tests)
    }

    fn test(&self, test: Test, operands: &[u8]) -> SpeltTest {
        let spelt = if test == Test::Said {
            word_groups(operands).map(|group| self.word(group)).collect()
        } else {
            self.operands(test.operands(), operands)
        };
        match (test, spelt.as_slice()) {
            (Test::EqualN | Test::EqualV, [left, right]) => SpeltTest::comparison(left, "==", "!=", right),
            (Test::LessN | Test::LessV, [left, right]) => SpeltTest::comparison(left, "<", ">=", right),
            (Test::GreaterN | Test::GreaterV, [left, right]) => SpeltTest::comparison(left, ">", "<=", right),
            (Test::IsSet, [flag]) => SpeltTest::term(flag.clone()),
            _ => SpeltTest::term(format!("{}({})", test.name(), spelt.join(", "))),
        }
    }

    /// An operand of `said`.
    fn word(&self, group: u16) -> String {
        match self.wildcard(group).or_else(|| self.likeliest_synonym(group)) {
            Some(word) => quote(word.as_bytes()),
            None => group.to_string(),
        }
    }

    /// The compiler's name for a group that matches anything, unless the game has a word of that name.
    fn wildcard(&self, group: u16) -> Option<&str> {
        let name = match group {
            ANY_WORD => "anyword",
            REST_OF_LINE => "rol",
            _ => return None,
        };
        let is_claimed = self.synonyms.values().any(|words| words.contains(&name));
        if is_claimed { None } else { Some(name) }
    }

    /// The first of a group's words that the logic's messages use, or else the first of all.
    fn likeliest_synonym(&self, group: u16) -> Option<&str> {
        let words = self.synonyms.get(&group)?;
        for word in words {
            if word.len() >= SHORTEST_TELLING_WORD && self.prose.contains(&format!(" {word} ")) {
                return Some(word);
            }
        }
        words.first().copied()
    }

    fn operands(&self, kinds: &[Operand], bytes: &[u8]) -> Vec<String> {
        kinds.iter().zip(bytes).map(|(&kind, &number)| self.operand(kind, number)).collect()
    }

    fn operand(&self, kind: Operand, number: u8) -> String {
        let text = match kind {
            Operand::Message => self.message_text(number),
            Operand::Item => self.item_name(number),
            _ => None,
        };
        match text {
            Some(text) => quote(text),
            None => names::spell(kind, number),
        }
    }

    /// A message's text, if the compiler would take it for this one and no earlier.
    fn message_text(&self, number: u8) -> Option<&[u8]> {
        let text = self.logic.message(number)?;
        let is_repeated = (0..number).any(|earlier| self.logic.message(earlier) == Some(text));
        if is_repeated { None } else { Some(text) }
    }

    /// An item's name, on the same terms, and unless it is a mere placeholder such as `?`.
    fn item_name(&self, number: u8) -> Option<&[u8]> {
        let items = &self.game.items;
        let name = items.name(number);
        let is_placeholder = name.len() <= 1;
        let is_repeated = (0..number).any(|earlier| items.name(earlier).eq_ignore_ascii_case(name));
        if is_placeholder || is_repeated { None } else { Some(name) }
    }
}

/// A test as it is written by itself, and after a `Not`.
struct SpeltTest {
    plain: String,
    negated: String,
}

impl SpeltTest {
    fn term(plain: String) -> Self {
        Self { negated: format!("!{plain}"), plain }
    }

    fn comparison(left: &str, operator: &str, opposite: &str, right: &str) -> Self {
        Self { plain: format!("{left} {operator} {right}"), negated: format!("{left} {opposite} {right}") }
    }
}

/// The words of a logic's messages in lower case, each with a space on either side.
fn prose(logic: &Logic) -> String {
    let mut prose = String::new();
    for (_, text) in logic.messages() {
        prose.push(' ');
        for &byte in text {
            let letter = if byte.is_ascii_alphanumeric() { byte.to_ascii_lowercase() } else { b' ' };
            prose.push(char::from(letter));
        }
        prose.push(' ');
    }
    prose
}
