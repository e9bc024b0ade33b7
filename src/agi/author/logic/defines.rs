//! What a name stands for: by its spelling, by a `#define`, or because WinAGI reserves it.

use std::collections::BTreeMap;

use super::names::{self, NamedOperand, Value};
use super::reserved;
use super::token::Token;

/// Longer than any real chain of defines, and an end to those that name each other.
const MAX_CHAIN: usize = 100;

/// Which of two defines of one name holds: WinAGI's own three files give way to a logic, in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Reserved,
    ResourceId,
    Global,
    Local,
}

impl Rank {
    pub fn of_file(path: &str) -> Self {
        let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
        match name.to_ascii_lowercase().as_str() {
            "reserved.txt" => Self::Reserved,
            "resourceids.txt" => Self::ResourceId,
            "globals.txt" => Self::Global,
            _ => Self::Local,
        }
    }
}

pub struct Define<'a> {
    pub written: Token<'a>,
    /// What `written` stood for at that line.
    pub value: Token<'a>,
    pub rank: Rank,
}

/// Things by name. AGI Studio and WinAGI before version 3 ignore letter case, so their sources mix it.
pub struct NameTable<'a, T> {
    entries: BTreeMap<&'a str, T>,
    /// The spelling of each name by its small letters, or `None` where several share them.
    spellings: BTreeMap<String, Option<&'a str>>,
}

impl<T> Default for NameTable<'_, T> {
    fn default() -> Self {
        Self { entries: BTreeMap::new(), spellings: BTreeMap::new() }
    }
}

impl<'a, T> NameTable<'a, T> {
    pub fn insert(&mut self, name: &'a str, entry: T) {
        if self.entries.insert(name, entry).is_none() {
            let spelling = self.spellings.entry(name.to_ascii_lowercase());
            spelling.and_modify(|shared| *shared = None).or_insert(Some(name));
        }
    }

    pub fn get(&self, name: &str) -> Option<&T> {
        self.entries.get(name)
    }

    /// The entry with this very name, or else the only one that has it in another case.
    pub fn get_in_any_case(&self, name: &str) -> Option<&T> {
        self.get(name).or_else(|| self.get((*self.spellings.get(&name.to_ascii_lowercase())?)?))
    }
}

pub struct Defines<'a> {
    table: NameTable<'a, Define<'a>>,
    item_count: usize,
}

/// One step in looking a name up.
enum Meaning<'a, 'b> {
    Final(Value),
    Defined(&'b Token<'a>),
}

impl<'a> Defines<'a> {
    pub fn new(item_count: usize) -> Self {
        Self { table: NameTable::default(), item_count }
    }

    pub fn add(&mut self, name: &'a str, define: Define<'a>) -> Result<(), String> {
        let Some(earlier) = self.table.get(name).filter(|earlier| earlier.rank >= define.rank) else {
            self.table.insert(name, define);
            return Ok(());
        };
        // Saying the same again is allowed, so that a text can be included twice.
        let is_same = earlier.value == define.value || earlier.written == define.written;
        if earlier.rank == define.rank && !is_same {
            return Err(format!("`{name}` is already defined"));
        }
        Ok(())
    }

    /// What the defines so far put in the place of `token`.
    pub fn expand(&self, token: Token<'a>) -> Token<'a> {
        let Token::Name(name) = token else { return token };
        self.table.get(name).map_or(token, |define| define.value.clone())
    }

    /// The value of a token once the whole logic is read, or `None` for a token such as `(`.
    pub fn value<'b>(&'b self, mut token: &'b Token<'a>) -> Result<Option<Value>, String> {
        for _ in 0..MAX_CHAIN {
            let name = match token {
                Token::Name(name) => name,
                Token::Number(number) => return Ok(Some(Value::Number(*number))),
                Token::Text(text) => return Ok(Some(Value::Text(text.clone()))),
                Token::Symbol(_) | Token::Bytes(_) | Token::End => return Ok(None),
            };
            match self.meaning(name).ok_or_else(|| format!("`{name}` is not defined"))? {
                Meaning::Final(value) => return Ok(Some(value)),
                Meaning::Defined(next) => token = next,
            }
        }
        Err("this name's `#define` leads in a circle".into())
    }

    /// The predefined operand that a resource's ID hides, as a view called `Ego` hides `ego`.
    pub fn hidden_by_resource(&self, name: &str) -> Option<NamedOperand> {
        self.table.get(name).filter(|define| define.rank == Rank::ResourceId)?;
        match reserved::value(name, str::eq_ignore_ascii_case, self.item_count) {
            Some(Value::Operand(operand)) => Some(operand),
            _ => names::resolve(&name.to_ascii_lowercase()),
        }
    }

    /// Any name that is spelt exactly so goes before any that differs in case.
    fn meaning(&self, name: &str) -> Option<Meaning<'a, '_>> {
        let predefined = |name| names::resolve(name).map(Value::Operand).map(Meaning::Final);
        let reserved = |matches| reserved::value(name, matches, self.item_count).map(Meaning::Final);
        predefined(name)
            .or_else(|| self.table.get(name).map(|define| Meaning::Defined(&define.value)))
            .or_else(|| reserved(str::eq))
            .or_else(|| self.table.get_in_any_case(name).map(|define| Meaning::Defined(&define.value)))
            .or_else(|| reserved(str::eq_ignore_ascii_case))
            .or_else(|| names::resolve(&name.to_ascii_lowercase()).map(Value::Operand).map(Meaning::Final))
    }
}
