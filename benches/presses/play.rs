//! Replaying the walkthroughs, and entering each of their commands with the picker on a second machine.

use std::path::{Path, PathBuf};

use agi_libretro::picking::{Effort, effort};
use agi_libretro::script::{Moment, Script};
use agi_libretro::{Game, Machine, NoticeKind, Origin};

use crate::frames;

const BUILT_IN: &str = include_str!("../../src/agi/author/builtin/walkthrough.txt");
const ROOM: usize = 0;

pub struct Walkthrough {
    pub name: String,
    /// `None` for the built-in game.
    game: Option<PathBuf>,
    script: String,
}

pub struct Command {
    pub place: String,
    pub line: String,
    pub effort: Effort,
    /// While it is picked, in microseconds.
    pub slowest_frame: f64,
}

/// The built-in game's, and those of scripts that are named for their games.
pub fn walkthroughs(games: &Path, scripts: &[PathBuf]) -> Result<Vec<Walkthrough>, String> {
    let mut walkthroughs = vec![Walkthrough { name: "built-in".into(), game: None, script: BUILT_IN.into() }];
    for path in scripts {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let script = std::fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
        walkthroughs.push(Walkthrough { game: Some(games.join(format!("{name}.zip"))), name, script });
    }
    Ok(walkthroughs)
}

impl Walkthrough {
    fn machine(&self, script: &Script) -> Result<Machine, String> {
        let game = self.game.as_ref().map_or_else(Game::built_in, Game::open);
        Ok(Machine::new(game.map_err(|error| error.to_string())?, script.settings()))
    }

    /// With `agi_word_picker` on a mode. Answers to the game's questions are no commands.
    pub fn commands(&self, mode: &str) -> Result<Vec<Command>, String> {
        let text = format!("option agi_word_picker {mode}\n{}", self.script);
        let script = Script::parse(text.as_bytes()).map_err(|error| format!("{}: {error}", self.name))?;
        let mut machine = self.machine(&script)?;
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
