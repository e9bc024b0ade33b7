//! A patient player, who presses only what it takes to get through a game's opening.

use agi_libretro::inspect::{Awaited, Glance};
use agi_libretro::{Input, KeyEvent, Machine};

pub const SECOND: u32 = Machine::FRAME_RATE;
/// How long a box or a question stays.
const READING_TIME: u32 = SECOND / 2;
/// How long a scene has to go on by itself, before a key is tried.
const PATIENCE: u32 = 30 * SECOND;
/// After so long the title has been seen, and the rest of the opening is skipped if it can be.
const OPENING_TIME: u32 = 120 * SECOND;
const LATE_PATIENCE: u32 = 4 * SECOND;
/// How long each key has to work.
const RETRY_TIME: u32 = SECOND;
/// A game that polls the mouse must find its button down in one of its cycles.
const CLICK_TIME: u32 = SECOND / 4;

const ENTER: u16 = 13;
const ESCAPE: u16 = 27;
const F1: u16 = 282;
const FUNCTION_KEYS: u16 = 10;
/// It serves as a number, a choice or a name.
const ANSWER: char = '1';
/// Any key, the first choice, and the initials of yes, English, new, start and play.
const CHARACTERS: &str = " 1yensp";
/// Clicks go to the middle of each cell of a grid with so many rows and columns.
const CLICK_GRID: i32 = 7;

/// A way to move a game on.
#[derive(Clone, Copy)]
enum Nudge {
    Key(u16),
    /// The function key that the screen names, if it names one.
    NamedKey,
    /// Where, as a pointer gives it.
    Click([i16; 2]),
}

pub struct Player {
    /// In the order in which they are tried.
    nudges: Vec<Nudge>,
    /// Frames since the game began.
    played: u32,
    /// Frames since the scene began, without those in which it awaited something.
    watched: u32,
    /// Frames since the game began to await something.
    read: u32,
    /// How long this scene has to go on by itself.
    patience: u32,
}

impl Player {
    pub fn new() -> Self {
        let mut nudges = vec![Nudge::Key(ENTER), Nudge::NamedKey];
        nudges.extend(CHARACTERS.bytes().map(|character| Nudge::Key(character.into())));
        nudges.push(Nudge::Key(ESCAPE));
        for row in 0..CLICK_GRID {
            let clicks = (0..CLICK_GRID).map(|column| Nudge::Click([column, row].map(middle_of_cell)));
            nudges.extend(clicks);
        }
        Self { nudges, played: 0, watched: 0, read: 0, patience: PATIENCE }
    }

    pub fn enter_scene(&mut self) {
        self.watched = 0;
        self.patience = if self.played < OPENING_TIME { PATIENCE } else { LATE_PATIENCE };
    }

    /// Whether it has begun to press keys in this scene.
    pub fn is_nudging(&self) -> bool {
        self.watched >= self.patience
    }

    /// Whether the scene was given all the time that it could want, and did not end.
    pub fn has_waited(&self) -> bool {
        self.is_nudging() && self.patience == PATIENCE
    }

    /// What to do in the next frame.
    pub fn input(&mut self, machine: &Machine, glance: &Glance) -> Input {
        let mut input = Input::default();
        self.played += 1;
        if glance.awaited == Awaited::Nothing {
            self.read = 0;
            self.watched += 1;
            self.nudge(machine, &mut input);
        } else {
            self.read += 1;
            if self.read.is_multiple_of(READING_TIME) {
                reply(glance.awaited, &mut input);
            }
        }
        input
    }

    fn nudge(&self, machine: &Machine, input: &mut Input) {
        let Some(overtime) = self.watched.checked_sub(self.patience) else { return };
        let attempt = (overtime / RETRY_TIME) as usize;
        let since_attempt = overtime % RETRY_TIME;
        match self.nudges[attempt % self.nudges.len()] {
            Nudge::Click(position) => {
                input.pointer.position = position;
                input.pointer.buttons = [since_attempt < CLICK_TIME, false, false];
            }
            _ if since_attempt > 0 => {}
            Nudge::Key(code) => tap(code, input),
            Nudge::NamedKey => tap(named_key(&machine.screen_text()).unwrap_or(ENTER), input),
        }
    }
}

fn middle_of_cell(cell: i32) -> i16 {
    let from_centre = 2 * cell + 1 - CLICK_GRID;
    (from_centre * i32::from(i16::MAX) / CLICK_GRID) as i16
}

/// The key in a line such as "Press F6 to continue".
fn named_key(screen: &str) -> Option<u16> {
    let screen = screen.to_lowercase();
    let mut words = screen.split(|character: char| !character.is_alphanumeric());
    words.find(|&word| word == "press")?;
    let number: u16 = words.find(|word| !word.is_empty())?.strip_prefix('f')?.parse().ok()?;
    (1..=FUNCTION_KEYS).contains(&number).then(|| F1 + number - 1)
}

fn reply(awaited: Awaited, input: &mut Input) {
    if awaited == Awaited::Answer {
        input.keys.push(KeyEvent::typed(ANSWER));
    }
    tap(if awaited == Awaited::Escape { ESCAPE } else { ENTER }, input);
}

fn tap(code: u16, input: &mut Input) {
    input.keys.push(KeyEvent::new(code, true));
    input.keys.push(KeyEvent::new(code, false));
}
