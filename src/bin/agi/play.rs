//! `agi play`: a script replayed with no screen.

use std::io;
use std::path::{Path, PathBuf};

use agi_libretro::script::{Moment, Script, ScriptError};
use agi_libretro::{Machine, Notice, NoticeKind};
use serde_json::{Value, json};

use crate::content::{self, GAME_HELP, OptionOverrides};
use crate::failure::{CommandResult, FailureCode};
use crate::files;
use crate::media::RgbaCanvas;
use crate::overwrite::{self, OutputKind};
use crate::recording::Recording;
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
  at 9000 key up           in exactly that frame; also: text, keydown, keyup, pad, mouse
  option agi_timing exact  a core option, before the first step; --option overrides it

The exit code is 1 if a step fails, and 2 if a line cannot be read. Either names the line.
A screenshot replaces a PNG, and --wav a WAV. Replacing any other file needs --force."#)]
pub struct PlayArguments {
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
    /// Let a screenshot or the WAV replace a file of another kind
    #[arg(long)]
    force: bool,
    /// Print the transcript and the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: OptionOverrides,
}

impl PlayArguments {
    /// Where a script's `screenshot` step writes.
    fn screenshot_path(&self, name: &str) -> PathBuf {
        let extension = if name.to_ascii_lowercase().ends_with(".png") { "" } else { ".png" };
        self.out.join(format!("{name}{extension}"))
    }

    /// Checks every file that the play would write, before there is anything to lose.
    fn check_outputs(&self, script: &Script) -> CommandResult {
        let mut pictures: Vec<_> = script.screenshots().map(|name| self.screenshot_path(name)).collect();
        pictures.extend(self.screenshot.clone());
        for picture in &pictures {
            overwrite::check(picture, OutputKind::Png, self.force)?;
        }
        let Some(wav) = &self.wav else { return Ok(()) };
        if overwrite::is_standard_output(wav) {
            let cause = "the transcript goes there. Give --wav a file or a pipe of its own";
            return Err(FailureCode::Usage.about(wav, cause));
        }
        if pictures.iter().any(|picture| overwrite::are_one_file(picture, wav)) {
            return Err(FailureCode::Usage.about(wav, "it is named for both a screenshot and the sound"));
        }
        overwrite::check(wav, OutputKind::Wav, self.force)
    }
}

pub fn run(arguments: &PlayArguments) -> CommandResult {
    let is_piped = arguments.script.as_os_str() == "-";
    let name = if is_piped { Path::new("standard input") } else { &arguments.script };
    let source = if is_piped { files::read_from(io::stdin(), name)? } else { files::read(name)? };
    let script = Script::parse(&source).map_err(|error| FailureCode::Usage.about(name, error))?;
    let game = content::open(&arguments.game)?;
    let settings = arguments.options.over(*script.settings())?;
    arguments.check_outputs(&script)?;
    let mut machine = Machine::new(game, &settings);

    let mut observer = Observer::new(arguments)?;
    // An observer cannot stop the play, so its first failure is kept until the end.
    let mut observed = Ok(());
    let played = script.play(&mut machine, |moment, machine| {
        if observed.is_ok() {
            observed = observer.see(moment, machine);
        }
    });
    observed?;
    observer.finish_files(&machine)?;

    if observer.frames == 0 && played.is_ok() {
        let name = name.display();
        terminal::warn(format_args!("{name}: the script plays no frame, so the game was only loaded"));
    }
    observer.report(Standing::of(&mut machine), played.as_ref().err())?;
    played.map_err(|error| FailureCode::Check.about(name, error))
}

/// Where the play has got to, by the variables that every game keeps it in.
pub struct Standing {
    pub room: u8,
    pub score: u8,
    pub max_score: u8,
}

impl Standing {
    pub fn of(machine: &mut Machine) -> Self {
        const ROOM: usize = 0;
        const SCORE: usize = 3;
        const MAX_SCORE: usize = 7;
        let vars = machine.system_ram();
        Self { room: vars[ROOM], score: vars[SCORE], max_score: vars[MAX_SCORE] }
    }
}

/// Writes down what happens.
struct Observer<'a> {
    arguments: &'a PlayArguments,
    frames: u64,
    recording: Option<Recording>,
    /// Kept only for JSON; plain text is printed as it comes.
    transcript: Vec<Value>,
}

impl<'a> Observer<'a> {
    fn new(arguments: &'a PlayArguments) -> CommandResult<Self> {
        let recording = match &arguments.wav {
            Some(path) => Some(Recording::start(path)?),
            None => None,
        };
        Ok(Self { arguments, frames: 0, recording, transcript: Vec::new() })
    }

    fn see(&mut self, moment: Moment, machine: &Machine) -> CommandResult {
        match moment {
            Moment::Frame(_) => self.see_frame(machine),
            Moment::Screenshot(name) => self.take_screenshot(name, machine),
            _ => Ok(()),
        }
    }

    fn see_frame(&mut self, machine: &Machine) -> CommandResult {
        const STEREO_CHANNELS: usize = 2;
        self.frames += 1;
        if let Some(recording) = &mut self.recording {
            let left_channel = machine.samples().iter().step_by(STEREO_CHANNELS);
            recording.add(left_channel.copied())?;
        }
        for notice in machine.notices() {
            self.note_notice(notice)?;
        }
        Ok(())
    }

    fn take_screenshot(&mut self, name: &str, machine: &Machine) -> CommandResult {
        let path = self.arguments.screenshot_path(name);
        RgbaCanvas::of_screen(machine).save(&path)?;
        self.note("screenshot", &path.to_string_lossy())
    }

    /// In plain text, what the player types and reads stands as it would on the screen.
    fn note_notice(&mut self, notice: Notice) -> CommandResult {
        let text = notice.to_string();
        let is_plain = !self.arguments.json;
        match notice.kind {
            NoticeKind::Selection => Ok(()),
            NoticeKind::Command if is_plain => say(format_args!("> {text}")),
            NoticeKind::Message | NoticeKind::Text if is_plain => {
                for line in text.lines() {
                    say(line)?;
                }
                Ok(())
            }
            kind => self.note(label(kind), &text),
        }
    }

    fn note(&mut self, kind: &str, text: &str) -> CommandResult {
        if self.arguments.json {
            self.transcript.push(json!({ "frame": self.frames, "kind": kind, "text": text }));
            Ok(())
        } else if text.is_empty() {
            say(format_args!("[{kind}]"))
        } else {
            say(format_args!("[{kind}: {}]", text.replace('\n', " ")))
        }
    }

    /// Completes the files that `--wav` and `--screenshot` ask for.
    fn finish_files(&mut self, machine: &Machine) -> CommandResult {
        if let Some(recording) = self.recording.take() {
            recording.finish()?;
        }
        if let Some(path) = &self.arguments.screenshot {
            RgbaCanvas::of_screen(machine).save(path)?;
        }
        Ok(())
    }

    fn report(&self, standing: Standing, failure: Option<&ScriptError>) -> CommandResult {
        let Standing { room, score, max_score } = standing;
        if !self.arguments.json {
            let frames = terminal::counted(self.frames as usize, "frame");
            return say(format_args!("[room {room}, score {score} of {max_score}, after {frames}]"));
        }
        let failure = failure.map(|error| json!({ "line": error.line(), "message": error.to_string() }));
        say_json(&json!({
            "passed": failure.is_none(),
            "failure": failure,
            "frames": self.frames,
            "room": room,
            "score": score,
            "max_score": max_score,
            "transcript": self.transcript,
        }))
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
