//! Playing a game's opening, and keeping the best picture of each scene.

use agi_libretro::inspect::{Awaited, Glance};
use agi_libretro::{Game, Input, Machine, Settings};

use super::player::{Player, SECOND};
use super::shot::{Camera, Shot};

/// A tour ends at the first of these limits. None is a time, so that every run gives the same pictures.
const MAX_FRAMES: u32 = 360 * SECOND;
const MAX_WORK: u64 = 100_000_000;
const MAX_SCENES: usize = 100;
/// So long in a scene with the player in control ends the tour.
const PLAY_TIME: u32 = 6 * SECOND;
/// Some title screens look like play, so the first scene has long enough to be left by a key.
const FIRST_PLAY_TIME: u32 = 40 * SECOND;
const FRAMES_PER_SHOT: u32 = SECOND / 4;
/// A screen that is the same in so many shots is a page, which a key may turn.
const PAGE_SHOTS: u32 = 8;

/// A stretch with one picture in one room, or one page of text.
pub struct Scene {
    /// The best picture of it.
    pub shot: Shot,
    /// At the end of it.
    pub glance: Glance,
    pub frames: u32,
    /// It did not end by itself.
    pub has_waited: bool,
}

impl Scene {
    /// Whether it has a status line or an input line, which openings do without.
    pub fn has_interface(&self) -> bool {
        self.glance.picture.is_some() && (self.glance.can_type || self.glance.has_status_line)
    }

    pub fn is_play(&self) -> bool {
        self.has_interface() && self.glance.can_walk
    }
}

struct Tour {
    machine: Machine,
    player: Player,
    camera: Camera,
    scenes: Vec<Scene>,
}

/// The scenes up to the start of play, in order. There is one at least.
pub fn scenes(game: Game) -> Vec<Scene> {
    let machine = Machine::new(game, &Settings::default());
    let mut tour = Tour { machine, player: Player::new(), camera: Camera::default(), scenes: Vec::new() };
    let mut input = Input::default();
    let mut work = 0;
    for _ in 0..MAX_FRAMES {
        tour.machine.frame(&input);
        let glance = tour.machine.glance();
        if glance.awaited == Awaited::Restart && !tour.scenes.is_empty() {
            break;
        }
        tour.watch(glance);
        work += u64::from(glance.work);
        if work > MAX_WORK || tour.scenes.len() == MAX_SCENES || tour.has_reached_play() {
            break;
        }
        input = tour.player.input(&tour.machine, &glance);
    }
    tour.scenes
}

impl Tour {
    fn watch(&mut self, glance: Glance) {
        let is_same =
            |scene: &&mut Scene| scene.glance.room == glance.room && scene.glance.picture == glance.picture;
        let has_turned_page = self.has_turned_page(&glance);
        let Some(scene) = self.scenes.last_mut().filter(is_same).filter(|_| !has_turned_page) else {
            let shot = self.camera.shoot(&mut self.machine);
            self.scenes.push(Scene { shot, glance, frames: 1, has_waited: false });
            self.player.enter_scene();
            return;
        };
        scene.frames += 1;
        scene.glance = glance;
        scene.has_waited = self.player.has_waited();
        // What the player's keys do to a scene is no part of its picture.
        if scene.frames.is_multiple_of(FRAMES_PER_SHOT) && !self.player.is_nudging() {
            let shot = self.camera.shoot(&mut self.machine);
            if shot.merit() >= scene.shot.merit() {
                scene.shot = shot;
            }
        }
    }

    /// Whether a key has replaced the text of a screen that stood still.
    fn has_turned_page(&self, glance: &Glance) -> bool {
        let is_page = self.camera.repeats >= PAGE_SHOTS && !glance.can_type && !glance.is_covered;
        is_page && self.player.is_nudging() && self.camera.sees_new_page(&self.machine)
    }

    fn has_reached_play(&self) -> bool {
        let time = if self.scenes.len() == 1 { FIRST_PLAY_TIME } else { PLAY_TIME };
        self.scenes
            .last()
            .is_some_and(|scene| scene.is_play() && scene.frames > time && !scene.shot.is_empty())
    }
}
