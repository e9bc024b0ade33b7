//! The computer that a game's files were made for.

use super::iigs_sound::IigsSound;
use super::items::Items;
use super::kind::Kind;
use super::layout::ContainerLayout;
use super::payload::Payloads;
use super::survey::Survey;
use crate::files::folder::Folder;
use crate::files::name::extension;

/// Of the program that comes with an Apple IIgs game, such as `KQ.SYS16`.
const IIGS_PROGRAM_EXTENSION: &str = "SYS16";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Platform {
    /// And those whose files cannot be told from a PC's, or need not be.
    Pc,
    Amiga,
    AppleIigs,
}

impl Platform {
    pub(super) fn of(
        folder: &Folder,
        layout: &ContainerLayout,
        items: Option<&Items>,
        payloads: &Payloads,
        survey: &Survey,
    ) -> Self {
        let has_iigs_program = folder.names().any(|name| extension(name) == IIGS_PROGRAM_EXTENSION);
        if layout.is_amiga() || items.is_some_and(|items| items.padded) {
            Self::Amiga
        } else if has_iigs_program || most_sounds_are_the_iigs(payloads, survey) {
            Self::AppleIigs
        } else {
            Self::Pc
        }
    }

    /// Its name, unless it is the usual one.
    pub fn label(self) -> Option<&'static str> {
        match self {
            Self::Pc => None,
            Self::Amiga => Some("Amiga"),
            Self::AppleIigs => Some("Apple IIgs"),
        }
    }
}

/// A damaged sound may start as the IIgs's do, so one that no logic plays must also end as they do.
fn most_sounds_are_the_iigs(payloads: &Payloads, survey: &Survey) -> bool {
    let is_the_iigs = |&number: &u8| {
        let Some(sound) = payloads.get(Kind::Sound, number) else { return false };
        IigsSound::parse(&sound.bytes).is_some()
            && (survey.plays(number) || IigsSound::is_whole(&sound.bytes))
    };
    2 * (0..=u8::MAX).filter(is_the_iigs).count() > payloads.of_kind(Kind::Sound).count()
}
