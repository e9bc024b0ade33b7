//! `agi play`: a script replayed with no screen.

use std::path::PathBuf;

use agi_libretro::Machine;
use agi_libretro::script::{Moment, Script};

use crate::canvas::RgbaCanvas;
use crate::content::{self, GAME_HELP, OptionOverrides};
use crate::failure::CommandResult;
use crate::playing::{Observer, PlayFiles, Standing};

/// Replay a script of commands, keys and expectations, and print the transcript
#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  agi play built-in --script win.txt --screenshot end.png --wav play.wav
  echo "wait 600" | agi play kq1.zip --script - --screenshot title.png

A script has a step on each line:
  key enter                also: key f5, key ctrl+c, key up 3
  type get key             waits for the input line, types, and presses Enter
  walk 80 120              finds ego a way there; also: walk left
  dismiss                  presses Enter while boxes are open
  wait 60                  frames; also: wait until room 3
  expect score 25          also: room 2, v30 >= 5, f40, has key, not text "locked"
  screenshot hall          writes hall.png
  at 9000 key up           in exactly that frame; also: text, keydown, keyup, pad, mouse
  option agi_timing exact  a core option, before the first step; --option overrides it

The exit code is 1 if a step fails, and 2 if a line cannot be read. Either names the line.
A screenshot replaces a PNG, and --wav a WAV. Replacing any other file needs --force."#)]
pub struct PlayArguments {
    #[arg(help = GAME_HELP)]
    game: PathBuf,
    #[command(flatten)]
    files: PlayFiles,
    #[command(flatten)]
    options: OptionOverrides,
}

pub fn run(arguments: &PlayArguments) -> CommandResult {
    let script = arguments.files.read_script(Script::parse)?;
    let game = content::open(&arguments.game)?;
    let settings = arguments.options.over(*script.settings())?;
    let mut observer = Observer::new(&arguments.files, script.screenshots())?;
    let mut machine = Machine::new(game, &settings);
    let played = script.play(&mut machine, |moment, machine| match moment {
        Moment::Frame(_) => observer.see_frame(machine.samples(), machine.notices()),
        Moment::Screenshot(name) => observer.take_screenshot(name, &RgbaCanvas::of_screen(machine)),
        _ => {}
    });
    observer.finish(&RgbaCanvas::of_screen(&machine), Standing::of(&mut machine), played)
}

impl Standing {
    /// By the variables that every game keeps it in.
    pub fn of(machine: &mut Machine) -> Self {
        const ROOM: usize = 0;
        const SCORE: usize = 3;
        const MAX_SCORE: usize = 7;
        let vars = machine.system_ram();
        Self { room: vars[ROOM].into(), score: vars[SCORE].into(), max_score: vars[MAX_SCORE].into() }
    }
}
