//! Frames, and how good a picture each makes.

use agi_libretro::{Machine, Origin};

/// The most pixels in a hundred that change in a picture which stands still.
const STILL_PERCENT: usize = 2;
/// The [`contrast`] of about three letters. Less is an empty screen.
const LEAST_CONTRAST: u32 = 8_000;
/// So many words are a page to read, not a title.
const PROSE_WORDS: usize = 28;
/// Text has far more contrast than any drawing, so that of a page counts for this much less.
const PROSE_DISCOUNT: u32 = 8;

pub struct Shot {
    /// As [`Machine::pixels`] gives them.
    pub pixels: Vec<u16>,
    /// On the screen, in lower case.
    pub words: Vec<String>,
    pub contrast: u32,
    pub is_covered: bool,
    motion: Motion,
}

/// How much has changed since the shot before.
#[derive(Clone, Copy, PartialEq)]
enum Motion {
    None,
    Slight,
    /// It may be half drawn.
    Great,
}

impl Shot {
    pub fn is_empty(&self) -> bool {
        self.contrast < LEAST_CONTRAST
    }

    pub fn is_prose(&self) -> bool {
        // The letters of a spaced title are no words.
        self.words.iter().filter(|word| word.chars().count() > 1).count() >= PROSE_WORDS
    }

    /// Of two shots of one scene, the greater is the better.
    pub fn merit(&self) -> impl Ord + use<> {
        let mut detail = if self.is_prose() { self.contrast / PROSE_DISCOUNT } else { self.contrast };
        if self.motion == Motion::None {
            detail += detail / 2;
        }
        (!self.is_empty(), !self.is_covered, self.motion != Motion::Great, detail)
    }
}

/// Takes one shot after another, and remembers the last.
#[derive(Default)]
pub struct Camera {
    last_pixels: Vec<u16>,
    last_text: String,
    /// How many shots in a row have been the same.
    pub repeats: u32,
}

impl Camera {
    /// Whether the last shot had text, and its first line has gone.
    pub fn sees_new_page(&self, machine: &Machine) -> bool {
        let first_line = self.last_text.lines().map(str::trim).find(|line| !line.is_empty());
        first_line.is_some_and(|line| !machine.screen_text().contains(line))
    }

    /// What lies under a box is taken in its place, unless that is nothing.
    pub fn shoot(&mut self, machine: &mut Machine) -> Shot {
        let pixels = machine.pixels();
        let changed = pixels.iter().zip(&self.last_pixels).filter(|(now, before)| now != before).count();
        let motion = match changed {
            0 => Motion::None,
            _ if 100 * changed <= STILL_PERCENT * pixels.len() => Motion::Slight,
            _ => Motion::Great,
        };
        self.repeats = if motion == Motion::None { self.repeats + 1 } else { 0 };
        self.last_pixels = pixels.into();
        self.last_text = machine.screen_text();

        let shot = of_screen(machine, motion);
        if !shot.is_covered {
            return shot;
        }
        under_box(machine, motion).filter(|uncovered| !uncovered.is_empty()).unwrap_or(shot)
    }
}

fn of_screen(machine: &Machine, motion: Motion) -> Shot {
    Shot {
        pixels: machine.pixels().into(),
        words: machine.screen_text().to_lowercase().split_whitespace().map(String::from).collect(),
        contrast: contrast(machine.pixels()),
        is_covered: machine.glance().is_covered,
        motion,
    }
}

fn under_box(machine: &mut Machine, motion: Motion) -> Option<Shot> {
    let mut state = vec![0; machine.state_size()];
    machine.save_state(&mut state).ok()?;
    machine.lift_box();
    let shot = of_screen(machine, motion);
    machine.load_state(&state, Origin::Rollback).ok()?;
    Some(shot)
}

/// How much each pixel differs from the one above it, in all. It grows as a picture is drawn or fades in.
fn contrast(pixels: &[u16]) -> u32 {
    let pairs = pixels.iter().zip(&pixels[Machine::WIDTH..]);
    pairs.filter(|(above, below)| above != below).map(|(&above, &below)| distance(above, below)).sum()
}

/// Between two RGB565 colours, by the top five bits of red, green and blue.
fn distance(one: u16, other: u16) -> u32 {
    const SHIFTS: [u32; 3] = [11, 6, 0];
    const FIVE_BITS: u16 = 0x1F;
    let along = |shift: u32| ((one >> shift) & FIVE_BITS).abs_diff((other >> shift) & FIVE_BITS);
    SHIFTS.map(along).into_iter().map(u32::from).sum()
}
