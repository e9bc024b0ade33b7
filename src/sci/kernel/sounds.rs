//! `DoSound`, whose actions have other numbers and meanings in each generation.

use super::flow::Flow;
use super::interpreter::{Interpreter, signed};
use crate::sci::game::score::Instrument;
use crate::sci::game::selectors::Selector;
use crate::sci::sound::mix::TICK_RATE;
use crate::sci::sound::part::{CENTRE, LOUDEST};
use crate::sci::sound::playlist::FULL_VOLUME;
use crate::sci::sound::sampler::SampleName;
use crate::sci::sound::song::{BEND, CONTROL, ENDED, FIRST_CUE, FOR_EVER, Fade, Song, Status};
use crate::sci::vm::heap::Address;

/// SCI0's fade lowers the volume by one of its 15 steps in every so many ticks.
const SCI0_FADE_TICKS: u8 = 20;
/// In a sound's `flags`.
const HAS_OWN_PRIORITY: u16 = 2;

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

    /// SCI0 writes to the objects at once.
    fn tell_sci0_sounds(&mut self) {
        for song in self.data.playlist.songs.iter_mut() {
            let object = song.object.get();
            let memory = &mut self.data.memory;
            if !memory.is_object(self.game, object) {
                continue;
            }
            memory.set(self.game, object, Selector::State, song.status as u16);
            if song.signal != 0 {
                memory.set(self.game, object, Selector::Signal, std::mem::take(&mut song.signal).get());
            }
        }
    }

    pub(super) fn has_sample_device(&self) -> bool {
        !self.is_exact() && self.live.synth.instrument == Instrument::AdLib
    }

    fn add_song(&mut self, object: Address) {
        let number = self.get(object, Selector::Number);
        let mut song = Song::new(object, number);
        song.is_sample = self.has_sample_device() && SampleName::effect(number).find(self.game).is_some();
        self.jukebox().add(song);
        self.update_song(object);
    }

    /// From its object.
    fn update_song(&mut self, object: Address) {
        let priority = self.get(object, Selector::Priority) as i16;
        let plays = self.get(object, Selector::Loop) as i16;
        let volume = if self.game.is_sci0() { None } else { Some(self.get(object, Selector::Vol)) };
        if let Some(song) = self.data.playlist.song(object) {
            song.priority.set(priority);
            song.plays_left.set(plays);
            song.volume = volume.map_or(song.volume, |volume| volume.min(LOUDEST.into()) as u8);
        }
    }

    fn play_song(&mut self, object: Address) {
        let number = self.get(object, Selector::Number);
        if self.data.playlist.song(object).is_none_or(|song| song.number != number) {
            self.add_song(object);
        }
        self.update_song(object);
        self.jukebox().play(object);
        self.set(object, Selector::Handle, object);
    }

    /// The result is what it was.
    fn set_volume(&mut self) -> u16 {
        let before = self.data.playlist.volume;
        self.data.playlist.volume =
            self.optional(1).map_or(before, |it| signed(it).clamp(0, FULL_VOLUME.into()) as u8);
        self.jukebox().arrange();
        before.into()
    }

    fn switch_sound(&mut self) -> bool {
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

    /// A sound's handle is its object.
    fn sci0_sound(&mut self, action: u16, object: Address) -> Flow {
        const INIT: u16 = 0;
        const PLAY: u16 = 1;
        const DISPOSE: u16 = 3;
        const SWITCH: u16 = 4;
        const STOP: u16 = 5;
        const PAUSE: u16 = 6;
        const RESTORED: u16 = 7;
        const VOLUME: u16 = 8;
        const UPDATE: u16 = 9;
        const FADE: u16 = 10;
        const POLYPHONY: u16 = 11;
        const STOP_ALL: u16 = 12;
        match action {
            INIT => {
                self.add_song(object);
                self.set(object, Selector::Handle, object);
            }
            PLAY => self.play_song(object),
            DISPOSE => self.jukebox().remove(object),
            SWITCH => return self.switch_sound().into(),
            STOP => self.jukebox().stop(object),
            RESTORED => {
                if let Some(place) =
                    self.data.playlist.songs.iter().position(|song| song.status == Status::Playing)
                {
                    self.jukebox().with_song(place, Song::find_place);
                }
            }
            PAUSE => return self.pause_sci0(object != 0).into(),
            VOLUME => return self.set_volume().into(),
            UPDATE => {
                self.update_song(object);
                self.jukebox().arrange();
            }
            FADE => self.fade_sci0(object),
            POLYPHONY => return self.live.synth.polyphony().into(),
            STOP_ALL => self.stop_all_sound(),
            _ => {}
        }
        Flow::Done
    }

    /// It holds all sound, and gives the flag as it was. The menus have the higher bits.
    fn pause_sci0(&mut self, pauses: bool) -> bool {
        let playlist = &mut self.data.playlist;
        let was_paused = playlist.pauses & 1 != 0;
        playlist.pauses = playlist.pauses & !1 | u8::from(pauses);
        for song in playlist.songs.iter_mut().filter(|song| pauses && song.rewinds) {
            song.rewind(self.game, self.live.synth.instrument);
        }
        self.jukebox().arrange();
        was_paused
    }

    /// The speaker has no volume, and stops at once.
    fn fade_sci0(&mut self, object: Address) {
        let playlist = &mut self.data.playlist;
        let steps = if self.live.synth.instrument == Instrument::Speaker || playlist.is_muted {
            0
        } else {
            playlist.volume
        };
        match playlist.song(object).filter(|song| song.status == Status::Playing && steps != 0) {
            Some(song) if song.fade.is_on => {}
            Some(song) => {
                song.fade = Fade {
                    is_on: true,
                    target: 0,
                    step: LOUDEST / steps + 1,
                    period: SCI0_FADE_TICKS,
                    ticks_waited: 0,
                    stops: true,
                }
            }
            None => self.jukebox().stop(object),
        }
    }

    fn sci11_sound(&mut self, action: u16, object: Address) -> Flow {
        const VOLUME: u16 = 0;
        const SWITCH: u16 = 1;
        const POLYPHONY: u16 = 3;
        const HAS_SAMPLES: u16 = 4;
        const INIT: u16 = 6;
        const DISPOSE: u16 = 7;
        const PLAY: u16 = 8;
        const STOP: u16 = 9;
        const PAUSE: u16 = 10;
        const FADE: u16 = 11;
        const HOLD: u16 = 12;
        const SET_VOLUME: u16 = 14;
        const SET_PRIORITY: u16 = 15;
        const SET_LOOP: u16 = 16;
        const UPDATE_CUES: u16 = 17;
        const SEND_MIDI: u16 = 18;
        const REVERB: u16 = 19;
        const UPDATE: u16 = 20;
        let value = self.argument(2);
        match action {
            VOLUME => return self.set_volume().into(),
            SWITCH => return self.switch_sound().into(),
            POLYPHONY => return self.live.synth.polyphony().into(),
            HAS_SAMPLES => return self.has_sample_device().into(),
            REVERB => return Flow::Gives(0),
            UPDATE_CUES => {
                self.report_cues(object);
                return Flow::Done;
            }
            INIT => {
                self.add_song(object);
                self.set(object, Selector::NodePtr, object);
            }
            DISPOSE | STOP => {
                self.jukebox().stop(object);
                self.report_cues(object);
                if action == DISPOSE {
                    self.jukebox().remove(object);
                    self.set(object, Selector::NodePtr, 0);
                }
            }
            PLAY => {
                self.play_song(object);
                self.set(object, Selector::NodePtr, object);
                self.set(object, Selector::Signal, 0);
            }
            PAUSE => {
                let playlist = &mut self.data.playlist;
                let count = if object == 0 {
                    Some(&mut playlist.pauses)
                } else {
                    playlist.song(object).map(|it| &mut it.pauses)
                };
                count
                    .into_iter()
                    .for_each(|count| *count = count.saturating_add_signed(if value != 0 { 1 } else { -1 }));
            }
            FADE => self.fade_sci11(object),
            HOLD => self.data.playlist.song(object).into_iter().for_each(|song| song.hold = value as u8),
            SEND_MIDI => self.send_midi(object),
            SET_VOLUME | SET_PRIORITY | SET_LOOP | UPDATE => {
                match action {
                    SET_VOLUME => self.set(object, Selector::Vol, value),
                    SET_LOOP => {
                        self.set_number(object, Selector::Loop, if value as i16 == FOR_EVER { -1 } else { 1 })
                    }
                    SET_PRIORITY if signed(value) != -1 => {
                        self.set(object, Selector::Priority, value);
                        self.set(
                            object,
                            Selector::Flags,
                            self.get(object, Selector::Flags) | HAS_OWN_PRIORITY,
                        );
                    }
                    _ => {}
                }
                self.update_song(object);
            }
            _ => {}
        }
        self.jukebox().arrange();
        Flow::Done
    }

    fn fade_sci11(&mut self, object: Address) {
        let [_, _, target, period, step, stops] = self.arguments();
        let [target, period, step] = [target, period, step].map(|value| value.min(LOUDEST.into()) as u8);
        match self.data.playlist.song(object).filter(|song| song.status == Status::Playing) {
            Some(song) => {
                song.fade = Fade {
                    is_on: true,
                    target,
                    step: step.max(1),
                    period,
                    ticks_waited: 0,
                    stops: stops != 0,
                }
            }
            None => self.set(object, Selector::Signal, ENDED),
        }
    }

    /// With a channel from 1, and then a status and its values, or only a controller and its value.
    fn send_midi(&mut self, object: Address) {
        const PITCH_WHEEL: u16 = 0xFF;
        let [_, _, channel, first, second, third] = self.arguments();
        let (status, values) = match first {
            _ if self.count() > 5 => (first as u8, [second as u8, third as u8]),
            PITCH_WHEEL => {
                let bend = second.wrapping_add(CENTRE);
                (BEND, [bend as u8, (bend >> 7) as u8])
            }
            _ => (CONTROL, [first as u8, second as u8]),
        };
        let status = status & 0xF0 | channel.wrapping_sub(1) as u8 & 0xF;
        if let Some(place) = self.data.playlist.place_of(object) {
            self.jukebox().with_song(place, |song, stage| song.play_event(stage, status, values));
        }
    }

    /// SCI1.1's scripts ask in every cycle.
    fn report_cues(&mut self, object: Address) {
        const FRAMES_PER_SECOND: u16 = 30;
        let Some(song) = self.data.playlist.song(object) else { return };
        let signal = std::mem::take(&mut song.signal).get();
        let Song { cue_total, ticks, volume, .. } = *song;
        if signal != 0 {
            self.set(object, Selector::Signal, signal);
        } else if self.get(object, Selector::DataInc) != cue_total.get() {
            self.set(object, Selector::DataInc, cue_total.get());
            self.set(object, Selector::Signal, cue_total.get().wrapping_add(FIRST_CUE));
        }
        if signal == ENDED {
            self.set(object, Selector::Handle, 0);
        }
        let rate = TICK_RATE as u16;
        self.set(object, Selector::Min, ticks.get() / rate / 60);
        self.set(object, Selector::Sec, ticks.get() / rate % 60);
        self.set(object, Selector::Frame, ticks.get() % rate * FRAMES_PER_SECOND / rate);
        self.set(object, Selector::Vol, volume.into());
    }
}
