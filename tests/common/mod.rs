//! What the tests share: a player at a machine, and the corpus of real games.
#![allow(dead_code)]

mod corpus;
pub mod recording;
pub mod tour;

use agi_libretro::author::GameBuilder;
use agi_libretro::{Buttons, Game, Input, KeyEvent, Machine, NoticeKind, Settings};
pub use corpus::corpus;

pub const BACKSPACE: u16 = 8;
pub const TAB: u16 = 9;
pub const ENTER: u16 = 13;
pub const ESCAPE: u16 = 27;
pub const DELETE: u16 = 127;
pub const UP: u16 = 273;
pub const DOWN: u16 = 274;
pub const RIGHT: u16 = 275;
pub const LEFT: u16 = 276;
pub const F1: u16 = 282;
/// Save and restore, in nearly every game.
pub const F5: u16 = F1 + 4;
pub const F7: u16 = F1 + 6;
pub const F12: u16 = F1 + 11;

/// Where the flags and the items' rooms start in system RAM, after the variables.
const FLAGS_IN_RAM: usize = 0x100;
const ITEMS_IN_RAM: usize = 0x120;
/// The fields of a state's header that say where its Sierra save lies.
const ENVELOPE_OFFSET_AT: usize = 8;
const ENVELOPE_LENGTH_AT: usize = 12;
const SECTIONS_OFFSET_AT: usize = 24;
/// What comes before the blocks of a Sierra save.
const SAVE_DESCRIPTION_SIZE: usize = 31;

/// A real game, by its name in the corpus.
pub fn corpus_game(name: &str) -> Option<Game> {
    Some(Game::open(corpus()?.join(format!("games/{name}.zip"))).unwrap())
}

pub fn settings(options: &[(&str, &str)]) -> Settings {
    let mut settings = Settings::default();
    for (key, value) in options {
        settings.set(key, value).unwrap();
    }
    settings
}

pub fn build(builder: GameBuilder) -> Game {
    Game::from_files(builder.build().unwrap_or_else(|error| panic!("{error}"))).unwrap()
}

/// Someone playing a game, who remembers its notices.
pub struct Player {
    pub machine: Machine,
    /// Held from frame to frame, except for its keys.
    pub input: Input,
    pub notices: Vec<(NoticeKind, String)>,
}

impl Player {
    pub fn new(game: Game, options: &[(&str, &str)]) -> Self {
        Self { machine: Machine::new(game, &settings(options)), input: Input::default(), notices: Vec::new() }
    }

    /// With exact timing, where a cycle takes one frame unless the game sets a delay.
    pub fn exact(builder: GameBuilder) -> Self {
        Self::version(builder, "2.917")
    }

    pub fn version(builder: GameBuilder, version: &str) -> Self {
        Self::new(
            build(builder),
            &[("agi_timing", "exact"), ("agi_random_seed", "1"), ("agi_profile", version)],
        )
    }

    pub fn run(&mut self, frames: usize) -> &mut Self {
        for _ in 0..frames {
            self.machine.frame(&self.input);
            self.input.keys.clear();
            self.notices.extend(self.machine.notices().map(|notice| (notice.kind, notice.to_string())));
        }
        self
    }

    /// Presses a key for one frame, and releases it in the next.
    pub fn key(&mut self, code: u16) -> &mut Self {
        for down in [true, false] {
            self.input.keys.push(KeyEvent::new(code, down));
            self.run(1);
        }
        self
    }

    /// Types a character a frame.
    pub fn text(&mut self, text: &str) -> &mut Self {
        for character in text.chars() {
            self.input.keys.push(KeyEvent::typed(character));
            self.run(1);
        }
        self
    }

    pub fn command(&mut self, line: &str) -> &mut Self {
        self.text(line).key(ENTER)
    }

    /// Presses Enter for each of some message boxes.
    pub fn dismiss(&mut self, boxes: usize) -> &mut Self {
        for _ in 0..boxes {
            self.key(ENTER).run(6);
        }
        self
    }

    /// Presses the first pad's buttons for one frame, and releases them in the next.
    pub fn press(&mut self, buttons: Buttons) -> &mut Self {
        self.input.pads[0].buttons |= buttons;
        self.run(1);
        self.input.pads[0].buttons -= buttons;
        self.run(1)
    }

    pub fn var(&mut self, number: u8) -> u8 {
        self.machine.system_ram()[usize::from(number)]
    }

