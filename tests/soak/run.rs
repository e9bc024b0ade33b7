//! Ten minutes of random play in one game, and what is checked along the way.

use std::collections::BTreeSet;
use std::error::Error;

use agi_libretro::{Machine, NoticeKind, Origin, Settings};

use crate::common::{settings, state_of};
use crate::files::Files;
use crate::monkey::{Devices, Monkey};
use crate::sources::Sources;
use crate::subject::Subject;

const FRAMES: u32 = 10 * 60 * Machine::FRAME_RATE;
/// Frames between the states that a twin loads. It is prime, to fall anywhere in a cycle.
const STATE_INTERVAL: u32 = 601;
/// For how many frames the twin then plays along.
const TWIN_FRAMES: u32 = 20;
const ROOM: usize = 0;
/// In the last of the minutes the display changes to each of these in turn, after a prime number of frames.
const DISPLAYS: [&str; 6] = ["hercules", "cga", "ega", "cga", "hercules", "ega"];
const DISPLAY_FRAMES: u32 = 587;
const FIRST_CHANGE: u32 = FRAMES - DISPLAYS.len() as u32 * DISPLAY_FRAMES;

/// What a game's play came to.
#[derive(Debug, Default)]
pub struct Tally {
    pub rooms: BTreeSet<u8>,
    commands: usize,
    quits: usize,
    saved: bool,
    /// Each was checked against the game's files.
    lacking: BTreeSet<String>,
}

pub struct Run<'a> {
    files: Option<Files>,
    sources: Sources,
    monkey: Monkey,
    machine: Machine,
    /// Now and then it loads the machine's state, and must then play as the machine does.
    twin: Machine,
    tally: &'a mut Tally,
}

/// The kind and the number in a complaint such as "...: view 9 is not in this game".
fn resource_in(complaint: &str) -> Option<(&str, u8)> {
    let (_, cause) = complaint.split_once(": ")?;
    let mut words = cause.split(' ');
    let kind = words.next()?;
    let number = words.next()?.parse().ok()?;
    Some((kind, number))
}

/// The display to change to in a frame, if any.
fn next_display(frame: u32) -> Option<&'static str> {
    let since_first = frame.checked_sub(FIRST_CHANGE).filter(|since| since % DISPLAY_FRAMES == 0)?;
    DISPLAYS.get((since_first / DISPLAY_FRAMES) as usize).copied()
}

/// Whether two machines look, sound and save alike. Each searches for a hint at its own pace.
fn are_alike(a: &mut Machine, b: &mut Machine) -> bool {
    let look_alike = a.display_pixels() == b.display_pixels() || a.screen_text().contains("Tell more");
    look_alike && a.samples() == b.samples() && state_of(a) == state_of(b)
}

impl<'a> Run<'a> {
    pub fn new(
        subject: &Subject,
        seed: u64,
        devices: Devices,
        tally: &'a mut Tally,
    ) -> Result<Self, Box<dyn Error>> {
        let game = subject.open()?;
        let sources = Sources::new(&game);
        let monkey = Monkey::new(&game, &sources, seed, devices);
        let machine = Machine::new(game, &Settings::default());
        let twin = Machine::new(subject.open()?, &Settings::default());
        Ok(Self { files: subject.files(), sources, monkey, machine, twin, tally })
    }

    pub fn play(mut self) -> Result<(), Box<dyn Error>> {
        let mut has_drawn = false;
        for frame in 1..=FRAMES {
            self.step(frame)?;
            self.heed_notices()?;
            if frame % STATE_INTERVAL == 0 {
                let pixels = self.machine.pixels();
                has_drawn |= pixels.iter().any(|&pixel| pixel != pixels[0]);
                self.twin.load_state(&state_of(&mut self.machine), Origin::Rollback)?;
            }
        }
        let used_save_ram = self.machine.save_ram().iter().filter(|&&byte| byte != 0).count();
        self.tally.saved |= used_save_ram > 100;
        if has_drawn { Ok(()) } else { Err("the screen stayed blank".into()) }
    }

    fn step(&mut self, frame: u32) -> Result<(), String> {
        let room = self.machine.system_ram()[ROOM];
        self.tally.rooms.insert(room);
        let input = self.monkey.next_input(room);
        let changed = next_display(frame).map(|display| {
            let mut changed = input.clone();
            changed.settings = Some(settings(&[("agi_display", display)]));
            changed
        });
        let input = changed.as_ref().unwrap_or(input);
        self.machine.frame(input);

        let since_state = frame % STATE_INTERVAL;
        if frame > STATE_INTERVAL && (1..=TWIN_FRAMES).contains(&since_state) {
            self.twin.frame(input);
            if since_state == TWIN_FRAMES && !are_alike(&mut self.machine, &mut self.twin) {
                return Err(format!("by frame {frame}, play from a loaded state has gone another way"));
            }
        }
        Ok(())
    }

    fn heed_notices(&mut self) -> Result<(), String> {
        let notices: Vec<_> =
            self.machine.notices().map(|notice| (notice.kind, notice.to_string())).collect();
        for (kind, text) in notices {
            match kind {
                NoticeKind::Fault | NoticeKind::Warning => self.check_complaint(&text)?,
                NoticeKind::Message => self.monkey.sees_box(),
                NoticeKind::Command => self.tally.commands += 1,
                NoticeKind::Quit => {
                    self.tally.quits += 1;
                    self.machine.reset(&Settings::default());
                    self.twin.reset(&Settings::default());
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// A fault or a warning is the game's own only if it names a resource that a logic asks for and
    /// that the files do not hold.
    fn check_complaint(&mut self, complaint: &str) -> Result<(), String> {
        if let Some(files) = &self.files
            && let Some((kind, number)) = resource_in(complaint)
            && files.lack(kind, number)
            && self.sources.ask_for(kind, number, self.machine.system_ram())
        {
            self.tally.lacking.insert(format!("{kind} {number}"));
            return Ok(());
        }
        Err(format!("the game's files do not explain this: {complaint}"))
    }
}
