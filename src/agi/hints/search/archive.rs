//! Keeping thousands of states in little room: as pages, of which each different one is stored once. The
//! screen is left out, since no logic reads it.

use std::mem::offset_of;
use std::ops::Range;

use zerocopy::{IntoBytes, TryFromBytes};

use crate::agi::hints::digest::{Table, digest};
use crate::agi::state::State;
use crate::screen::cells::Screen;

const PAGE_SIZE: usize = 256;
const SCREEN_START: usize = offset_of!(State, display.screen);
const KEPT: [Range<usize>; 2] = [0..SCREEN_START, SCREEN_START + size_of::<Screen>()..size_of::<State>()];
/// Pages are allocated so many at a time, so that growing copies nothing.
const SHELF: usize = 1024;

/// The numbers of a state's pages.
pub struct Archived(Box<[u32]>);

pub struct Archive {
    shelves: Vec<Vec<[u8; PAGE_SIZE]>>,
    numbers: Table,
    /// The state that was last kept or fetched, and its pages.
    bytes: Box<[u8]>,
    current: Vec<Option<u32>>,
    size: usize,
}

fn pages() -> impl Iterator<Item = Range<usize>> {
    let pages_of =
        |part: Range<usize>| part.clone().step_by(PAGE_SIZE).map(move |at| at..part.end.min(at + PAGE_SIZE));
    KEPT.into_iter().flat_map(pages_of)
}

impl Archive {
    pub fn new(first: &State) -> Self {
        let current = vec![None; pages().count()];
        Self {
            shelves: Vec::new(),
            numbers: Table::default(),
            bytes: first.as_bytes().into(),
            current,
            size: 0,
        }
    }

    /// In bytes.
    pub fn size(&self) -> usize {
        self.size
    }

    fn number_of(&mut self, bytes: &[u8]) -> u32 {
        let mut page = [0; PAGE_SIZE];
        page[..bytes.len()].copy_from_slice(bytes);
        let key = digest(page);
        if let Some(number) = self.numbers.get(key) {
            return number;
        }
        if self.shelves.last().is_none_or(|shelf| shelf.len() == SHELF) {
            self.shelves.push(Vec::with_capacity(SHELF));
            self.size += SHELF * PAGE_SIZE;
        }
        let last = self.shelves.len() - 1;
        let number = (last * SHELF + self.shelves[last].len()) as u32;
        self.shelves[last].push(page);
        self.numbers.set(key, number);
        number
    }

    pub fn keep(&mut self, state: &State) -> Archived {
        let mut numbers = Vec::with_capacity(self.current.len());
        for (place, range) in pages().enumerate() {
            let page = &state.as_bytes()[range.clone()];
            let unchanged = self.current[place].filter(|_| *page == self.bytes[range.clone()]);
            let number = unchanged.unwrap_or_else(|| self.number_of(page));
            if unchanged.is_none() {
                self.bytes[range].copy_from_slice(page);
                self.current[place] = Some(number);
            }
            numbers.push(number);
        }
        self.size += size_of_val(&numbers[..]);
        Archived(numbers.into())
    }

    pub fn fetch(&mut self, Archived(numbers): &Archived) -> Option<&State> {
        for ((range, &number), current) in pages().zip(numbers).zip(&mut self.current) {
            if current.replace(number) != Some(number) {
                let page = &self.shelves[number as usize / SHELF][number as usize % SHELF];
                self.bytes[range.clone()].copy_from_slice(&page[..range.len()]);
            }
        }
        State::try_ref_from_bytes(&self.bytes).ok()
    }
}
