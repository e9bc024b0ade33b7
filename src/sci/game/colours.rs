//! SCI1.1's palettes, which are resources of their own or parts of views and pictures.

use super::bytes::{self, byte, size};

/// Red, green and blue, of eight bits.
pub type Rgb = [u8; 3];

#[derive(Clone, Copy)]
pub struct Colours<'a>(pub &'a [u8]);

impl<'a> Colours<'a> {
    /// Those that are in use, each with its number.
    pub fn used(self) -> impl Iterator<Item = (u8, Rgb)> + 'a {
        const FIRST_NUMBER: usize = 25;
        const COUNT: usize = 29;
        const LACKS_FLAGS: usize = 32;
        const ENTRIES: usize = 37;
        let flag_size = usize::from(byte(self.0, LACKS_FLAGS) == 0);
        let entries = bytes::tail(self.0, ENTRIES).chunks_exact(flag_size + size_of::<Rgb>());
        let numbered = (byte(self.0, FIRST_NUMBER)..=u8::MAX).zip(entries).take(size(self.0, COUNT));
        numbered.filter_map(move |(number, entry)| {
            let (flag, &rgb) = entry.split_last_chunk()?;
            (flag != [0]).then_some((number, rgb))
        })
    }
}
