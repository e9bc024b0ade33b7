//! Strings on the heap.

use super::interpreter::{Interpreter, signed};
use crate::sci::game::bytes;
use crate::sci::vm::heap::Address;

impl Interpreter<'_> {
    /// A copy, which costs by its length.
    pub(super) fn take_string(&mut self, address: Address) -> Vec<u8> {
        let string = self.string(address);
        self.charge(string.len() / 2);
        string
    }

    pub(super) fn string_length(&mut self, address: Address) -> u16 {
        self.take_string(address).len() as u16
    }

    pub(super) fn append_string(&mut self, target: Address, source: Address) -> Address {
        let end = target.wrapping_add(self.string_length(target));
        let text = self.take_string(source);
        self.heap_mut().set_string(end, &text);
        target
    }

    /// The difference of the first characters that differ.
    pub(super) fn compare_strings(&mut self, one: Address, other: Address) -> i32 {
        let limit = self.optional(2).map_or(usize::MAX, usize::from);
        let [one, other] = [one, other].map(|address| self.take_string(address));
        let difference = |place| i32::from(bytes::byte(&one, place)) - i32::from(bytes::byte(&other, place));
        (0..=one.len()).take(limit).map(difference).find(|&difference| difference != 0).unwrap_or(0)
    }

    /// A negative length copies so many bytes, whatever they are.
    pub(super) fn copy_string(&mut self, target: Address, source: Address) -> Address {
        let mut text = self.take_string(source);
        match self.optional(2).map(signed) {
            Some(length @ ..0) => text = self.heap().read(source, length.unsigned_abs() as usize).to_vec(),
            Some(length) if text.len() >= length as usize => text.truncate(length as usize),
            _ => text.push(0),
        }
        self.charge(text.len() / 16);
        self.heap_mut().write(target, &text);
        target
    }

    pub(super) fn string_at(&mut self, string: Address, place: u16) -> u16 {
        let address = string.wrapping_add(place);
        let character = self.heap().word(address) & 0xFF;
        if let Some(replacement) = self.optional(2) {
            self.heap_mut().write(address, &[replacement as u8]);
        }
        character
    }

    /// A text may be followed by a translation, after a sign such as `%G` or `#F`.
    pub(super) fn first_language(&mut self, target: Address, source: Address) -> Address {
        let text = self.take_string(source);
        let is_sign = |pair: &[u8]| b"%#".contains(&pair[0]) && b"FGIJPS".contains(&pair[1]);
        let length = text.windows(2).position(is_sign).unwrap_or(text.len());
        self.heap_mut().set_string(target, &text[..length]);
        target
    }

    pub(super) fn far_text(&mut self) -> Address {
        let [resource, place, target] = self.arguments();
        let text = self.game.text(resource, place);
        self.charge(self.game.resource(crate::sci::game::Kind::Text, resource).len() / 8);
        self.heap_mut().set_string(target, text);
        target
    }

    /// In hexadecimal after a `$`.
    pub(super) fn read_number(&mut self, address: Address) -> u16 {
        let text = self.take_string(address);
        let text = text.trim_ascii_start();
        let (is_negative, text) = text.strip_prefix(b"-").map_or((false, text), |rest| (true, rest));
        let (base, text) = text.strip_prefix(b"$").map_or((10, text), |rest| (16, rest));
        let digits = text.iter().map_while(|&digit| char::from(digit).to_digit(base));
        let size = digits.fold(0, |size: u32, digit| size.wrapping_mul(base).wrapping_add(digit)) as u16;
        if is_negative { size.wrapping_neg() } else { size }
    }
}
