//! The chunks that the core adds to a Quetzal save. Other interpreters pass them over.

use zerocopy::{FromBytes, IntoBytes, TryFromBytes};

use crate::flat::{U16, flat, offsets, plain};
use crate::zmachine::bearings::Bearings;
use crate::zmachine::display::transcript::Transcript;
use crate::zmachine::display::window::Window;
use crate::zmachine::file::iff::{self, ChunkId};
use crate::zmachine::party::members::{Party, SEATS, Seat};
use crate::zmachine::vm::{Request, Vm, quetzal, runs};

/// Quetzal's own, for a note: here the status line's parts, with [`LABEL_GAP`] between them.
const LABEL: &ChunkId = b"ANNO";
const LABEL_GAP: &str = "  ";
const STANDING: &ChunkId = b"LRst";
const PARTY: &ChunkId = b"LRpt";
const SCREENS: [&ChunkId; SEATS] = [b"LRs1", b"LRs2", b"LRs3", b"LRs4"];

flat! {
    pub struct Standing {
        /// What the machine waits in. Only a save that the story has asked for is one that others can restore.
        pub request: Request,
        pub bearings: Bearings,
        pub active: u8,
    }
}

plain! {
    /// It is followed by the end of the transcript, and then by the rest of the window.
    struct ScreenHead {
        recap_size: U16,
    }
}

offsets! {
    Standing[14] { request: 0, bearings: 9, active: 13 }
}

/// A player's screen as it was.
pub struct KeptScreen<'a> {
    pub recap: Transcript,
    pub top: &'a [u8],
}

pub fn add_label(save: &mut Vec<u8>, headline: &[String]) {
    iff::add_chunk(save, LABEL, headline.join(LABEL_GAP).as_bytes());
}

pub fn add_standing(save: &mut Vec<u8>, standing: &Standing) {
    iff::add_chunk(save, STANDING, standing.as_bytes());
}

/// With the last paragraph of the lower window, and as many before it in this room as fit in some bytes.
pub fn add_screen(save: &mut Vec<u8>, seat: Seat, window: &Window, most: usize) {
    const LONGEST_PROMPT: usize = 400;
    let lower = &window.lower;
    let prompt = lower.paragraph_start(lower.end()).max(lower.end().saturating_sub(LONGEST_PROMPT));
    let earliest = lower.end().saturating_sub(most).max(lower.marks.erased.max(lower.marks.arrival).into());
    let start = (earliest..prompt).find(|&at| lower.paragraph_start(at) == at).unwrap_or(prompt);
    let recap = &lower.used()[start..];
    let head = ScreenHead { recap_size: U16::new(recap.len() as u16) };
    iff::add_chunk(save, SCREENS[seat], &[head.as_bytes(), recap, &window.pack_top()].concat());
}

pub fn add_party(save: &mut Vec<u8>, party: &Party) {
    iff::add_chunk(save, PARTY, &runs::pack(party.as_bytes(), &[0; size_of::<Party>()]));
}

pub fn standing(save: &[u8]) -> Option<Standing> {
    let (standing, _) = Standing::try_read_from_prefix(quetzal::chunk(save, STANDING)?).ok()?;
    Some(standing).filter(|standing| usize::from(standing.active) < SEATS)
}

pub fn screen(save: &[u8], seat: Seat) -> Option<KeptScreen<'_>> {
    let (head, rest) = ScreenHead::read_from_prefix(quetzal::chunk(save, SCREENS[seat])?).ok()?;
    let (recap, top) = rest.split_at_checked(head.recap_size.into())?;
    Some(KeptScreen { recap: Transcript::holding(recap), top })
}

pub fn party(save: &[u8], vm: &Vm) -> Option<Party> {
    let bytes = runs::unpack(quetzal::chunk(save, PARTY)?, &[0; size_of::<Party>()])?;
    Party::try_read_from_bytes(&bytes).ok().filter(|party| party.is_valid(vm))
}

/// The place first. Empty for another interpreter's save that has no note.
pub fn headline(save: &[u8]) -> Vec<String> {
    const LONGEST: usize = 160;
    let label = quetzal::chunk(save, LABEL).unwrap_or_default();
    let label = String::from_utf8_lossy(&label[..label.len().min(LONGEST)]).replace(char::is_control, " ");
    label.split(LABEL_GAP).map(str::trim).filter(|part| !part.is_empty()).map(String::from).collect()
}

/// What a list calls a save.
pub fn description(save: &[u8]) -> String {
    let headline = headline(save);
    if headline.is_empty() { "A saved game".into() } else { headline.join(", ") }
}
