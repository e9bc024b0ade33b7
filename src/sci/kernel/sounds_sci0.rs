//! SCI0's `DoSound`.

use super::flow::Flow;
use super::interpreter::Interpreter;
use crate::sci::game::score::Instrument;
use crate::sci::game::selectors::Selector;
use crate::sci::sound::part::LOUDEST;
use crate::sci::sound::song::{Fade, Song, Status};
use crate::sci::vm::heap::Address;

/// A fade lowers the volume by one of its 15 steps in every so many ticks.
const SCI0_FADE_TICKS: u8 = 20;

impl Interpreter<'_> {
    /// SCI0 writes to the objects at once.
    pub(super) fn tell_sci0_sounds(&mut self) {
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

    /// A sound's handle is its object.
    pub(super) fn sci0_sound(&mut self, action: u16, object: Address) -> Flow {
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
                let mut songs = self.data.playlist.songs.iter();
                if let Some(place) = songs.position(|song| song.status == Status::Playing) {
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
}
