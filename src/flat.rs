//! Building blocks for state that is its own byte image: no pointers, no padding, little-endian.

use std::fmt;
use std::ops::{Deref, DerefMut};

pub use zerocopy::little_endian::{I16, I32, U16, U32};
use zerocopy::{FromBytes, FromZeros, Immutable, IntoBytes, KnownLayout, Unaligned};

/// Declares structs and enums whose bytes are checked when a state is loaded. Each variant states its
/// number, since states hold it.
macro_rules! flat {
    ($(#[$meta:meta])* $vis:vis struct $name:ident $body:tt $($rest:tt)*) => {
        $(#[$meta])*
        #[derive(zerocopy::FromZeros, zerocopy::IntoBytes, zerocopy::Immutable, zerocopy::Unaligned)]
        #[derive(zerocopy::KnownLayout, Clone, Copy)]
        #[repr(C)]
        $vis struct $name $body
        $crate::flat::flat!($($rest)*);
    };
    ($(#[$meta:meta])* $vis:vis enum $name:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $number:tt,)*
    } $($rest:tt)*) => {
        $(#[$meta])*
        #[derive(zerocopy::FromZeros, zerocopy::IntoBytes, zerocopy::Immutable, zerocopy::Unaligned)]
        #[derive(zerocopy::KnownLayout, Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(u8)]
        $vis enum $name {
            $($(#[$variant_meta])* $variant = $number,)*
        }
        $crate::flat::flat!($($rest)*);
    };
    () => {};
}

/// Declares structs that any bytes can fill, such as those that a save file holds.
macro_rules! plain {
    ($($(#[$meta:meta])* $vis:vis struct $name:ident $body:tt)*) => {$(
        $(#[$meta])*
        #[derive(zerocopy::FromBytes, zerocopy::IntoBytes, zerocopy::Immutable, zerocopy::Unaligned)]
        #[derive(zerocopy::KnownLayout, Clone, Copy)]
        #[repr(C)]
        $vis struct $name $body
    )*};
}

/// Asserts at compile time each struct's size and its fields' offsets, which players' files depend on.
///
/// A struct that is a whole section of a state may grow at its end. No other number may change.
macro_rules! offsets {
    ($($name:ident[$size:literal] { $($field:ident: $offset:literal),* $(,)? })*) => {$(
        const _: () = {
            assert!(size_of::<$name>() == $size);
            $(assert!(std::mem::offset_of!($name, $field) == $offset);)*
        };
    )*};
}

pub(crate) use {flat, offsets, plain};

/// A truth value as Sierra's saves hold it, in 16 bits.
#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable, Unaligned)]
#[repr(transparent)]
pub struct Switch(U16);

impl Switch {
    pub fn is_on(self) -> bool {
        self.0 != 0
    }

    pub fn set(&mut self, on: bool) {
        self.0 = u16::from(on).into();
    }
}

/// Up to `N` items. Unused places are zero, so that equal lists have equal bytes.
#[derive(Clone, Copy, FromZeros, IntoBytes, Immutable, Unaligned, KnownLayout)]
#[repr(C)]
pub struct List<T, const N: usize> {
    length: U16,
    items: [T; N],
}

/// A line of text, in a game's own code page.
pub type Line = List<u8, 40>;

impl<T: FromZeros, const N: usize> List<T, N> {
    pub fn new() -> Self {
        Self::new_zeroed()
    }

    /// False if the list is full.
    pub fn push(&mut self, item: T) -> bool {
        let Some(place) = self.items.get_mut(usize::from(self.length)) else { return false };
        *place = item;
        self.length += 1;
        true
    }

    pub fn pop(&mut self) -> Option<T> {
        let last = std::mem::replace(self.last_mut()?, T::new_zeroed());
        self.length -= 1;
        Some(last)
    }

    pub fn pop_front(&mut self) -> Option<T> {
        if !self.is_empty() {
            self.rotate_left(1);
        }
        self.pop()
    }

    pub fn truncate(&mut self, length: usize) {
        while self.len() > length {
            self.pop();
        }
    }

    pub fn clear(&mut self) {
        self.truncate(0);
    }

    /// Replaces the contents with as many of `items` as fit.
    pub fn assign(&mut self, items: impl IntoIterator<Item = T>) {
        self.clear();
        self.extend(items);
    }

    /// Adds as many of `items` as fit.
    pub fn extend(&mut self, items: impl IntoIterator<Item = T>) {
        for item in items {
            self.push(item);
        }
    }

    pub fn is_valid(&self) -> bool {
        usize::from(self.length) <= N
    }
}

impl<T, const N: usize> Deref for List<T, N> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items[..usize::from(self.length).min(N)]
    }
}

impl<T, const N: usize> DerefMut for List<T, N> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[..usize::from(self.length).min(N)]
    }
}

/// A set of the numbers below 8 `N`. Number 0 is the top bit of the first byte, as for Sierra's flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, FromBytes, IntoBytes, Immutable, Unaligned)]
#[repr(transparent)]
pub struct Bits<const N: usize>([u8; N]);

impl<const N: usize> Default for Bits<N> {
    fn default() -> Self {
        Self([0; N])
    }
}

impl<const N: usize> Bits<N> {
    /// A number's bit within its byte.
    fn mask(number: usize) -> u8 {
        0x80 >> (number % 8)
    }

    pub fn get(&self, number: impl Into<usize>) -> bool {
        let number = number.into();
        self.0.get(number / 8).is_some_and(|byte| byte & Self::mask(number) != 0)
    }

    pub fn put(&mut self, number: impl Into<usize>, on: bool) {
        let number = number.into();
        if let Some(byte) = self.0.get_mut(number / 8) {
            let bit = Self::mask(number);
            *byte = if on { *byte | bit } else { *byte & !bit };
        }
    }

    pub fn set(&mut self, number: impl Into<usize>) {
        self.put(number, true);
    }

    pub fn reset(&mut self, number: impl Into<usize>) {
        self.put(number, false);
    }

    pub fn clear(&mut self) {
        self.0 = [0; N];
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [0; N]
    }

    pub fn intersection(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & other.0[at]))
    }

    pub fn difference(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & !other.0[at]))
    }

    /// In order.
    pub fn numbers(self) -> impl Iterator<Item = usize> {
        // Most sets are empty in most frames.
        let end = if self.is_empty() { 0 } else { 8 * N };
        (0..end).filter(move |&number| self.get(number))
    }
}

