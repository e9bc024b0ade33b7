//! Playing a test's game.

use agi_libretro::sci::script::{Hands, Moment, Script};
use agi_libretro::sci::{Game, Input, Machine, Settings};
use agi_libretro::{NoticeKind, Origin};

use crate::studio::{self, Generation, Studio};

/// The parlour's globals.
pub const COMMANDS: usize = 21;
pub const RESTORES: usize = 22;
pub const SAVE_RESULT: usize = 23;
pub const WAS_RESTARTED: usize = 25;
/// The parlour's first picture has come in by then.
pub const SETTLED: &str = "wait 40";

pub struct Sofa {
    pub machine: Machine,
    pub hands: Hands,
    /// Every notice so far.
    pub notices: Vec<(NoticeKind, String)>,
    /// The left channel, since the last call of [`play`](Self::play) began.
    pub sound: Vec<i16>,
}

pub fn open(studio: &Studio) -> Game {
    Game::from_files(studio.files()).unwrap()
}

/// A game that runs some code and then waits, with classes and objects to work on.
pub fn game_of(generation: Generation, declarations: &str, code: &str) -> Studio {
    let classes = "(class Object - ()) (class Event - (type 0 message 0 modifiers 0 x 0 y 0 claimed 0))";
    let game = format!("(object Test Object () (play {code} (while 1 (Wait 1))))");
    Studio::new(generation, &[&format!("{classes} {game} (object event Event ()) {declarations}")])
}

/// It has played for three frames.
pub fn ran(generation: Generation, declarations: &str, code: &str) -> Sofa {
    let mut sofa = Sofa::new(&game_of(generation, declarations, code));
    sofa.play("wait 3");
    sofa
}

pub fn rgb565([red, green, blue]: [u8; 3]) -> u16 {
    u16::from(red >> 3) << 11 | u16::from(green >> 2) << 5 | u16::from(blue >> 3)
}

impl Sofa {
    pub fn new(studio: &Studio) -> Self {
        Self::of(open(studio), &[])
    }

    pub fn of(game: Game, options: &[(&str, &str)]) -> Self {
        let mut settings = Settings::default();
        for (key, value) in options {
            settings.set(key, value).unwrap();
        }
        Self {
            machine: Machine::new(game, &settings),
            hands: Hands::Keyboard,
            notices: Vec::new(),
            sound: Vec::new(),
        }
    }

    pub fn parlour(generation: Generation) -> Self {
        let mut sofa = Self::new(&studio::parlour(generation));
        sofa.play(SETTLED);
        sofa
    }

    /// Another run of a game, with this one's save RAM.
    pub fn next_day(&mut self, game: Game) -> Self {
        let mut sofa = Self::of(game, &[]);
        sofa.machine.save_ram().copy_from_slice(self.machine.save_ram());
        sofa
    }

    /// A script, with semicolons between its lines.
    #[track_caller]
    pub fn play(&mut self, script: &str) -> &mut Self {
        self.sound.clear();
        let lines = Script::parse(script.replace(';', "\n").as_bytes()).unwrap();
        let played = lines.play(&mut self.machine, self.hands, |moment, machine| {
            if let Moment::Frame(_) = moment {
                self.notices.extend(machine.notices().map(|notice| (notice.kind, notice.to_string())));
                self.sound.extend(machine.samples().iter().step_by(2));
            }
        });
        assert!(played.is_ok(), "{played:?} in {script:?}, after {:?}", self.notices);
        self.machine.paint();
        self
    }

    pub fn frame(&mut self, input: &Input) -> &mut Self {
        self.machine.frame(input);
        self
    }

    pub fn globals<const COUNT: usize>(&mut self, first: usize) -> [i16; COUNT] {
        let (words, _) = self.machine.system_ram().as_chunks();
        std::array::from_fn(|place| i16::from_le_bytes(words[first + place]))
    }

    pub fn global(&mut self, number: usize) -> i16 {
        self.globals::<1>(number)[0]
    }

    /// The string that starts in a global.
    pub fn string(&mut self, global: usize) -> String {
        let bytes = self.machine.system_ram()[2 * global..].split(|&byte| byte == 0).next().unwrap();
        String::from_utf8_lossy(bytes).into()
    }

    pub fn told(&self, kind: NoticeKind) -> String {
        self.notices.iter().filter(|(own, _)| *own == kind).map(|(_, text)| format!("{text}\n")).collect()
    }

    pub fn pixel(&self, x: usize, y: usize) -> u16 {
        self.machine.pixels()[y * Machine::WIDTH + x]
    }

    pub fn panel(&self) -> String {
        self.machine.panel_text().unwrap_or_default()
    }

    /// In hertz, of the last sound. 0 for silence.
    pub fn pitch(&self) -> usize {
        const AUDIBLE: i16 = 100;
        let sides: Vec<_> =
            self.sound.iter().filter(|level| level.abs() > AUDIBLE).map(|level| level.signum()).collect();
        sides.windows(2).filter(|pair| pair[0] < pair[1]).count() * 44_100 / self.sound.len()
    }

    pub fn state(&mut self) -> Vec<u8> {
        let mut state = vec![0; self.machine.state_size()];
        self.machine.save_state(&mut state).unwrap();
        state
    }

    pub fn load(&mut self, state: &[u8], origin: Origin) -> &mut Self {
        self.machine.load_state(state, origin).unwrap();
        self.machine.paint();
        self
    }
}

macro_rules! assert_has {
    ($text:expr, $part:expr) => {{
        let text = &$text;
        assert!(text.contains($part), "{:?} is not in:\n{text}", $part);
    }};
}
pub(crate) use assert_has;
