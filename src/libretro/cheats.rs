//! Cheat codes, which hold a variable, a flag or an item's room at a value.

use std::collections::BTreeMap;
use std::mem::offset_of;

use crate::agi::state::Memory;

/// Bits of one byte of system RAM.
#[derive(Debug, PartialEq)]
struct Poke {
    address: usize,
    mask: u8,
    value: u8,
}

#[derive(Default)]
pub struct Cheats(BTreeMap<u32, Vec<Poke>>);

#[derive(Debug, thiserror::Error)]
#[error("The cheat {0:?} is not understood. Write v3=100, f40=1, i2=255, or in hexadecimal 003:64.")]
pub struct BadCheat(String);

fn parse(code: &str) -> Option<Poke> {
    let byte = |address, value| Poke { address, mask: 0xFF, value };
    if let Some((address, value)) = code.split_once(':') {
        let hex = |text: &str| usize::from_str_radix(text.trim().trim_start_matches("0x"), 16).ok();
        return Some(byte(
            hex(address).filter(|&at| at < size_of::<Memory>())?,
            hex(value)?.try_into().ok()?,
        ));
    }
    let (name, value) = code.split_once('=')?;
    let (kind, number) = name.trim().split_at_checked(1)?;
    let (number, value) = (usize::from(number.parse::<u8>().ok()?), value.trim().parse().ok()?);
    match kind {
        "v" => Some(byte(number, value)),
        "i" => Some(byte(offset_of!(Memory, item_rooms) + number, value)),
        "f" if value <= 1 => Some(Poke {
            address: offset_of!(Memory, flags) + number / 8,
            mask: 0x80 >> (number % 8),
            value: value * 0xFF,
        }),
        _ => None,
    }
}

impl Cheats {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// `None` turns a cheat off. A code may have several parts, joined by `+`.
    pub fn set(&mut self, index: u32, code: Option<&str>) -> Result<(), BadCheat> {
        self.0.remove(&index);
        let parts =
            code.unwrap_or_default().split(['+', ';', ',']).map(str::trim).filter(|part| !part.is_empty());
        let poke = |part: &str| {
            parse(&part.to_ascii_lowercase()).ok_or_else(|| BadCheat(part.chars().take(40).collect()))
        };
        self.0.insert(index, parts.map(poke).collect::<Result<_, _>>()?);
        Ok(())
    }

    pub fn apply(&self, ram: &mut [u8]) {
        for Poke { address, mask, value } in self.0.values().flatten() {
            ram[*address] = ram[*address] & !mask | value & mask;
        }
    }
}
