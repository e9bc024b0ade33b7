//! The fan extensions, and how a game's own logic and resources give them away.

use super::kind::Kind;
use super::payload::Payloads;
use super::picture::is_raw_picture;
use super::survey::Survey;
use super::view::{MANY_COLOURS_MARK, ViewFormat, ViewResource};

bitflags::bitflags! {
    /// The patches that fans made to Sierra's interpreter.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Extensions: u8 {
        const MOUSE = 1;
        const PALETTES = 2;
        const PICTURES_256 = 4;
        const VIEWS_256 = 8;
    }
}

impl Extensions {
    /// The names that their authors gave them.
    pub fn labels(self) -> impl Iterator<Item = &'static str> {
        let labels = [
            (Self::MOUSE, "AGI Mouse"),
            (Self::PALETTES, "AGIPAL"),
            (Self::PICTURES_256, "AGI256"),
            (Self::VIEWS_256, "AGI256-2"),
        ];
        labels.into_iter().filter(move |&(extension, _)| self.contains(extension)).map(|(_, label)| label)
    }

    pub(super) fn detect(payloads: &Payloads, survey: &Survey) -> Self {
        let raw_pictures = payloads.of_kind(Kind::Picture).any(|picture| is_raw_picture(&picture.bytes));
        let many_colours = payloads.of_kind(Kind::View).any(|view| has_many_colours(&view.bytes));
        let mut found = Self::empty();
        found.set(Self::MOUSE, survey.polls_mouse());
        found.set(Self::PALETTES, survey.asks_for_palettes);
        found.set(Self::PICTURES_256, raw_pictures && survey.may_draw_raw_pictures());
        found.set(Self::VIEWS_256, many_colours);
        found
    }
}

/// A damaged view may start with any two bytes, so the mark alone is not enough.
fn has_many_colours(view: &[u8]) -> bool {
    let format = ViewFormat { many_colours: true, ..ViewFormat::default() };
    view.starts_with(&MANY_COLOURS_MARK) && ViewResource::new(view, format).is_whole()
}
