//! Spells each instruction as a statement.

use std::collections::BTreeMap;

use super::blocks::{Form, Statement};
use super::{quote, raw, synonyms};
use crate::agi::author::logic::names;
use crate::agi::game::Game;
use crate::agi::game::bytecode::{Instruction, instructions, word_groups};
use crate::agi::game::logic::Logic;
use crate::agi::game::opcodes::{ANY_WORD, Action, Operand, REST_OF_LINE, Test};

pub struct Speller<'a> {
    game: &'a Game,
    logic: &'a Logic,
    synonyms: BTreeMap<u16, Vec<&'a str>>,
    /// The logic's messages in lower case, which show the synonyms that its author thought of first.
    prose: String,
}

impl<'a> Speller<'a> {
    pub fn new(game: &'a Game, logic: &'a Logic) -> Self {
        let letter = |&byte: &u8| {
            if byte.is_ascii_alphanumeric() { char::from(byte).to_ascii_lowercase() } else { ' ' }
        };
        let prose =
            logic.messages().flat_map(|(_, text)| b" ".iter().chain(text).chain(b" ")).map(letter).collect();
        Self { game, logic, synonyms: synonyms(game), prose }
    }

    pub fn statements(&self) -> Vec<Statement> {
        let code = self.logic.code();
        let mut statements = Vec::new();
        let (mut start, mut tests) = (0, Vec::new());
        let mut walk = instructions(code, self.game.dialect(self.game.version())).peekable();
        while let Some((at, instruction)) = walk.next() {
            let form = match instruction {
                Instruction::Action(action, operands) => Form::Plain(self.action(action, operands)),
                Instruction::Goto(target) => Form::Goto(target),
                Instruction::Then(target) => {
                    let condition = self.condition(&std::mem::take(&mut tests));
                    Form::If(condition.unwrap_or_else(|| raw(&code[start + 1..at])), target)
                }
                Instruction::Invalid => break,
                Instruction::If => continue,
                Instruction::Not | Instruction::Or | Instruction::Test(..) => {
                    tests.push(instruction);
                    continue;
                }
            };
            let end = walk.peek().map_or(code.len(), |next| next.0);
            statements.push(Statement { start, end, form });
            start = end;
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
        if operands.len() != action.operands().len() {
            return format!("{} // {}", raw(&[&[action as u8], operands].concat()), action.name());
        }
        let spelt = self.operands(action.operands(), operands);
        match (action, &spelt[..]) {
            (Action::Increment, [a]) => format!("{a}++;"),
            (Action::Decrement, [a]) => format!("{a}--;"),
            (Action::AssignN | Action::AssignV, [a, b]) => format!("{a} = {b};"),
            (Action::AddN | Action::AddV, [a, b]) => format!("{a} += {b};"),
            (Action::SubN | Action::SubV, [a, b]) => format!("{a} -= {b};"),
            (Action::MulN | Action::MulV, [a, b]) => format!("{a} *= {b};"),
            (Action::DivN | Action::DivV, [a, b]) => format!("{a} /= {b};"),
            (Action::LIndirectN | Action::LIndirectV, [a, b]) => format!("*{a} = {b};"),
            (Action::RIndirect, [a, b]) => format!("{a} = *{b};"),
            _ => format!("{}({});", action.name(), spelt.join(", ")),
        }
    }

    /// `None` if the markers are in an order that source cannot express.
    fn condition(&self, list: &[Instruction]) -> Option<String> {
        let stretches: Vec<_> = list.split(|&instruction| instruction == Instruction::Or).collect();
        if stretches.len() % 2 == 0 {
            return None;
        }
        let mut clauses = Vec::new();
        for (index, stretch) in stretches.iter().enumerate() {
            let tests = self.tests(stretch)?;
            match (index % 2 == 1, tests.len()) {
                (false, _) => clauses.extend(tests),
                (true, 0) => return None,
                (true, 2..) if stretch.len() + 2 == list.len() => clauses.push(tests.join(" || ")),
                (true, _) => clauses.push(format!("({})", tests.join(" || "))),
            }
        }
        Some(clauses.join(" && "))
    }

    fn tests(&self, stretch: &[Instruction]) -> Option<Vec<String>> {
        let spell = |term: &[Instruction]| match *term {
            [Instruction::Test(test, operands)] => Some(self.test(test, operands, false)),
            [Instruction::Not, Instruction::Test(test, operands)] => Some(self.test(test, operands, true)),
            _ => None,
        };
        stretch.split_inclusive(|&instruction| instruction != Instruction::Not).map(spell).collect()
    }

    fn test(&self, test: Test, operands: &[u8], negated: bool) -> String {
        let spelt = match test {
            Test::Said => word_groups(operands).map(|group| self.word(group)).collect(),
            _ => self.operands(test.operands(), operands),
        };
        let not = if negated { "!" } else { "" };
        let operators = match test {
            Test::EqualN | Test::EqualV => ["==", "!="],
            Test::LessN | Test::LessV => ["<", ">="],
            Test::GreaterN | Test::GreaterV => [">", "<="],
            Test::IsSet => return format!("{not}{}", spelt[0]),
            _ => return format!("{not}{}({})", test.name(), spelt.join(", ")),
        };
        format!("{} {} {}", spelt[0], operators[usize::from(negated)], spelt[1])
    }

    fn word(&self, group: u16) -> String {
        let unclaimed = |name: &&str| !self.synonyms.values().any(|words| words.contains(name));
        let wildcard = match group {
            ANY_WORD => Some("anyword"),
            REST_OF_LINE => Some("rol"),
            _ => None,
        };
        let listed = self.synonyms.get(&group).and_then(|words| {
            let used = |word: &&&str| word.len() > 2 && self.prose.contains(&format!(" {word} "));
            words.iter().find(used).or(words.first()).copied()
        });
        let name = wildcard.filter(unclaimed).or(listed);
        name.map_or_else(|| group.to_string(), |name| quote(name.as_bytes()))
    }

    fn operands(&self, kinds: &[Operand], bytes: &[u8]) -> Vec<String> {
        let spell =
            |(&kind, &number)| self.text(kind, number).map_or_else(|| names::spell(kind, number), quote);
        kinds.iter().zip(bytes).map(spell).collect()
    }

    /// A message's text or an item's name, if the compiler would take it for this one and no earlier.
    fn text(&self, kind: Operand, number: u8) -> Option<&[u8]> {
        let items = &self.game.items;
        match kind {
            Operand::Message => {
                let text = self.logic.message(number)?;
                (0..number).all(|earlier| self.logic.message(earlier) != Some(text)).then_some(text)
            }
            Operand::Item => Some(items.name(number)).filter(|name| {
                name.len() > 1 && (0..number).all(|earlier| !items.name(earlier).eq_ignore_ascii_case(name))
            }),
            _ => None,
        }
    }
}
