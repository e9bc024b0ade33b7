//! Starting, saving, restoring and restarting.

use zerocopy::FromZeros;

use super::flow::{Flow, Outcome};
use super::interpreter::{Interpreter, Milestone};
use crate::sci::game::selectors::Selector;
use crate::sci::keep::save::{self, BadSave, Label, NAME_SIZE};
use crate::sci::keep::slots;
use crate::sci::state::data::Data;
use crate::sci::state::live::Phase;
use crate::sci::vm::fault::Fault;
use crate::sci::vm::heap::SAVE_FOLDER;
use crate::sci::vm::memory::Memory;
use crate::store::kept::KeptName;
use crate::store::save_ram::Full;

/// What `GameIsRestarting` gives.
const RESTARTED: u16 = 1;
const RESTORED: u16 = 2;
const COST: usize = 100_000;

impl Interpreter<'_> {
    /// With fresh data.
    pub(super) fn start(&mut self) -> Result<(), Fault> {
        self.data.memory.load(self.game, 0)?;
        self.current_folder(SAVE_FOLDER);
        self.begin(Selector::Play)
    }

    /// Forgets all that the data does not hold, but what is on the screen.
    fn begin(&mut self, method: Selector) -> Result<(), Fault> {
        let live = &mut *self.live;
        live.events.clear();
        live.stash.zero();
        live.scene.sprites.clear();
        live.menu.zero();
        live.caret.zero();
        live.parsed.zero();
        live.files.zero();
        live.doings.focus_tick.set(0);
        live.course.shake = [0; 2];
        live.course.hides_pointer = false;
        live.course.phase = Phase::Running;
        live.synth.zero();
        live.synth.instrument = live.course.rules.instrument;
        self.jukebox().arrange();
        let game = self.game;
        self.vm().start(Memory::game_object(game), game.selectors.number(method))
    }

    pub(super) fn restart_game(&mut self) -> Outcome {
        let Data { cursor, playlist, .. } = *self.data;
        self.data.reset(self.game);
        self.data.cursor = cursor;
        self.data.playlist.volume = playlist.volume;
        self.data.playlist.is_muted = playlist.is_muted;
        self.live.course.restarting.set(RESTARTED);
        self.report.milestones.push(Milestone::Restarted);
        self.charge(COST);
        self.start().map(|()| Flow::Replaced)
    }

    /// With an argument of 0, it then forgets.
    pub(super) fn is_restarting(&mut self) -> u16 {
        let restarting = self.live.course.restarting.get();
        if self.optional(0) == Some(0) {
            self.live.course.restarting.set(0);
        }
        restarting
    }

    fn save_with(&mut self, label: Label) -> Result<(KeptName, Vec<u8>), Full> {
        self.charge(COST);
        let slot = slots::slot_for(self.slots, label.number.get()).ok_or(Full)?;
        Ok((slot, save::write(self.game, self.data, label)))
    }

    /// For one more save.
    pub(super) fn has_room_to_save(&mut self) -> bool {
        /// For what the dialog will yet put on the heap.
        const MARGIN: usize = 512;
        self.save_with(Label::new(u16::MAX, &[], &[]))
            .is_ok_and(|(slot, save)| self.slots.has_room(slot, save.len() + MARGIN))
    }

    pub(super) fn save_game(&mut self) -> bool {
        let [_, number, name] = self.arguments();
        let label = Label::new(number, &self.string(name), &self.string(self.optional(3).unwrap_or(0)));
        let saved = self.save_with(label).and_then(|(slot, save)| self.slots.save(slot, &save));
        if saved.is_err() {
            self.warn("Not saved: save RAM is full. Save over a saved game.");
        }
        saved.is_ok()
    }

    /// Names in fields of one size, and then an empty one. Their numbers go in an array.
    pub(super) fn list_saves(&mut self) -> u16 {
        let [_, names, numbers] = self.arguments();
        let labels: Vec<_> = slots::listed(self.slots).into_iter().map(|(label, _)| label).collect();
        let field = |place: usize| names.wrapping_add((place * NAME_SIZE) as u16);
        let heap = self.heap_mut();
        for (place, label) in labels.iter().enumerate() {
            heap.set_string(field(place), &label.name);
        }
        heap.set_string(field(labels.len()), b"");
        heap.set_elements(numbers, labels.iter().map(|label| label.number.get()));
        labels.len() as u16
    }

    /// The one that the arguments name. `None` if there is none, or if it is refused, which the player is told.
    fn read_save(&mut self) -> Option<Box<Data>> {
        self.charge(COST);
        let version = self.optional(2).map(|address| self.string(address));
        let read =
            save::read(self.game, slots::numbered(self.slots, self.argument(1))?.body, version.as_deref());
        read.inspect_err(|why| self.refuse(*why)).ok()
    }

    fn refuse(&mut self, why: BadSave) {
        self.warn(&format!("Not restored: {why}."));
    }

    pub(super) fn check_save(&mut self) -> bool {
        self.read_save().is_some()
    }

    pub(super) fn restore_game(&mut self) -> Outcome {
        let Some(data) = self.read_save() else { return Ok(false.into()) };
        self.report.milestones.push(Milestone::Restored);
        self.take_up(&data).map(|()| Flow::Replaced)
    }

    fn take_up(&mut self, data: &Data) -> Result<(), Fault> {
        *self.data = *data;
        self.live.course.restarting.set(if self.game.is_sci0() { 0 } else { RESTORED });
        self.begin(Selector::Replay)
    }

    /// For the core's own menu, between frames.
    pub fn restart(&mut self) {
        if let Err(fault) = self.restart_game() {
            self.stop_on(fault);
        }
    }

    /// For the core's own saves, between frames. False if it is refused, which the player is told.
    pub fn restore(&mut self, save: &[u8]) -> bool {
        let read = save::read(self.game, save, None).inspect_err(|why| self.refuse(*why));
        if let Ok(data) = &read
            && let Err(fault) = self.take_up(data)
        {
            self.stop_on(fault);
        }
        read.is_ok()
    }
}
