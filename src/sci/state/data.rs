//! The interpreter's data that a saved game holds. The picture and the call stack are not among it: a game
//! draws its room again as it is sent `replay`.

use zerocopy::FromZeros;

use super::menus::Menus;
use crate::flat::{List, U16, flat, offsets};
use crate::sci::game::message::Subject;
use crate::sci::game::{Game, Kind, colours::Colours};
use crate::sci::graphics::bands::Bands;
use crate::sci::graphics::cursor::Cursor;
use crate::sci::graphics::palette::Palette;
use crate::sci::graphics::picture;
use crate::sci::graphics::ports::Ports;
use crate::sci::graphics::text::TextCodes;
use crate::sci::sound::playlist::{FULL_VOLUME, Playlist};
use crate::sci::vm::memory::Memory;
use crate::store::sections::{Need, Section, Sectioned, section};

const SCI0_VOLUME: u8 = 12;
pub const SYSTEM_PALETTE: u16 = 999;

flat! {
    pub struct MessageName {
        pub module: U16,
        pub subject: Subject,
    }

    /// The next message to read, on top of those to go on with after the ones that they refer to.
    pub struct MessageTrail {
        pub names: List<MessageName, 6>,
    }

    pub struct Messages {
        pub trail: MessageTrail,
        pub pushed: List<MessageTrail, 6>,
        pub last: MessageName,
    }

    /// The second group stands for the first.
    pub struct Synonyms {
        pub pairs: List<[U16; 2], 128>,
    }

    /// The picture that was last drawn afresh, which the core shows of a save and on its map.
    pub struct Backdrop {
        pub picture: U16,
        pub palette: U16,
    }

    pub struct Data {
        pub memory: Memory,
        pub ports: Ports,
        pub bands: Bands,
        pub palette: Palette,
        pub cursor: Cursor,
        pub codes: TextCodes,
        pub menus: Menus,
        pub synonyms: Synonyms,
        pub messages: Messages,
        pub playlist: Playlist,
        pub backdrop: Backdrop,
    }
}

offsets! {
    MessageName[6] { module: 0, subject: 2 }
    MessageTrail[38] { names: 0 }
    Messages[274] { trail: 0, pushed: 38, last: 268 }
    Synonyms[514] { pairs: 0 }
    Backdrop[4] { picture: 0, palette: 2 }
}

impl Sectioned for Data {
    const SECTIONS: &[Section] = &[
        section!(b"MEMO", Data.memory, Need::Required),
        section!(b"PORT", Data.ports, Need::Required),
        section!(b"BAND", Data.bands, Need::Required),
        section!(b"PALT", Data.palette, Need::Required),
        section!(b"CURS", Data.cursor, Need::Required),
        section!(b"CODE", Data.codes, Need::Required),
        section!(b"MENU", Data.menus, Need::Required),
        section!(b"SYNO", Data.synonyms, Need::Required),
        section!(b"MESG", Data.messages, Need::Required),
        section!(b"SONG", Data.playlist, Need::Required),
        section!(b"BACK", Data.backdrop, Need::Required),
    ];
}

impl Synonyms {
    pub fn replace(&self, group: u16) -> u16 {
        self.pairs.iter().find(|[replaced, _]| *replaced == group).map_or(group, |[_, other]| other.get())
    }
}

impl Data {
    /// As the interpreter starts.
    pub fn reset(&mut self, game: &Game) {
        self.zero();
        self.ports = Ports::new(picture::white(game.version));
        self.palette = Palette::new();
        self.palette.insert(Colours(game.resource(Kind::Palette, SYSTEM_PALETTE)));
        self.bands = Bands::first(game.version);
        self.playlist.volume = if game.is_sci0() { SCI0_VOLUME } else { FULL_VOLUME };
    }
}
