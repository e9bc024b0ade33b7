//! `agi hints`: a game played by its own hints.

use std::fmt::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use agi_libretro::script::HintFollower;
use agi_libretro::{Machine, Settings};
use serde_json::json;

use crate::content::{self, GAME_HELP, OptionOverrides};
use crate::failure::{CommandResult, FailureCode};
use crate::files;
use crate::overwrite::{self, HINTS_HEADING, OutputKind};
use crate::playing::Standing;
use crate::terminal::{self, say, say_json};

/// Play a game by its own hints, to see how far it can be played
#[derive(clap::Args)]
#[command(after_help = "Examples:
  agi hints mygame --script found.txt --seconds 60
  agi play mygame --script found.txt

It prints each hint that it follows, and last the score. It never takes a move back, and stops
early when it finds nothing more. The script replaces one that this command wrote; replacing any
other file needs --force.")]
pub struct HintsArguments {
    #[arg(help = GAME_HELP)]
    game: PathBuf,
    /// Write what was done as a script for `agi play`
    #[arg(short, long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// Stop searching after this long
    #[arg(long, value_name = "N", default_value = "60", value_parser = seconds)]
    seconds: Duration,
    /// Let the script replace any file
    #[arg(long)]
    force: bool,
    /// Print the hints and the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: OptionOverrides,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or_else(|| "give a number of seconds, such as 60".into())
}

pub fn run(arguments: &HintsArguments) -> CommandResult {
    let began = Instant::now();
    let game = content::open(&arguments.game)?;
    if let Some(path) = &arguments.script {
        if overwrite::is_standard_output(path) {
            return Err(FailureCode::Usage.about(path, "the hints go there. Give --script a file of its own"));
        }
        overwrite::check(path, OutputKind::Hints, arguments.force)?;
    }
    let mut machine = Machine::new(game, &arguments.options.over(Settings::default())?);
    let mut script = format!("{HINTS_HEADING}\n{}", arguments.options.script_lines());

    let mut follower = HintFollower::new(&mut machine);
    let mut hints = Vec::new();
    let mut has_time = || began.elapsed() < arguments.seconds;
    while has_time()
        && let Some(hint) = follower.follow(&mut machine, &mut has_time)
    {
        let Standing { room, score, .. } = Standing::of(&mut machine);
        let told = terminal::plain(hint.steps.join(" "));
        if arguments.json {
            hints.push(json!({ "steps": hint.steps, "room": room, "score": score }));
        } else {
            say(format_args!("{told} [room {room}, score {score}]"))?;
        }
        let _ = writeln!(script, "\n# {told}\n{}expect score {score}", hint.script);
    }
    if let Some(path) = &arguments.script {
        files::write(path, script)?;
    }
    let is_time_up = !has_time();
    let Standing { score, max_score, .. } = Standing::of(&mut machine);
    if arguments.json {
        return say_json(
            &json!({ "hints": hints, "time_is_up": is_time_up, "score": score, "max_score": max_score }),
        );
    }
    say(if is_time_up { "The time is up." } else { "Nothing more was found." })?;
    say(format_args!("score {score} of {max_score}"))
}
