//! `agi play`: a script replayed with no screen.

use std::io;
use std::path::{Path, PathBuf};

use agi_libretro::script::{Moment, Script};
use agi_libretro::{Machine, NoticeKind};
use serde_json::{Value, json};

use crate::content::{self, GAME_HELP, Options};
use crate::failure::{Code, Outcome};
use crate::files;
use crate::media::{Canvas, Recording};
use crate::terminal::{self, say, say_json};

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
  option agi_timing exact  a core option, before the first step; --option overrides it

The exit code is 1 if a step fails, and 2 if a line cannot be read. Either names the line."#)]
pub struct Arguments {
    #[arg(help = GAME_HELP)]
    game: PathBuf,
    /// The script, or - for standard input
    #[arg(short, long, value_name = "FILE")]
    script: PathBuf,
    /// The folder for the script's screenshots
    #[arg(short, long, value_name = "FOLDER", default_value = ".")]
    out: PathBuf,
    /// Write the last screen as a PNG, even if a step fails
    #[arg(long, value_name = "FILE")]
    screenshot: Option<PathBuf>,
    /// Write the sound of the whole play as a WAV
    #[arg(long, value_name = "FILE")]
    wav: Option<PathBuf>,
    /// Print the transcript and the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: Options,
}

/// Writes down what happens.
struct Observer<'a> {
    arguments: &'a Arguments,
    frames: u64,
    recording: Option<Recording>,
    /// Kept only for JSON; plain text is printed as it comes.
    transcript: Vec<Value>,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let piped = arguments.script.as_os_str() == "-";
    let name = if piped { Path::new("standard input") } else { &arguments.script };
    let source = if piped { files::read_from(io::stdin(), name) } else { files::read(name) }?;
    let script = Script::parse(&source).map_err(|error| Code::Usage.about(name, error))?;
    let mut machine =
        Machine::new(content::open(&arguments.game)?, &arguments.options.over(*script.settings())?);

    let recording = arguments.wav.as_deref().map(Recording::start).transpose()?;
    let mut observer = Observer { arguments, frames: 0, recording, transcript: Vec::new() };
    let mut written = Ok(());
    let played = script.play(&mut machine, |moment, machine| {
        if written.is_ok() {
            written = observer.see(moment, machine);
        }
    });
    written?;
    observer.recording.map(Recording::finish).transpose()?;
    if let Some(path) = &arguments.screenshot {
        Canvas::of_screen(&machine).save(path)?;
    }

    if observer.frames == 0 && played.is_ok() {
        terminal::warn(format_args!(
            "{}: the script plays no frame, so the game was only loaded",
            name.display()
        ));
    }
    let Standing { room, score, max_score } = Standing::of(&mut machine);
    if arguments.json {
        say_json(&json!({
            "passed": played.is_ok(),
            "failure": played.as_ref().err().map(|error| json!({ "line": error.line(), "message": error.to_string() })),
            "frames": observer.frames,
            "room": room,
            "score": score,
            "max_score": max_score,
            "transcript": observer.transcript,
        }))?;
    } else {
        let frames = terminal::counted(observer.frames as usize, "frame");
        say(format_args!("[room {room}, score {score} of {max_score}, after {frames}]"))?;
    }
    played.map_err(|error| Code::Check.about(name, error))
}

struct Standing {
    room: u8,
    score: u8,
    max_score: u8,
}

impl Standing {
    fn of(machine: &mut Machine) -> Self {
        const ROOM: usize = 0;
        const SCORE: usize = 3;
        const MAX_SCORE: usize = 7;
        let vars = machine.system_ram();
        Self { room: vars[ROOM], score: vars[SCORE], max_score: vars[MAX_SCORE] }
    }
}

impl Observer<'_> {
    fn see(&mut self, moment: Moment, machine: &Machine) -> Outcome {
        match moment {
            Moment::Frame(_) => {
                self.frames += 1;
                if let Some(recording) = &mut self.recording {
                    recording.add(machine.samples().iter().step_by(2).copied())?;
                }
                machine.notices().try_for_each(|notice| self.note(label(notice.kind), &notice.to_string()))
            }
            Moment::Screenshot(name) => {
                let named_png = name.to_ascii_lowercase().ends_with(".png");
                let path =
                    self.arguments.out.join(if named_png { name.into() } else { format!("{name}.png") });
                Canvas::of_screen(machine).save(&path)?;
                self.note("screenshot", &path.to_string_lossy())
            }
            _ => Ok(()),
        }
    }

    fn note(&mut self, kind: &str, text: &str) -> Outcome {
        if self.arguments.json {
            self.transcript.push(json!({ "frame": self.frames, "kind": kind, "text": text }));
            return Ok(());
        }
        match kind {
            "command" => say(format_args!("> {text}")),
            "message" | "text" => text.lines().try_for_each(say),
            _ if text.is_empty() => say(format_args!("[{kind}]")),
            _ => say(format_args!("[{kind}: {}]", text.replace('\n', " "))),
        }
    }
}

fn label(kind: NoticeKind) -> &'static str {
    match kind {
        NoticeKind::Message => "message",
        NoticeKind::Text => "text",
        NoticeKind::Command => "command",
        NoticeKind::Log => "log",
        NoticeKind::Warning => "warning",
        NoticeKind::Fault => "fault",
        NoticeKind::Quit => "quit",
        _ => "notice",
    }
}
