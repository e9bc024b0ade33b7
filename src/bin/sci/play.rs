//! `sci play`: a script replayed with no screen.

use std::path::PathBuf;

use agi_libretro::sci::Machine;
use agi_libretro::sci::script::{Hands, Moment, Script};

use crate::canvas::RgbaCanvas;
use crate::content::{self, GAME_HELP};
use crate::failure::{CommandResult, FailureCode};
use crate::playing::{Observer, PlayFiles, Standing};

/// Replay a script of commands, keys and expectations, and print the transcript
#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  sci play game.zip --script win.txt --screenshot end.png --wav play.wav
  echo "wait 600" | sci play game.zip --script - --screenshot title.png

A script has a step on each line:
  key enter                also: key f5, key ctrl+c, key up 3
  type look desk           waits until the game takes a line, types, and presses Enter
  walk 80 120              goes across, and then up or down; also: walk left
  click 160 100            also: click right 160 100
  dismiss                  presses Enter while boxes are open
  wait 60                  frames; also: wait until room 3
  expect score 25          also: room 2, g30 >= 5, not text "locked"
  screenshot hall          writes hall.png
  option sci_timing exact  a core option, before the first step; --option overrides it

The exit code is 1 if a step fails, and 2 if a line cannot be read. Either names the line."#)]
pub struct PlayArguments {
    #[arg(help = GAME_HELP)]
    game: PathBuf,
    #[command(flatten)]
    files: PlayFiles,
    /// Play with a gamepad alone: by the word picker, the D-pad and the right stick
    #[arg(long)]
    pad: bool,
    /// Set a core option, such as sci_sound=speaker (may be repeated)
    #[arg(long = "option", value_name = "KEY=VALUE", value_parser = key_and_value)]
    options: Vec<(String, String)>,
}

/// The key's `sci_` may be left out.
fn key_and_value(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("write it as KEY=VALUE, such as sci_timing=exact")?;
    Ok((format!("sci_{}", key.trim().trim_start_matches("sci_")), value.trim().into()))
}

pub fn run(arguments: &PlayArguments) -> CommandResult {
    let mut script = arguments.files.read_script(Script::parse)?;
    for (key, value) in &arguments.options {
        script.settings.set(key, value).map_err(|error| FailureCode::Usage.because(error))?;
    }
    let mut machine = Machine::new(content::open(&arguments.game)?, &script.settings);
    let mut observer = Observer::new(&arguments.files, script.screenshots())?;
    let hands = if arguments.pad { Hands::Gamepad } else { Hands::Keyboard };
    let played = script.play(&mut machine, hands, |moment, machine| match moment {
        Moment::Frame(_) => observer.see_frame(machine.samples(), machine.notices()),
        Moment::Screenshot(name) => observer.take_screenshot(name, &RgbaCanvas::of_frame(machine.pixels())),
    });
    machine.paint();
    let (score, max_score) = machine.score();
    let standing = Standing { room: machine.room().into(), score: score.into(), max_score: max_score.into() };
    observer.finish(&RgbaCanvas::of_frame(machine.pixels()), standing, played)
}
