//! What a `play` command reads and writes: the script, the transcript, screenshots and the sound.

use std::io;
use std::path::{Path, PathBuf};

use agi_libretro::script::ScriptError;
use agi_libretro::{Notice, NoticeKind};
use serde_json::{Value, json};

use super::canvas::RgbaCanvas;
use super::overwrite::{self, OutputKind};
use super::recording::Recording;
use crate::failure::{CommandResult, FailureCode};
use crate::files;
use crate::terminal::{self, say, say_json};

#[derive(clap::Args)]
pub struct PlayFiles {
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
}

/// Where the play has got to.
pub struct Standing {
    pub room: i32,
    pub score: i32,
    pub max_score: i32,
}

impl PlayFiles {
    fn is_piped(&self) -> bool {
        self.script.as_os_str() == "-"
    }

    fn script_name(&self) -> &Path {
        if self.is_piped() { Path::new("standard input") } else { &self.script }
    }

    pub fn read_script<S>(&self, parse: fn(&[u8]) -> Result<S, ScriptError>) -> CommandResult<S> {
        let name = self.script_name();
        let source = if self.is_piped() { files::read_from(io::stdin(), name)? } else { files::read(name)? };
        parse(&source).map_err(|error| FailureCode::Usage.about(name, error))
    }

    /// Where a script's `screenshot` step writes.
    fn screenshot_path(&self, name: &str) -> PathBuf {
        let extension = if name.to_ascii_lowercase().ends_with(".png") { "" } else { ".png" };
        self.out.join(format!("{name}{extension}"))
    }

    /// Checks every file that the play would write, before there is anything to lose.
    fn check_outputs<'s>(&self, screenshots: impl Iterator<Item = &'s str>) -> CommandResult {
        let mut pictures: Vec<_> = screenshots.map(|name| self.screenshot_path(name)).collect();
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

/// Writes down what happens.
pub struct Observer<'a> {
    arguments: &'a PlayFiles,
    frames: u64,
    recording: Option<Recording>,
    /// Kept only for JSON; plain text is printed as it comes.
    transcript: Vec<Value>,
    /// An observer cannot stop the play, so its first failure is kept until the end.
    observed: CommandResult,
}

impl<'a> Observer<'a> {
    /// `screenshots` are the names that the script will ask for.
    pub fn new<'s>(
        arguments: &'a PlayFiles,
        screenshots: impl Iterator<Item = &'s str>,
    ) -> CommandResult<Self> {
        arguments.check_outputs(screenshots)?;
        let recording = arguments.wav.as_deref().map(Recording::start).transpose()?;
        Ok(Self { arguments, frames: 0, recording, transcript: Vec::new(), observed: Ok(()) })
    }

    fn observe(&mut self, work: impl FnOnce(&mut Self) -> CommandResult) {
        if self.observed.is_ok() {
            self.observed = work(self);
        }
    }

    pub fn see_frame<'n>(&mut self, samples: &[i16], mut notices: impl Iterator<Item = Notice<'n>>) {
        const STEREO_CHANNELS: usize = 2;
        self.frames += 1;
        self.observe(|this| {
            if let Some(recording) = &mut this.recording {
                let left_channel = samples.iter().step_by(STEREO_CHANNELS);
                recording.add(left_channel.copied())?;
            }
            notices.try_for_each(|notice| this.note_notice(notice))
        });
    }

    pub fn take_screenshot(&mut self, name: &str, screen: &RgbaCanvas) {
        let path = self.arguments.screenshot_path(name);
        self.observe(|this| {
            screen.save(&path)?;
            this.note("screenshot", &path.to_string_lossy())
        });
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

    /// Completes the files that `--wav` and `--screenshot` ask for, and says how the play has ended.
    pub fn finish(
        mut self,
        screen: &RgbaCanvas,
        standing: Standing,
        played: Result<(), ScriptError>,
    ) -> CommandResult {
        std::mem::replace(&mut self.observed, Ok(()))?;
        if let Some(recording) = self.recording.take() {
            recording.finish()?;
        }
        if let Some(path) = &self.arguments.screenshot {
            screen.save(path)?;
        }
        let name = self.arguments.script_name();
        if self.frames == 0 && played.is_ok() {
            let name = name.display();
            terminal::warn(format_args!("{name}: the script plays no frame, so the game was only loaded"));
        }
        self.report(standing, played.as_ref().err())?;
        played.map_err(|error| FailureCode::Check.about(name, error))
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
