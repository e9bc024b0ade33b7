//! Loading, discarding and drawing resources, with the replay log that records it.
//!
//! Every resource is in memory from the start. "Loaded" only decides what a save replays, and when
//! the sprites are drawn again.

use super::interpreter::{Flow, Interpreter};
use crate::agi::game::{Extensions, Kind, is_raw_picture};
use crate::agi::objects::PictureMode;
use crate::agi::save::replay::{self, Step};
use crate::agi::state::{Fault, Phase};
use crate::flat::List;

impl Interpreter<'_> {
    /// Carries out a step, for a script or for a restore, and records it.
    pub(super) fn perform(&mut self, step: Step) -> Flow {
        match step {
            // A logic is recorded even if it was loaded already.
            Step::LoadLogic(number) => {
                if self.load_logic(number) {
                    self.record(step);
                }
            }
            Step::LoadView(number) => {
                self.load_view(number);
            }
            Step::LoadPicture(number) => {
                self.load(Kind::Picture, number, Some(step));
            }
            Step::LoadSound(number) => {
                self.load(Kind::Sound, number, Some(step));
            }
            Step::DiscardPicture(number) => self.discard(Kind::Picture, number, step),
            Step::DiscardView(number) => self.discard(Kind::View, number, step),
            Step::DrawPicture(number) => self.draw_picture(number, PictureMode::Replace, step),
            Step::OverlayPicture(number) => self.draw_picture(number, self.overlay_mode(number), step),
            Step::AddToPicture(addition) => {
                if self.require(Kind::View, addition.view) {
                    self.record(step);
                    self.stage().add_to_picture(addition);
                }
            }
        }
        if self.state.cycle.phase == Phase::Faulted { Flow::Changed } else { Flow::Next }
    }

    fn record(&mut self, step: Step) {
        let state = &mut *self.state;
        replay::record(step, &state.memory, &mut state.globals, &mut state.loaded);
    }

    /// The loaded resources of a kind, in the order of loading.
    pub(super) fn loaded(&mut self, kind: Kind) -> &mut List<u8, 256> {
        let loaded = &mut self.state.loaded;
        match kind {
            Kind::Logic => &mut loaded.logics,
            Kind::Picture => &mut loaded.pictures,
            Kind::View => &mut loaded.views,
            Kind::Sound => &mut loaded.sounds,
        }
    }

    /// False, with the game stopped, if it needs a resource that is not there. It can do without a sound.
    pub(super) fn require(&mut self, kind: Kind, number: u8) -> bool {
        if self.game.resource(kind, number).is_some() {
            return true;
        }
        let fault = match kind {
            Kind::Logic => Fault::MissingLogic,
            Kind::Picture => Fault::MissingPicture,
            Kind::View => Fault::MissingView,
            Kind::Sound => return true,
        };
        self.fault(fault, number);
        false
    }

    /// Marks a resource loaded, and records that if `step` is given. False if the game has stopped.
    fn load(&mut self, kind: Kind, number: u8, step: Option<Step>) -> bool {
        if self.loaded(kind).contains(&number) {
            return true;
        }
        if !self.require(kind, number) {
            return false;
        }
        self.loaded(kind).push(number);
        if let Some(step) = step {
            self.record(step);
        }
        self.stage().redraw_all();
        true
    }

    /// Loads a logic for a call, which the log does not record. False if the game has stopped.
    pub(super) fn load_logic(&mut self, number: u8) -> bool {
        self.load(Kind::Logic, number, None)
    }

    /// False if the game has stopped.
    pub(super) fn load_view(&mut self, number: u8) -> bool {
        self.load(Kind::View, number, Some(Step::LoadView(number)))
    }

    /// Drops a resource and all of its kind that were loaded after it.
    fn discard(&mut self, kind: Kind, number: u8, step: Step) {
        if let Some(place) = self.loaded(kind).iter().position(|&loaded| loaded == number) {
            self.loaded(kind).truncate(place);
            self.record(step);
            self.stage().redraw_all();
        }
    }

    /// Drops a logic that was loaded for a call, and those loaded after it.
    pub(super) fn discard_logic(&mut self, number: u8) {
        if let Some(place) = self.state.loaded.logics.iter().position(|&loaded| loaded == number) {
            self.state.loaded.keep_logics(place);
            self.stage().redraw_all();
        }
    }

    fn overlay_mode(&self, number: u8) -> PictureMode {
        let is_raw = self.state.rules.has(Extensions::PICTURES_256)
            && self.game.resource(Kind::Picture, number).is_some_and(is_raw_picture);
        if is_raw { PictureMode::RawColours } else { PictureMode::Overlay }
    }

    fn draw_picture(&mut self, number: u8, mode: PictureMode, step: Step) {
        let Some(picture) = self.game.resource(Kind::Picture, number) else {
            self.fault(Fault::MissingPicture, number);
            return;
        };
        self.record(step);
        self.state.globals.picture.set(number.into());
        self.stage().draw_picture(picture, mode);
    }
}