    pub fn set_var(&mut self, number: u8, value: u8) -> &mut Self {
        self.machine.system_ram()[usize::from(number)] = value;
        self
    }

    pub fn flag(&mut self, number: u8) -> bool {
        let byte = self.machine.system_ram()[FLAGS_IN_RAM + usize::from(number / 8)];
        byte & (0x80 >> (number % 8)) != 0
    }

    pub fn item_room(&mut self, item: u8) -> u8 {
        self.machine.system_ram()[ITEMS_IN_RAM + usize::from(item)]
    }

    pub fn shows(&self, text: &str) -> bool {
        self.machine.screen_text().contains(text)
    }

    /// The notices of one kind so far.
    pub fn heard(&self, kind: NoticeKind) -> Vec<&str> {
        let of_kind = self.notices.iter().filter(|(heard, _)| *heard == kind);
        of_kind.map(|(_, text)| text.as_str()).collect()
    }

    /// The EGA colour at a screen pixel.
    pub fn colour(&self, x: usize, y: usize) -> u8 {
        let pixel = self.machine.pixels()[y * Machine::WIDTH + x];
        EGA.iter().position(|&colour| colour == pixel).expect("an EGA colour") as u8
    }

    pub fn state(&mut self) -> Vec<u8> {
        state_of(&mut self.machine)
    }
}

pub fn state_of(machine: &mut Machine) -> Vec<u8> {
    let mut state = vec![0; machine.state_size()];
    machine.save_state(&mut state).unwrap();
    state
}

/// EGA's colours in RGB565.
pub const EGA: [u16; 16] = [
    0x0000, 0x0015, 0x0540, 0x0555, 0xA800, 0xA815, 0xAAA0, 0xAD55, 0x52AA, 0x52BF, 0x57EA, 0x57FF, 0xFAAA,
    0xFABF, 0xFFEA, 0xFFFF,
];

fn length_at(state: &[u8], at: usize) -> usize {
    u32::from_le_bytes(state[at..at + 4].try_into().unwrap()) as usize
}

/// Where the Sierra save lies in a state.
pub fn envelope_range(state: &[u8]) -> std::ops::Range<usize> {
    let start = length_at(state, ENVELOPE_OFFSET_AT);
    start..start + length_at(state, ENVELOPE_LENGTH_AT)
}

/// The bytes of one of a state's sections.
pub fn section<'a>(state: &'a [u8], tag: &[u8; 4]) -> &'a [u8] {
    let mut rest = &state[length_at(state, SECTIONS_OFFSET_AT)..];
    loop {
        let header = rest.split_off(..8).unwrap();
        let bytes = rest.split_off(..length_at(header, 4)).unwrap();
        if header.starts_with(tag) {
            return bytes;
        }
    }
}

/// The blocks of a Sierra save.
pub fn blocks(save: &[u8]) -> Vec<&[u8]> {
    let mut blocks = Vec::new();
    let mut rest = &save[SAVE_DESCRIPTION_SIZE..];
    while let [low, high, body @ ..] = rest {
        let length = u16::from_le_bytes([*low, *high]);
        let (block, after) = body.split_at(length.into());
        blocks.push(block);
        rest = after;
    }
    blocks
}

/// A picture of one colour, all of it open ground.
pub fn plain_picture(colour: u8) -> Vec<u8> {
    const SET_COLOUR: u8 = 0xF0;
    const FILL: u8 = 0xF8;
    const END: u8 = 0xFF;
    vec![SET_COLOUR, colour, FILL, 0, 0, END]
}

/// A view with one solid cel of 4 by 6 in each loop, in colours 1, 2, 3 and so on.
pub fn loops(count: u8) -> String {
    (1..=count).map(|colour| format!("loop\nbox 4 6 {colour}\n")).collect()
}

/// A game that shows black picture 0 with ego (view 0) at 50, 100, runs `once` in its first cycle,
/// and `always` in every cycle. The picture starts at the top of the screen.
pub fn stage(once: &str, always: &str) -> GameBuilder {
    let source = format!(
        "if (!f200) {{ set(f200); load.pic(v0); draw.pic(v0); show.pic(); load.view(0);
             animate.obj(ego); position(ego, 50, 100); set.view(ego, 0); v200 = 1; step.size(ego, v200);
             step.time(ego, v200); cycle.time(ego, v200); draw(ego); {once} }}
         {always}"
    );
    GameBuilder::new().logic(0, source).picture_bytes(0, plain_picture(0)).view(0, loops(4))
}
