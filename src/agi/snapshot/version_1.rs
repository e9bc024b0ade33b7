//! Turning a state of format version 1, which release 1.0.0 wrote, into version 2.
//!
//! After the envelope's room came the bytes of one struct, and then twelve slots and three undo points.
//! The numbers here describe that release, so none of them follows from today's types or ever changes.

use std::ops::Range;

use zerocopy::IntoBytes;

use super::header::{HEADER_SIZE, StateHeader};
use crate::flat::U32;
use crate::store::sections::{SectionWriter, Tag, footprint};

const BODY_SIZE: usize = 118_973;

/// Where each section's bytes lay in the struct. A tag that comes again continues its section.
const BODY: [(&Tag, Range<usize>); 29] = [
    (b"RULE", 0..9),
    (b"MEMO", 9..553),
    (b"GLOB", 553..1818),
    (b"CYCL", 1818..2335),
    (b"EVNT", 2335..2529),
    (b"LINE", 2529..2661),
    (b"SENT", 2661..2749),
    (b"DLOG", 2749..2808),
    (b"SEQU", 2808..2843),
    (b"SYNT", 2843..2950),
    (b"OBJS", 2950..14_470),
    (b"LOAD", 14_470..17_038),
    (b"MENU", 17_038..18_317),
    (b"TRAC", 18_317..18_684),
    (b"SCEN", 18_684..77_060),
    (b"DISP", 77_060..112_072),
    (b"KEYS", 112_072..112_115),
    (b"PADS", 112_115..112_146),
    (b"ASKD", 112_146..112_150),
    (b"JOYS", 112_150..112_154),
    (b"WALK", 112_154..112_171),
    (b"MOUS", 112_171..112_185),
    (b"PANL", 112_185..112_268),
    (b"TOAS", 112_268..112_270),
    (b"ARRI", 112_272..112_274),
    (b"UNDO", 112_270..112_272),
    (b"UNDO", 112_274..112_321),
    (b"RCNT", 112_321..112_827),
    (b"MLOG", 112_827..BODY_SIZE),
];

/// Each with its number of places.
const SHELVES: [(&Tag, usize); 2] = [(b"SLOT", 12), (b"UPTS", 3)];
const PLACES: usize = 15;
/// The envelope's room and a place were both multiples of this, and differed by at most this.
const ROUNDING: usize = 16;

/// The room for the envelope and the size of a place, which depend on the game. A state's size gives both.
fn envelope_room_and_stride(state_size: usize) -> Option<(usize, usize)> {
    let both = state_size.checked_sub(HEADER_SIZE + BODY_SIZE)?;
    let room = both / ((1 + PLACES) * ROUNDING) * ROUNDING;
    let stride = [room, room + ROUNDING].into_iter().find(|stride| room + PLACES * stride == both)?;
    Some((room, stride))
}

fn append_section(state: &mut Vec<u8>, tag: Tag, body: &[u8]) {
    let start = state.len();
    state.resize(start + footprint(body.len()), 0);
    SectionWriter::new(&mut state[start..]).add(tag, body.len()).copy_from_slice(body);
}

/// `None` if no state of version 1 has the size that the header gives.
pub fn migrate(header: StateHeader, bytes: &[u8]) -> Option<Vec<u8>> {
    let bytes = bytes.get(..header.size.get() as usize)?;
    let (envelope_room, stride) = envelope_room_and_stride(bytes.len())?;
    let (start, rest) = bytes.split_at(HEADER_SIZE + envelope_room);
    let (body, mut shelves) = rest.split_at(BODY_SIZE);

    let mut state = start.to_vec();
    for pieces in BODY.chunk_by(|(tag, _), (next, _)| tag == next) {
        let (&tag, _) = pieces[0];
        let parts: Vec<_> = pieces.iter().map(|(_, range)| &body[range.clone()]).collect();
        append_section(&mut state, tag, &parts.concat());
    }
    for (&tag, places) in SHELVES {
        let shelf = shelves.split_off(..places * stride)?;
        append_section(&mut state, tag, &[U32::new(stride as u32).as_bytes(), shelf].concat());
    }

    let header = StateHeader {
        version: U32::new(2),
        size: U32::new(state.len() as u32),
        sections_offset: U32::new(start.len() as u32),
        ..header
    };
    state[..HEADER_SIZE].copy_from_slice(header.as_bytes());
    Some(state)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_holds_each_byte_of_the_struct_once() {
        let mut bytes: Vec<_> = BODY.into_iter().flat_map(|(_, range)| range).collect();
        bytes.sort_unstable();
        assert!(bytes.into_iter().eq(0..BODY_SIZE));
    }

    #[test]
    fn the_size_of_a_state_gives_the_layout_for_any_length_of_save() {
        for longest_save in 2000..20_000usize {
            let room = longest_save.next_multiple_of(16);
            let stride = (6 + longest_save).next_multiple_of(16);
            let size = 32 + room + 118_973 + 15 * stride;
            assert_eq!(envelope_room_and_stride(size), Some((room, stride)));
            assert_eq!(envelope_room_and_stride(size + 1), None);
        }
    }
}
