//! Edits to a state of either format.
//!
//! The input is a byte that picks the state and how it is loaded, a byte that picks an [`Aim`], the moves,
//! and the edits.

use std::ops::Range;
use std::sync::LazyLock;

use agi_libretro::{Game, Origin, StateError};

use super::{EDIT_SIZE, PLAYED, TOUR, choose, machine, moves, number_at, patch, play, state_of};

/// The bits of the first byte. Those above them count through the format's states.
const IN_FORMAT_1: u8 = 1;
const AS_ROLLBACK: u8 = 2;
const SAMPLE_SHIFT: u8 = 2;

const HEADER_SIZE: usize = 32;
/// The header's fields for the size of the whole state, and for where the sections start.
const SIZE_AT: usize = 20;
const SECTIONS_AT: usize = 24;
/// A section starts with its tag and the length of its body.
const TAG_SIZE: usize = 4;
const SECTION_HEADER_SIZE: usize = 8;
/// Few edits to a state's frame are survived, and any one that is not would hide the others.
const MOST_EDITS_TO_THE_FRAME: usize = 2;

/// The tour as it was compiled for the states of format 1.
const RELEASED_TOUR: &[u8] = include_bytes!("../../formats/games/tour.zip");

/// The findings count on this order.
static FORMAT_1_STATES: LazyLock<[Vec<u8>; 6]> = LazyLock::new(|| {
    let compressed: [&[u8]; 6] = [
        include_bytes!("../../formats/v1/save-slots.state.zlib"),
        include_bytes!("../../formats/v1/nested-call.state.zlib"),
        include_bytes!("../../formats/v1/menu.state.zlib"),
        include_bytes!("../../formats/v1/string-prompt.state.zlib"),
        include_bytes!("../../formats/v1/panel-picker.state.zlib"),
        include_bytes!("../../formats/v1/slots.state.zlib"),
    ];
    compressed.map(|bytes| miniz_oxide::inflate::decompress_to_vec_zlib(bytes).unwrap())
});

/// Most of a state is pixels, so most edits are aimed elsewhere.
#[derive(Clone, Copy)]
enum Aim {
    Anywhere,
    /// The envelope, the variables and the dialog.
    Start,
    /// As far as the objects and the menus.
    Interpreter,
    /// The controls, the slots and the undo points.
    End,
    Header,
    /// Any byte of a section's tag or length.
    SectionHeaders,
    /// Two sections exchange tags, or one takes the other's.
    SectionTags,
    /// A section is cut short or lengthened, and the state's sizes are made to agree.
    SectionLengths,
}

/// The findings count on this order too.
const AIMS: [Aim; 8] = [
    Aim::Anywhere,
    Aim::Start,
    Aim::Interpreter,
    Aim::End,
    Aim::Header,
    Aim::SectionHeaders,
    Aim::SectionTags,
    Aim::SectionLengths,
];

struct Section {
    tag: Range<usize>,
    body: Range<usize>,
}

/// Of a state whose lengths are sound. Format 1 has none.
fn sections_of(state: &[u8]) -> Vec<Section> {
    let mut sections = Vec::new();
    let mut start = number_at(state, SECTIONS_AT);
    while start != 0 && start < state.len() {
        let tag = start..start + TAG_SIZE;
        let body_start = start + SECTION_HEADER_SIZE;
        let body = body_start..body_start + number_at(state, tag.end);
        start = body.end;
        sections.push(Section { tag, body });
    }
    sections
}

fn one_of<T>(all: &[T], choice: u8) -> &T {
    &all[usize::from(choice) % all.len()]
}

fn set_number(state: &mut [u8], at: usize, number: usize) {
    state[at..at + size_of::<u32>()].copy_from_slice(&(number as u32).to_le_bytes());
}

fn edit_section_headers(state: &mut [u8], edits: &[[u8; EDIT_SIZE]]) {
    let sections = sections_of(state);
    for &[section, offset, _, value] in edits {
        let start = one_of(&sections, section).tag.start;
        state[start + usize::from(offset) % SECTION_HEADER_SIZE] = value;
    }
}

fn edit_section_tags(state: &mut [u8], edits: &[[u8; EDIT_SIZE]]) {
    let sections = sections_of(state);
    for &[one, other, manner, _] in edits {
        let one = one_of(&sections, one);
        let other = one_of(&sections, other);
        let old_tag = state[one.tag.clone()].to_vec();
        state.copy_within(other.tag.clone(), one.tag.start);
        if manner % 2 == 0 {
            state[other.tag.clone()].copy_from_slice(&old_tag);
        }
    }
}

fn edit_section_lengths(state: &mut Vec<u8>, edits: &[[u8; EDIT_SIZE]]) {
    for &[section, low, high, filler] in edits {
        let sections = sections_of(state);
        let section = one_of(&sections, section);
        let mut body = state[section.body.clone()].to_vec();
        // From nothing to twice what it was.
        let length = usize::from(u16::from_le_bytes([low, high])) % (2 * body.len() + 1);
        body.resize(length, filler);
        state.splice(section.body.clone(), body);
        set_number(state, section.tag.end, length);
        let size = state.len();
        set_number(state, SIZE_AT, size);
    }
}

fn edit(state: &mut Vec<u8>, aim: Aim, edits: &[u8]) {
    let size = state.len();
    let (whole_edits, _) = edits.as_chunks::<EDIT_SIZE>();
    let few = &whole_edits[..whole_edits.len().min(MOST_EDITS_TO_THE_FRAME)];
    let has_sections = number_at(state, SECTIONS_AT) != 0;
    match aim {
        Aim::Anywhere => patch(state, edits),
        Aim::Start => patch(&mut state[..8192], edits),
        Aim::Interpreter => patch(&mut state[..32_768], edits),
        Aim::End => patch(&mut state[size - 70_000..], edits),
        Aim::SectionHeaders if has_sections => edit_section_headers(state, few),
        Aim::SectionTags if has_sections => edit_section_tags(state, few),
        Aim::SectionLengths if has_sections => edit_section_lengths(state, few),
        // In format 1, the header alone says where the parts lie.
        Aim::Header | Aim::SectionHeaders | Aim::SectionTags | Aim::SectionLengths => {
            patch(&mut state[..HEADER_SIZE], few.as_flattened())
        }
    }
}

/// Edits to a state. One that is refused must change nothing, and one that is accepted must play.
pub fn state(data: &[u8]) {
    state_refusal(data);
}

/// The same, for a test that wants to know why the state was refused.
pub fn state_refusal(data: &[u8]) -> Option<StateError> {
    let (choice, rest) = choose(data);
    let (aim, rest) = choose(rest);
    let (moves, edits) = moves(rest);
    let in_format_1 = choice & IN_FORMAT_1 != 0;
    let origin = if choice & AS_ROLLBACK != 0 { Origin::Rollback } else { Origin::Player };

    let samples: &[Vec<u8>] = if in_format_1 { &*FORMAT_1_STATES } else { &PLAYED.states };
    let mut state = one_of(samples, choice >> SAMPLE_SHIFT).clone();
    edit(&mut state, *one_of(&AIMS, aim), edits);

    let game =
        if in_format_1 { Game::from_zip(RELEASED_TOUR.to_vec()) } else { Game::from_files(TOUR.clone()) };
    let mut machine = machine(game.unwrap(), 0);
    let before = state_of(&mut machine);
    let refusal = machine.load_state(&state, origin).err();
    if refusal.is_some() {
        assert!(state_of(&mut machine) == before, "a refused state changed the game");
    }
    play(&mut machine, moves);
    refusal
}
