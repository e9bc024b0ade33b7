//! SCI1.1's `DoSound`.

use super::flow::Flow;
use super::interpreter::{Interpreter, signed};
use crate::sci::game::selectors::Selector;
use crate::sci::sound::mix::TICK_RATE;
use crate::sci::sound::part::{CENTRE, LOUDEST};
use crate::sci::sound::song::{BEND, CONTROL, ENDED, FIRST_CUE, FOR_EVER, Fade, Song, Status};
use crate::sci::vm::heap::Address;

/// In a sound's `flags`.
const HAS_OWN_PRIORITY: u16 = 2;

impl Interpreter<'_> {
    pub(super) fn sci11_sound(&mut self, action: u16, object: Address) -> Flow {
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
            PAUSE => self.pause_sci11(object, value != 0),
            FADE => self.fade_sci11(object),
            HOLD => {
                if let Some(song) = self.data.playlist.song(object) {
                    song.hold = value as u8;
                }
            }
            SEND_MIDI => self.send_midi(object),
            SET_VOLUME => self.change_song(object, Selector::Vol, value),
            SET_LOOP => {
                self.change_song(object, Selector::Loop, if value as i16 == FOR_EVER { value } else { 1 })
            }
            SET_PRIORITY if signed(value) != -1 => {
                let flags = self.get(object, Selector::Flags);
                self.set(object, Selector::Flags, flags | HAS_OWN_PRIORITY);
                self.change_song(object, Selector::Priority, value);
            }
            SET_PRIORITY | UPDATE => self.update_song(object),
            _ => {}
        }
        self.jukebox().arrange();
        Flow::Done
    }

    fn change_song(&mut self, object: Address, property: Selector, value: u16) {
        self.set(object, property, value);
        self.update_song(object);
    }

    /// Pauses are counted. An object of 0 stands for all sounds.
    fn pause_sci11(&mut self, object: Address, pauses: bool) {
        let playlist = &mut self.data.playlist;
        let count = match object {
            0 => Some(&mut playlist.pauses),
            _ => playlist.song(object).map(|song| &mut song.pauses),
        };
        if let Some(count) = count {
            *count = count.saturating_add_signed(if pauses { 1 } else { -1 });
        }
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
