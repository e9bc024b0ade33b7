//! All that makes a sound. It is in no saved game: songs take it up again from where they are.

use super::adlib::AdLib;
use super::mix::Mix;
use super::opl::CHANNEL_COUNT;
use super::part::{PartName, Performer};
use super::sampler::Sampler;
use super::speaker::Speaker;
use crate::flat::{U16, flat, offsets};
use crate::sci::game::Game;
use crate::sci::game::score::Instrument;

flat! {
    pub struct Synth {
        pub instrument: Instrument,
        adlib: AdLib,
        speaker: Speaker,
        /// `DoAudio`'s.
        pub speech: Sampler,
        pub effect: Sampler,
        /// The object of the song that has the effect.
        pub effects_song: U16,
    }
}

offsets! {
    Synth[604] { instrument: 0, adlib: 1, speaker: 549, speech: 556, effect: 579, effects_song: 602 }
}

impl Synth {
    pub fn polyphony(&self) -> u16 {
        if self.instrument == Instrument::AdLib { CHANNEL_COUNT as u16 } else { 1 }
    }

    /// What the song's other parts have asked for counts as taken, even if they did not get it.
    pub fn reserve(&mut self, owner: PartName, wanted: u8, others_wanted: usize) {
        self.adlib.reserve(owner, CHANNEL_COUNT.saturating_sub(others_wanted).min(wanted.into()));
    }

    pub fn has_voices(&self, song: u16) -> bool {
        self.adlib.has_voices(song)
    }

    /// Ends a song's notes, and frees its voices.
    pub fn release(&mut self, song: u16) {
        self.adlib.release(song);
        self.speaker.release(song);
        self.effect.is_paused |= self.effects_song == song;
    }

    pub fn silence_part(&mut self, owner: PartName) {
        self.adlib.silence_part(owner);
        self.speaker.release(owner.song.get());
    }

    pub fn note_on(&mut self, game: &Game, performer: Performer, note: u8, velocity: u8) {
        match self.instrument {
            Instrument::AdLib => self.adlib.note_on(game, performer, note, velocity),
            Instrument::Speaker if performer.volume != 0 => {
                self.speaker.note_on(performer.name.song.get(), note)
            }
            Instrument::Speaker => {}
        }
    }

    pub fn note_off(&mut self, game: &Game, performer: Performer, note: u8) {
        self.adlib.note_off(game, performer, note);
        self.speaker.note_off(performer.name.song.get(), note);
    }

    /// After a change of volume, bend or pedal.
    pub fn follow(&mut self, game: &Game, performer: Performer) {
        self.adlib.follow(game, performer);
        if performer.volume == 0 {
            self.speaker.release(performer.name.song.get());
        }
    }

    /// One tick. `volume` is the game's, for samples.
    pub fn render(&mut self, game: &Game, volume: u8, mix: &mut Mix) {
        self.adlib.tick();
        self.adlib.chip.render(mix);
        self.speaker.render(game.version, mix);
        self.speech.render(game, volume, mix);
        self.effect.render(game, volume, mix);
    }
}
