//! Replaying the walkthroughs, and entering each of their commands with the picker on a second machine.

use agi_libretro::picking::{Effort, effort};
use agi_libretro::script::{Moment, Script};
use agi_libretro::{Machine, NoticeKind, Origin};

use crate::common::Walkthrough;
use crate::frames;

const ROOM: usize = 0;

pub struct Command {
    pub place: String,
    pub line: String,
    pub effort: Effort,
    /// While it is picked, in microseconds.
    pub slowest_frame: f64,
}

impl Walkthrough {
    /// With `agi_word_picker` on a mode. Answers to the game's questions are no commands.
    pub fn commands(&self, mode: &str) -> Result<Vec<Command>, String> {
        let text = format!("option agi_word_picker {mode}\n{}", self.script);
        let script = Script::parse(text.as_bytes()).map_err(|error| format!("{}: {error}", self.name))?;
        let mut machine = Machine::new(self.game()?, script.settings());
        let mut state = vec![0; machine.state_size()];
        let mut moments = Vec::new();
        let outcome = script.play(&mut machine, |moment, machine| {
            if matches!(moment, Moment::Frame(_)) {
                let command = machine.notices().find(|notice| notice.kind == NoticeKind::Command);
                moments.extend(command.map(|line| (line.to_string(), state.clone())));
                machine.save_state(&mut state).expect("the buffer has the state's size");
            }
        });
        outcome.map_err(|error| format!("{}: {error}", self.name))?;
        moments.retain(|(_, before)| frames::opens_picker(&mut machine, before));
        moments.into_iter().map(|(line, before)| self.command(&mut machine, line, &before)).collect()
    }

    /// From the state in the frame before the game took the line.
    fn command(&self, machine: &mut Machine, line: String, before: &[u8]) -> Result<Command, String> {
        machine.load_state(before, Origin::Player).map_err(|error| error.to_string())?;
        let place = format!("{}, room {}", self.name, machine.system_ram()[ROOM]);
        let effort = effort(machine, &line).ok_or(format!("{place}: the picker cannot enter {line:?}"))?;
        // The last press sets the game going again.
        let slowest_frame = frames::slowest_of(machine, before, &effort.presses[..effort.presses.len() - 1]);
        Ok(Command { place, line, effort, slowest_frame })
    }
}
