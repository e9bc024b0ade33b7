//! Loading, discarding and drawing resources, with the replay log that records it.
//!
//! Every resource is in memory from the start. "Loaded" only decides what a save replays, and when
//! the sprites are drawn again.

use super::{Flow, Interpreter};
use crate::agi::game::{Extensions, Flaw, Kind, is_raw_picture};
use crate::agi::save::replay::{self, Addition, Step};
use crate::agi::state::{Fault, Phase, flag};
use crate::engine::notice::NoticeKind;
use crate::flat::List;

impl Interpreter<'_> {
    fn record(&mut self, step: Step) {
        let state = &mut *self.state;
        replay::record(step, &state.memory, &mut state.globals, &mut state.loaded);
    }

    fn family(&mut self, kind: Kind) -> &mut List<u8, 256> {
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
        let fault = match kind {
            _ if self.game.resource(kind, number).is_some() => return true,
            Kind::Sound => return true,
            Kind::Logic => Fault::MissingLogic,
            Kind::Picture => Fault::MissingPicture,
            Kind::View => Fault::MissingView,
        };
        self.fault(fault, number);
        false
    }

    /// Marks a resource loaded, and records that if `step` is given. False if the game has stopped.
    fn load(&mut self, kind: Kind, number: u8, step: Option<Step>) -> bool {
        if !self.family(kind).contains(&number) {
            if !self.require(kind, number) {
                return false;
            }
            self.family(kind).push(number);
            step.into_iter().for_each(|step| self.record(step));
            self.stage().redraw_all();
        }
        true
    }

    /// Loads a logic for a call, which the log does not record.
    pub(super) fn load_logic(&mut self, number: u8) -> bool {
        self.load(Kind::Logic, number, None)
    }

    /// Where the original stopped because a script forgot to load a view, this loads it.
    pub(super) fn load_view(&mut self, number: u8) -> bool {
        self.load(Kind::View, number, Some(Step::LoadView(number)))
    }

    /// Drops a resource and all of its family that were loaded after it.
    fn discard(&mut self, kind: Kind, number: u8, step: Step) {
        if let Some(place) = self.family(kind).iter().position(|&loaded| loaded == number) {
            self.family(kind).truncate(place);
            self.record(step);
            self.stage().redraw_all();
        }
    }

    /// Carries out a step, for a script or for a restore, and records it.
    pub(super) fn perform(&mut self, step: Step) -> Flow {
        match step {
            Step::LoadLogic(number) if self.load_logic(number) => self.record(step),
            Step::LoadLogic(_) => {}
            Step::LoadView(number) => _ = self.load_view(number),
            Step::LoadPicture(number) => _ = self.load(Kind::Picture, number, Some(step)),
            Step::LoadSound(number) => _ = self.load(Kind::Sound, number, Some(step)),
            Step::DiscardPicture(number) => self.discard(Kind::Picture, number, step),
            Step::DiscardView(number) => self.discard(Kind::View, number, step),
            Step::DrawPicture(number) => self.draw_picture(number, true, step),
            Step::OverlayPicture(number) => self.draw_picture(number, false, step),
            Step::AddToPicture(addition) if self.require(Kind::View, addition.view) => {
                self.record(step);
                self.stage().add_to_picture(addition);
            }
            Step::AddToPicture(_) => {}
        }
        if self.state.cycle.phase == Phase::Faulted { Flow::Changed } else { Flow::Next }
    }

    fn draw_picture(&mut self, number: u8, clear: bool, step: Step) {
        let Some(picture) = self.game.resource(Kind::Picture, number) else {
            return self.fault(Fault::MissingPicture, number);
        };
        let raw = !clear && self.state.rules.has(Extensions::PICTURES_256) && is_raw_picture(picture);
        self.record(step);
        self.state.globals.picture.set(number.into());
        self.stage().draw_picture(picture, clear, raw);
    }

    pub(super) fn add_to_picture(
        &mut self,
        [view, loop_number, cel, x, y, priority, margin]: [u8; 7],
    ) -> Flow {
        self.perform(Step::AddToPicture(Addition {
            view,
            loop_number,
            cel,
            x,
            y,
            priorities: priority | margin << 4,
        }))
    }

    pub(super) fn show_picture(&mut self) {
        if self.state.rules.profile().show_pic_closes_window {
            self.state.memory.flags.reset(flag::BOX_STAYS);
            self.ui().close_window();
        }
        self.ui().show_picture();
        self.layers.work += 1000;
        self.state.scene.visible = true;
        // Whatever text lay over the picture is gone.
        if self.state.cycle.unread_in_picture {
            self.state.cycle.unread_cycles = 0;
        }
    }

    pub(super) fn set_view(&mut self, object: u8, view: u8) -> Flow {
        if !self.load_view(view) {
            return Flow::Changed;
        }
        self.stage().set_view(object, view);
        Flow::Next
    }

    pub(super) fn play_sound(&mut self, number: u8, done_flag: u8) {
        if self.game.resource(Kind::Sound, number).is_none() && !self.state.cycle.missed_sounds.get(number) {
            self.state.cycle.missed_sounds.set(number);
            let damage = self.game.why_missing(Kind::Sound, number);
            let kind = if damage.flaw == Flaw::Unlisted { NoticeKind::Log } else { NoticeKind::Warning };
            self.notices.add(kind, format!("Playing on in silence: {damage}.").bytes());
        }
        self.state.cycle.has_sounded = true;
        self.state.sound.start(self.game, number, done_flag, &mut self.state.memory);
    }

    /// `script.size`.
    pub(super) fn size_replay_log(&mut self, pairs: u8) {
        self.state.globals.replay_capacity.set(pairs.into());
        self.state.globals.replay_length.set(0);
        self.stage().redraw_all();
    }
}
