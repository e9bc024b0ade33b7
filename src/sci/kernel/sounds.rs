//! `DoSound`, as far as the generations share it. Its actions have other numbers and meanings in each.

use super::flow::Flow;
use super::interpreter::{Interpreter, signed};
use crate::sci::game::score::Instrument;
use crate::sci::game::selectors::Selector;
use crate::sci::sound::part::LOUDEST;
use crate::sci::sound::playlist::FULL_VOLUME;
use crate::sci::sound::sampler::SampleName;
use crate::sci::sound::song::Song;
use crate::sci::vm::heap::Address;

impl Interpreter<'_> {
    pub(super) fn tick_sound(&mut self) {
        let instrument = self.live.course.rules.instrument;
        if self.live.synth.instrument != instrument {
            self.jukebox().change_instrument(instrument);
        }
        self.jukebox().tick();
        if self.game.is_sci0() {
            self.tell_sci0_sounds();
        }
    }

    pub(super) fn stop_all_sound(&mut self) {
        for object in self.song_objects() {
            self.jukebox().stop(object);
        }
        self.live.synth.speech.stop();
    }

    fn song_objects(&self) -> Vec<Address> {
        self.data.playlist.songs.iter().map(|song| song.object.get()).collect()
    }

    pub(super) fn has_sample_device(&self) -> bool {
        !self.is_exact() && self.live.synth.instrument == Instrument::AdLib
    }

    pub(super) fn add_song(&mut self, object: Address) {
        let number = self.get(object, Selector::Number);
        let mut song = Song::new(object, number);
        song.is_sample = self.has_sample_device() && SampleName::effect(number).find(self.game).is_some();
        self.jukebox().add(song);
        self.update_song(object);
    }

    /// From its object.
    pub(super) fn update_song(&mut self, object: Address) {
        let priority = self.get(object, Selector::Priority) as i16;
        let plays = self.get(object, Selector::Loop) as i16;
        let volume = if self.game.is_sci0() { None } else { Some(self.get(object, Selector::Vol)) };
        if let Some(song) = self.data.playlist.song(object) {
            song.priority.set(priority);
            song.plays_left.set(plays);
            song.volume = volume.map_or(song.volume, |volume| volume.min(LOUDEST.into()) as u8);
        }
    }

    pub(super) fn play_song(&mut self, object: Address) {
        let number = self.get(object, Selector::Number);
        if self.data.playlist.song(object).is_none_or(|song| song.number != number) {
            self.add_song(object);
        }
        self.update_song(object);
        self.jukebox().play(object);
        self.set(object, Selector::Handle, object);
    }

    /// The result is what it was.
    pub(super) fn set_volume(&mut self) -> u16 {
        let before = self.data.playlist.volume;
        self.data.playlist.volume =
            self.optional(1).map_or(before, |it| signed(it).clamp(0, FULL_VOLUME.into()) as u8);
        self.jukebox().arrange();
        before.into()
    }

    pub(super) fn switch_sound(&mut self) -> bool {
        let was_muted = self.data.playlist.is_muted;
        self.data.playlist.is_muted = self.optional(1).map_or(was_muted, |is_on| is_on == 0);
        self.jukebox().arrange();
        !was_muted
    }

    pub(super) fn sound(&mut self) -> Flow {
        const COST: usize = 200;
        self.charge(COST);
        let [action, object] = self.arguments();
        if !self.game.is_sci0() {
            return self.sci11_sound(action, object);
        }
        let flow = self.sci0_sound(action, object);
        self.tell_sci0_sounds();
        flow
    }
}
