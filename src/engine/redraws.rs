//! Telling text that a game draws in every cycle from text that it has just begun to show.

/// More than a screen has rows.
const MAX_TEXTS: usize = 48;

/// What was drawn in this cycle and the last. Only narration reads it, so it is no part of a state.
pub struct Redraws {
    last_cycle: Vec<u32>,
    this_cycle: Vec<u32>,
}

impl Default for Redraws {
    fn default() -> Self {
        Self { last_cycle: Vec::with_capacity(MAX_TEXTS), this_cycle: Vec::with_capacity(MAX_TEXTS) }
    }
}

impl Redraws {
    pub fn end_cycle(&mut self) {
        std::mem::swap(&mut self.last_cycle, &mut self.this_cycle);
        self.this_cycle.clear();
    }

    /// Notes a text, and says whether the last cycle drew the same wording there.
    pub fn note(&mut self, row: u8, column: u8, text: impl Iterator<Item = u8>) -> bool {
        let hash = wording(text) ^ u32::from_le_bytes([row, column, 0, 0]);
        if self.this_cycle.len() < MAX_TEXTS {
            self.this_cycle.push(hash);
        }
        self.last_cycle.contains(&hash)
    }
}

/// A hash of all but the digits and spaces, so that a clock or a counter keeps one.
pub fn wording(text: impl Iterator<Item = u8>) -> u32 {
    const FNV_BASIS: u32 = 0x811C_9DC5;
    const FNV_PRIME: u32 = 0x0100_0193;
    let kept = text.filter(|&byte| byte != b' ' && !byte.is_ascii_digit());
    kept.fold(FNV_BASIS, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(FNV_PRIME))
}
