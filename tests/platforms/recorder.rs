//! Making a tape: a `Machine` plays, and the input of each of its frames is kept.

use agi_libretro::script::{Moment, Script};
use agi_libretro::{Game, Input, Machine};

use crate::common::settings;
use crate::content::Content;
use crate::tape::{Activity, Frame, Tape};

const CELL: usize = 8;
/// One of the picker's tabs.
const PICKER_MARK: &str = "Recent";

#[derive(Default)]
struct Frames {
    all: Vec<Frame>,
    room: u8,
}

impl Frames {
    fn add(&mut self, input: &Input, intended: Activity, after: &Machine) {
        let room = after.glance().room;
        let activity = match intended {
            Activity::Restoring | Activity::Undoing => intended,
            _ if room != self.room => Activity::EnteringRoom,
            _ if after.screen_text().contains(PICKER_MARK) => Activity::Picking,
            _ => intended,
        };
        self.room = room;
        self.all.push(Frame {
            number: self.all.len() + 1,
            keys: input.keys.clone(),
            buttons: input.pads[0].buttons,
            finger: input.pointer,
            activity,
        });
    }
}

pub struct Recorder {
    pub machine: Machine,
    content: Content,
    options: Vec<(String, String)>,
    frames: Frames,
    /// Scripts are played with a gamepad, and not a keyboard.
    pub has_gamepad: bool,
}

impl Recorder {
    pub fn new(game: Game, content: Content, options: &[(&str, &str)]) -> Self {
        Self {
            machine: Machine::new(game, &settings(options)),
            content,
            options: options.iter().map(|&(key, value)| (key.into(), value.into())).collect(),
            frames: Frames::default(),
            has_gamepad: false,
        }
    }

    pub fn frame(&mut self, input: &Input) {
        self.machine.frame(input);
        self.frames.add(input, Activity::Playing, &self.machine);
    }

    pub fn frame_count(&self) -> usize {
        self.frames.all.len()
    }

    pub fn play(&mut self, text: &str) {
        self.play_as(Activity::Playing, text);
    }

    /// Plays a script, in which `;` also ends a line.
    pub fn play_as(&mut self, activity: Activity, text: &str) {
        let script = Script::parse(text.replace("; ", "\n").as_bytes()).unwrap();
        let keep = |moment: Moment, machine: &mut Machine| {
            if let Moment::Frame(input) = moment {
                self.frames.add(input, activity, machine);
            }
        };
        let outcome = if self.has_gamepad {
            script.play_with_gamepad(&mut self.machine, keep)
        } else {
            script.play(&mut self.machine, keep)
        };
        if let Err(error) = outcome {
            panic!("{error}, in {text:?}:\n{}", self.machine.screen_text());
        }
    }

    /// Touches the lowest text that reads so.
    pub fn touch(&mut self, text: &str) {
        let screen = self.machine.screen_text();
        let place_in = |(row, line): (usize, &str)| Some((line[..line.find(text)?].chars().count(), row));
        let place = screen.lines().enumerate().filter_map(place_in).last();
        let (column, row) = place.unwrap_or_else(|| panic!("no {text:?} in\n{screen}"));
        let [x, y] = [column, row].map(|cell| cell * CELL + CELL / 2);
        self.play(&format!("touch {x} {y}; wait 20"));
    }

    pub fn finish(mut self) -> Tape {
        let last_ram = self.machine.system_ram().to_vec();
        Tape { content: self.content, options: self.options, frames: self.frames.all, last_ram }
    }
}