/// Lets `write!` fill a list without allocating. What does not fit is dropped.
impl<const N: usize> fmt::Write for List<u8, N> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.extend(text.bytes());
        Ok(())
    }
}

/// ASCII text from `format_args!`, without allocating.
pub fn ascii<const N: usize>(text: fmt::Arguments) -> List<u8, N> {
    let mut list = List::new();
    let _ = fmt::write(&mut list, text);
    list
}

/// A zeroed value, made in place because it is too large for a small stack.
pub fn boxed<T: FromZeros>() -> Box<T> {
    T::new_box_zeroed().unwrap_or_else(|_| std::alloc::handle_alloc_error(std::alloc::Layout::new::<T>()))
}

/// For large values. On 32-bit ARM, glibc's `memcmp` takes more than twice the instructions of this.
#[inline]
pub fn same_bytes<T: IntoBytes + Immutable + ?Sized>(one: &T, other: &T) -> bool {
    let one = one.as_bytes();
    let other = other.as_bytes();
    if cfg!(target_arch = "arm") { same_words(one, other) } else { one == other }
}

fn same_words(one: &[u8], other: &[u8]) -> bool {
    const WORD: usize = size_of::<u32>();
    /// Compared with no branch inside it.
    const BLOCK: usize = 16 * WORD;
    let is_same = |(block, other_block): (&[u8; BLOCK], &[u8; BLOCK])| {
        let (words, _) = block.as_chunks::<WORD>();
        let (other_words, _) = other_block.as_chunks::<WORD>();
        let mut differing_bits = 0;
        for (&word, &other_word) in words.iter().zip(other_words) {
            differing_bits |= u32::from_ne_bytes(word) ^ u32::from_ne_bytes(other_word);
        }
        differing_bits == 0
    };
    let (blocks, rest) = one.as_chunks::<BLOCK>();
    let (other_blocks, other_rest) = other.as_chunks::<BLOCK>();
    one.len() == other.len() && blocks.iter().zip(other_blocks).all(is_same) && rest == other_rest
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_change_to_any_byte_makes_words_differ() {
        let bytes = [7; 150];
        assert!(super::same_words(&bytes, &bytes) && !super::same_words(&bytes[..64], &bytes[..128]));
        for at in 0..bytes.len() {
            let mut changed = bytes;
            changed[at] = 8;
            assert!(!super::same_words(&bytes, &changed), "{at}");
        }
    }
}
