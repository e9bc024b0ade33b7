//! The tests' script language, which is a small part of Sierra's.
//!
//! ```text
//! (class Thing - (x 0 y 0) (method BODY...))   a class with no parent, its properties and its methods
//! (object lamp Thing (x 3) (method BODY...))   every object is exported, in order
//! ```
//!
//! In a body: numbers, `"strings"`, `'said/specs'`, objects and classes by name, `self`, the variables `g0`, `l0`,
//! `t0` and `p0`, their addresses such as `@g0`, `(set g0 X)`, `(if X Y Z)`, `(while X Y...)`, `(do X...)`,
//! `(not X)`, operators such as `(+ X Y)`, `(send OBJECT selector X...)`, `(super selector X...)`, `&rest` after
//! arguments, kernel calls such as `(Wait 1)`, and `(bytes 1 2 3)`.

use super::words;

/// Below it are the numbers that the core takes for selectors that a game does not name.
const FIRST_SELECTOR: usize = 200;

#[derive(Clone, Debug)]
pub enum Form {
    Word(String),
    List(Vec<Form>),
}

#[derive(Clone)]
pub struct Class {
    pub name: String,
    pub script: u16,
    pub properties: Vec<(String, u16)>,
}

/// What a game's scripts share.
#[derive(Clone, Default)]
pub struct Names {
    selectors: Vec<String>,
    pub classes: Vec<Class>,
}

impl Form {
    pub fn word(&self) -> &str {
        let Self::Word(word) = self else { panic!("{self:?} is a list") };
        word
    }

    pub fn list(&self) -> &[Form] {
        let Self::List(list) = self else { panic!("{self:?} is no list") };
        list
    }

    pub fn number(&self) -> u16 {
        self.word().parse::<i32>().unwrap() as u16
    }
}

fn take_list(rest: &mut &str) -> Vec<Form> {
    let mut forms = Vec::new();
    loop {
        *rest = rest.trim_start();
        let Some(first) = rest.chars().next() else { return forms };
        let length = match first {
            '(' | ')' => 1,
            ';' => rest.find('\n').unwrap(),
            '"' | '\'' => rest[1..].find(first).unwrap() + 2,
            _ => rest.find([' ', '\n', '(', ')']).unwrap_or(rest.len()),
        };
        let (word, after) = rest.split_at(length);
        *rest = after;
        match first {
            '(' => forms.push(Form::List(take_list(rest))),
            ')' => return forms,
            ';' => {}
            _ => forms.push(Form::Word(word.into())),
        }
    }
}

pub fn parse(mut source: &str) -> Vec<Form> {
    take_list(&mut source)
}

impl Names {
    pub fn selector(&mut self, name: &str) -> u16 {
        let place = self.selectors.iter().position(|known| known == name).unwrap_or_else(|| {
            self.selectors.push(name.into());
            self.selectors.len() - 1
        });
        (FIRST_SELECTOR + place) as u16
    }

    pub fn class(&self, name: &str) -> Option<u16> {
        self.classes.iter().position(|class| class.name == name).map(|number| number as u16)
    }

    pub fn selector_table(&self) -> Vec<u8> {
        let names = [vec![String::new(); FIRST_SELECTOR], self.selectors.clone()].concat();
        let mut table = words(&[names.len() as u16 - 1]);
        let mut entries = Vec::new();
        for name in &names {
            table.extend(words(&[(2 + 2 * names.len() + entries.len()) as u16]));
            entries.extend([&words(&[name.len() as u16]), name.as_bytes()].concat());
        }
        [table, entries].concat()
    }
}
