//! A screen that says why content cannot be played.
//!
//! When loading fails, a RetroArch that a launcher started just closes, and the cause reaches only its log.
//! So where someone is watching, loading succeeds with this in place of a game.

use super::chosen::IDENTITY;
use super::ffi::Frontend;
use super::output::VideoOutput;
use super::poll::{KeySource, Poller};
use crate::charset::Charset;
use crate::engine::{Geometry, VideoFrame};
use crate::flat::boxed;
use crate::screen::cells::{COLUMNS, Cell, ROWS, SCREEN_HEIGHT, SCREEN_WIDTH, Screen, WHOLE_SCREEN};
use crate::screen::colour::{BLUE, LIGHT_GREY, WHITE};
use crate::screen::font::Font;
use crate::screen::video::{Jolt, Video};
use crate::screen::wrap;

const HEADING: &str = "This cannot be played";
const FOOTING: &str = "Press any button, or touch, to close.";
/// In columns, at each side.
const MARGIN: usize = 1;
const HEADING_ROW: usize = 1;
const FIRST_TEXT_ROW: usize = HEADING_ROW + 2;
const FOOTING_ROW: usize = ROWS - 2;
const TEXT_ROWS: usize = FOOTING_ROW - 1 - FIRST_TEXT_ROW;
/// The press that chose the content must not close this too.
const IDLE_FRAMES_FIRST: u32 = 30;
const GEOMETRY: Geometry =
    Geometry { width: 2 * SCREEN_WIDTH, height: SCREEN_HEIGHT, ..IDENTITY.usual_geometry };

pub struct Refusal {
    video: Video,
    output: VideoOutput,
    poller: Poller,
    silence: Vec<i16>,
    idle_frames: u32,
}

/// The code page that has the most of a text's letters.
fn charset_for(text: &str) -> Charset {
    let missing = |charset: Charset| text.chars().filter(|&letter| charset.encode(letter).is_none()).count();
    if missing(Charset::Cyrillic) < missing(Charset::Western) { Charset::Cyrillic } else { Charset::Western }
}

fn draw(screen: &mut Screen, text: &[u8]) {
    screen.fill(WHOLE_SCREEN, BLUE);
    screen.write(HEADING_ROW, MARGIN, HEADING.as_bytes(), Cell::new(0, WHITE, BLUE));
    let lines: Vec<_> = wrap::lines(text, COLUMNS - 2 * MARGIN).collect();
    // The text starts with a path, whose first folders matter least.
    let surplus = lines.len().saturating_sub(TEXT_ROWS);
    for (row, line) in (FIRST_TEXT_ROW..).zip(&lines[surplus..]) {
        screen.write(row, MARGIN, line, Cell::new(0, WHITE, BLUE));
    }
    screen.write(FOOTING_ROW, MARGIN, FOOTING.as_bytes(), Cell::new(0, LIGHT_GREY, BLUE));
}

impl Refusal {
    pub fn new(reason: &str, frontend: &Frontend) -> Self {
        let charset = charset_for(reason);
        let text: Vec<_> = charset.bytes(reason).collect();
        let mut screen = boxed::<Screen>();
        draw(&mut screen, &text);
        let mut video = Video::new(Font::built_in(charset));
        video.update(&screen, Jolt::default());
        Self {
            video,
            output: VideoOutput::new(frontend, IDENTITY.usual_geometry),
            poller: Poller::new(frontend),
            silence: vec![0; 2 * (IDENTITY.sample_rate / IDENTITY.frame_rate) as usize],
            idle_frames: 0,
        }
    }

    pub fn run(&mut self, frontend: &Frontend) {
        self.poller.poll(frontend, KeySource::CallbackAndPolling, self.idle_frames);
        if !self.poller.devices().has_press() {
            self.idle_frames = self.idle_frames.saturating_add(1);
        } else if self.idle_frames >= IDLE_FRAMES_FIRST {
            frontend.shut_down();
        }
        let frame = VideoFrame { pixels: self.video.pixels(), geometry: GEOMETRY };
        self.output.show(frontend, frame);
        frontend.play(&self.silence);
    }
}
