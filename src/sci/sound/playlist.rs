//! The songs that scripts have set up. In SCI0 one plays at a time, and in SCI1.1 any number do.

use zerocopy::FromZeros;

use super::part::LOUDEST;
use super::song::{ENDED, Song, Stage, Status};
use super::synth::Synth;
use crate::flat::{List, flat, offsets};
use crate::sci::game::Game;

const MOST_SONGS: usize = 24;
pub const FULL_VOLUME: u8 = 15;

flat! {
    pub struct Playlist {
        /// In SCI0, those that play or wait are in the order in which they are to be heard.
        pub songs: List<Song, MOST_SONGS>,
        /// Up to [`FULL_VOLUME`].
        pub volume: u8,
        pub is_muted: bool,
        /// While it is not 0, no song plays.
        pub pauses: u8,
    }
}

offsets! {
    Playlist[9173] { songs: 0, volume: 9170, is_muted: 9171, pauses: 9172 }
}

pub struct Jukebox<'a> {
    pub game: &'a Game,
    pub list: &'a mut Playlist,
    pub synth: &'a mut Synth,
}

impl Playlist {
    /// Up to [`LOUDEST`].
    pub fn loudness(&self) -> u8 {
        let volume = if self.is_muted { 0 } else { self.volume.min(FULL_VOLUME) };
        (u16::from(volume) * u16::from(LOUDEST) / u16::from(FULL_VOLUME)) as u8
    }

    pub fn place_of(&self, object: u16) -> Option<usize> {
        self.songs.iter().position(|song| song.object == object)
    }

    pub fn song(&mut self, object: u16) -> Option<&mut Song> {
        self.songs.iter_mut().find(|song| song.object == object)
    }

    fn is_heard(&self, song: &Song) -> bool {
        song.status == Status::Playing && song.pauses == 0 && self.pauses == 0
    }
}

impl Jukebox<'_> {
    pub fn with_song<T>(&mut self, place: usize, work: impl FnOnce(&mut Song, &mut Stage) -> T) -> T {
        let mut stage = Stage { game: self.game, synth: self.synth, volume: self.list.loudness() };
        work(&mut self.list.songs[place], &mut stage)
    }

    /// In place of any that its object had. In a full list, one that is not playing gives way.
    pub fn add(&mut self, song: Song) {
        self.remove(song.object.get());
        if self.list.songs.len() == MOST_SONGS {
            let idle =
                self.list.songs.iter().min_by_key(|song| song.status as u8).map(|song| song.object.get());
            self.remove(idle.unwrap_or(0));
        }
        self.list.songs.push(song);
    }

    pub fn remove(&mut self, object: u16) {
        self.stop(object);
        if let Some(place) = self.list.place_of(object) {
            self.list.songs[place..].rotate_left(1);
            self.list.songs.pop();
        }
    }

    /// From its start.
    pub fn play(&mut self, object: u16) {
        let Some(place) = self.list.place_of(object) else { return };
        self.synth.release(object);
        let song = &mut self.list.songs[place];
        song.rewind(self.game, self.synth.instrument);
        song.fade.zero();
        song.signal.set(0);
        song.pauses = 0;
        song.status = if self.game.is_sci0() { Status::Waiting } else { Status::Playing };
        self.list.songs[place..].rotate_left(1);
        self.arrange();
    }

    pub fn stop(&mut self, object: u16) {
        if let Some(song) = self.list.song(object) {
            song.status = Status::Stopped;
            song.signal.set(ENDED);
            self.arrange();
        }
    }

    /// Gives the synthesiser to the songs that should now be heard, and takes it from the others.
    pub fn arrange(&mut self) {
        if self.game.is_sci0() {
            self.choose_one();
        }
        for song in self.list.songs.iter().filter(|song| !self.list.is_heard(song)) {
            self.synth.release(song.object.get());
        }
        for place in 0..self.list.songs.len() {
            if self.list.is_heard(&self.list.songs[place]) {
                self.with_song(place, |song, stage| {
                    song.take_stage(stage);
                    song.follow_volume(stage);
                });
            }
        }
    }

    /// The first of those with the highest priority. One that it displaces forgets its fade, and the rest that it was in.
    fn choose_one(&mut self) {
        let mut queue: Vec<_> = self
            .list
            .songs
            .iter_mut()
            .filter(|song| matches!(song.status, Status::Waiting | Status::Playing))
            .collect();
        queue.sort_by_key(|song| std::cmp::Reverse(song.priority.get()));
        for (place, song) in queue.into_iter().enumerate() {
            if place == 0 && song.status == Status::Waiting {
                song.hurry();
            }
            song.status = if place == 0 { Status::Playing } else { Status::Waiting };
            if place != 0 {
                song.fade.zero();
                song.volume = LOUDEST;
            }
        }
    }

    /// For the player's change of instrument. SCI1.1 has other tracks for each, so its songs start again.
    pub fn change_instrument(&mut self, instrument: crate::sci::game::score::Instrument) {
        self.synth.zero();
        self.synth.instrument = instrument;
        for song in self.list.songs.iter_mut() {
            song.rewind(self.game, instrument);
        }
        self.arrange();
    }

    /// In SCI0, a song that has waited for another begins in the tick in which that ends.
    pub fn tick(&mut self) {
        if self.tick_heard() && self.game.is_sci0() {
            self.tick_heard();
        }
    }

    /// True if a song has ended.
    fn tick_heard(&mut self) -> bool {
        let mut has_one_ended = false;
        for place in 0..self.list.songs.len() {
            if self.list.is_heard(&self.list.songs[place]) && !self.with_song(place, Song::tick) {
                let song = &mut self.list.songs[place];
                song.status = Status::Stopped;
                song.signal.set(ENDED);
                has_one_ended = true;
            }
        }
        if has_one_ended {
            self.arrange();
        }
        has_one_ended
    }
}
