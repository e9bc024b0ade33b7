//! Cheat codes, which hold bytes of system RAM at values.

use std::collections::BTreeMap;

use crate::engine::{Engine, Poke};

/// The most of a code that a complaint repeats.
const QUOTED_CHARACTERS: usize = 40;

/// By the frontend's number for each.
#[derive(Default)]
pub struct Cheats(BTreeMap<u32, Vec<Poke>>);

#[derive(Debug, thiserror::Error)]
#[error("The cheat {code:?} is not understood. Write {examples}, or in hexadecimal 003:64.")]
pub struct BadCheat {
    code: String,
    examples: &'static str,
}

fn hexadecimal(text: &str) -> Option<usize> {
    usize::from_str_radix(text.trim().trim_start_matches("0x"), 16).ok()
}

/// `address:value` or `name=value`.
fn parse<E: Engine>(code: &str) -> Option<Poke> {
    if let Some((address, value)) = code.split_once(':') {
        let value = u8::try_from(hexadecimal(value)?).ok()?;
        return Some(Poke::byte(hexadecimal(address)?, value));
    }
    let (name, value) = code.split_once('=')?;
    E::named_cheat(name.trim(), value.trim().parse().ok()?)
}

impl Cheats {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// `None` turns a cheat off. A code may have several parts, joined by `+`.
    pub fn set<E: Engine>(
        &mut self,
        index: u32,
        code: Option<&str>,
        ram_size: usize,
    ) -> Result<(), BadCheat> {
        self.0.remove(&index);
        let parts = code.unwrap_or_default().split(['+', ';', ',']).map(str::trim);
        let mut pokes = Vec::new();
        for part in parts.filter(|part| !part.is_empty()) {
            match parse::<E>(&part.to_ascii_lowercase()) {
                Some(poke) if poke.address < ram_size => pokes.push(poke),
                _ => {
                    let code = part.chars().take(QUOTED_CHARACTERS).collect();
                    return Err(BadCheat { code, examples: E::CHEAT_EXAMPLES });
                }
            }
        }
        self.0.insert(index, pokes);
        Ok(())
    }

    pub fn apply(&self, ram: &mut [u8]) {
        for &Poke { address, mask, value } in self.0.values().flatten() {
            ram[address] = (ram[address] & !mask) | (value & mask);
        }
    }
}
