//! A story's place in save RAM, and the size of its pool in a state.

use crate::store::kept::Slots;
use crate::zmachine::file::{StoryFile, header};

/// A save takes about a tenth of dynamic memory, so that this holds all slots and some dozens of undo points.
const POOL_IN_MEMORIES: usize = 6;
const SMALLEST_POOL: usize = 96 * 1024;
const LARGEST_POOL: usize = 256 * 1024;

pub fn of_story(file: &StoryFile, ram: Box<[u8]>) -> Slots {
    let serial = &file.bytes[header::SERIAL..][..header::SERIAL_SIZE];
    let pool_size = (POOL_IN_MEMORIES * file.dynamic_size()).clamp(SMALLEST_POOL, LARGEST_POOL);
    Slots::new(file.hash, serial, &file.title, pool_size, ram)
}
