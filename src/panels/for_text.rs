//! The panels over a text adventure. Its own text is the message log, and it keeps its own undo points, so
//! their sections are left out of a state.

use zerocopy::IntoBytes;

use super::set::Panels;
use super::state::PanelsState;
use crate::flat::Line;
use crate::store::sections::{Section, SectionWriter, Sectioned, Sections, footprint};

const fn is_kept(section: &Section) -> bool {
    !matches!(&section.tag, b"MLOG" | b"UNDO")
}

impl Panels {
    /// The bytes that they take in a save state.
    pub const TEXT_FOOTPRINT: usize = {
        let mut size = 0;
        let mut place = 0;
        while place < PanelsState::SECTIONS.len() {
            let section = &PanelsState::SECTIONS[place];
            if is_kept(section) {
                size += footprint(section.bytes.end - section.bytes.start);
            }
            place += 1;
        }
        size
    };

    pub fn for_text() -> Self {
        Self { is_for_text: true, ..Self::new(0) }
    }

    pub fn write_text_sections(&self, writer: &mut SectionWriter) {
        for section in PanelsState::SECTIONS.iter().filter(|section| is_kept(section)) {
            let bytes = &self.state.as_bytes()[section.bytes.clone()];
            writer.add(section.tag, bytes.len()).copy_from_slice(bytes);
        }
    }

    /// Whether [`load_sections`](Self::load_sections) would take some.
    pub fn can_load(&mut self, sections: &mut Sections) -> bool {
        let has_shelves = sections.find(*b"UPTS").or(sections.find(*b"OFFR")).is_some();
        !has_shelves && self.staging.assemble(sections).is_ok_and(|state| state.is_valid())
    }

    /// For the picker's recent commands, unless it is too long for that list.
    pub fn remember_command(&mut self, command: &[u8]) {
        let mut line = Line::new();
        if command.iter().all(|&byte| line.push(byte)) {
            self.state.note_command(command);
        }
    }
}
