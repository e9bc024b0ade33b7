//! `Format`, which is a small `sprintf`.

use super::interpreter::Interpreter;
use crate::sci::vm::heap::Address;

/// What a script could have room for.
const LONGEST: usize = 4096;

/// What lies between a `%` and its letter.
#[derive(Default)]
struct Field {
    /// `-` for the left, and `=` for the middle.
    side: Option<u8>,
    has_zeros: bool,
    width: usize,
}

impl Field {
    fn read(pattern: &mut &[u8]) -> Self {
        let mut field = Self::default();
        if let [side @ (b'-' | b'='), rest @ ..] = pattern {
            field.side = Some(*side);
            *pattern = rest;
        }
        field.has_zeros = pattern.starts_with(b"0");
        while let [digit @ b'0'..=b'9', rest @ ..] = pattern {
            field.width = (10 * field.width + usize::from(digit - b'0')).min(LONGEST);
            *pattern = rest;
        }
        field
    }

    fn write(&self, value: &[u8], out: &mut Vec<u8>) {
        let padding = self.width.saturating_sub(value.len());
        let before = match self.side {
            None => padding,
            Some(b'=') => padding / 2,
            Some(_) => 0,
        };
        out.extend(std::iter::repeat_n(if self.has_zeros { b'0' } else { b' ' }, before));
        out.extend(value);
        out.extend(std::iter::repeat_n(b' ', padding - before));
    }
}

impl Interpreter<'_> {
    pub(super) fn format(&mut self, target: Address) -> Address {
        let mut arguments = (1..=u16::MAX).map(|place| self.argument(place));
        let pattern = self.text_from(&mut arguments);
        let mut rest = &pattern[..];
        let mut out = Vec::new();
        while let Some(&character) = rest.split_off_first().filter(|_| out.len() < LONGEST) {
            if character != b'%' {
                out.push(character);
                continue;
            }
            let field = Field::read(&mut rest);
            let mut next = || arguments.next().unwrap_or(0);
            let value = match rest.split_off_first() {
                Some(b'd') => (next() as i16).to_string().into_bytes(),
                Some(b'u') => next().to_string().into_bytes(),
                Some(b'x') => format!("{:x}", next()).into_bytes(),
                Some(b'c') => Vec::from_iter(Some(next() as u8).filter(|&character| character != 0)),
                Some(b's') => self.text_from(&mut arguments),
                other => Vec::from_iter(other.copied()),
            };
            field.write(&value, &mut out);
        }
        self.charge(4 * pattern.len() + out.len());
        self.heap_mut().set_string(target, &out);
        target
    }
}
