//! One sound that a script has set up: where it is in its score, and what it has to tell the script.

use zerocopy::FromZeros;

use super::part::{LOUDEST, Part, PartName, Performer};
use super::sampler::SampleName;
use super::synth::Synth;
use super::track::{Event, Track};
use crate::flat::{I16, List, U16, flat, offsets};
use crate::sci::game::score::{CHANNELS, Instrument, Score};
use crate::sci::game::{Game, Kind};

const NOTE_OFF: u8 = 0x80;
const NOTE_ON: u8 = 0x90;
pub const CONTROL: u8 = 0xB0;
const PROGRAM_CHANGE: u8 = 0xC0;
pub const BEND: u8 = 0xE0;
/// Its program changes are cues, and it plays nothing in SCI1.1.
const CUE_CHANNEL: u8 = 15;
const LOOP_POINT: u8 = 127;
/// Cues that add up start from this.
pub const FIRST_CUE: u16 = 127;
/// A track with more in one tick is damaged, and the rest wait.
const MOST_EVENTS: usize = 256;
/// For [`Song::plays_left`].
pub const FOR_EVER: i16 = -1;
/// The signal of a song that has stopped.
pub const ENDED: u16 = 0xFFFF;

flat! {
    /// As SCI0's scripts see it.
    pub enum Status {
        Stopped = 0,
        Ready = 1,
        /// Another has its place.
        Waiting = 2,
        Playing = 3,
    }

    pub struct Fade {
        pub is_on: bool,
        pub target: u8,
        pub step: u8,
        pub period: u8,
        pub ticks_waited: u8,
        pub stops: bool,
    }

    pub struct Song {
        pub object: U16,
        pub number: U16,
        pub status: Status,
        pub priority: I16,
        pub plays_left: I16,
        pub volume: u8,
        pub pauses: u8,
        /// It loops at the mark with this number, unless that is 0.
        pub hold: u8,
        pub fade: Fade,
        /// For the script, or 0.
        pub signal: U16,
        pub cue_total: U16,
        pub ticks: U16,
        pub is_sample: bool,
        /// It starts again after a pause.
        pub rewinds: bool,
        tracks: List<Track, CHANNELS>,
        loop_point: List<Track, CHANNELS>,
        parts: [Part; CHANNELS],
    }
}

offsets! {
    Fade[6] { is_on: 0, target: 1, step: 2, period: 3, ticks_waited: 4, stops: 5 }
    Song[382] {
        object: 0, number: 2, status: 4, priority: 5, plays_left: 7, volume: 9, pauses: 10, hold: 11,
        fade: 12, signal: 18, cue_total: 20, ticks: 22, is_sample: 24, rewinds: 25, tracks: 26,
        loop_point: 140, parts: 254,
    }
}

/// What a song plays on.
pub struct Stage<'a> {
    pub game: &'a Game,
    pub synth: &'a mut Synth,
    /// The game's, up to [`LOUDEST`].
    pub volume: u8,
}

/// What an event asks of the whole song.
#[derive(PartialEq)]
enum Turn {
    GoOn,
    MarkLoop,
    Loop,
}

impl Song {
    pub fn new(object: u16, number: u16) -> Self {
        Self {
            object: object.into(),
            number: number.into(),
            status: Status::Ready,
            volume: LOUDEST,
            ..Self::new_zeroed()
        }
    }

    fn score<'a>(&self, game: &'a Game) -> Score<'a> {
        Score { version: game.version, bytes: game.resource(Kind::Sound, self.number.get()) }
    }

    pub fn rewind(&mut self, game: &Game, instrument: Instrument) {
        let score = self.score(game);
        self.tracks.assign(score.tracks(instrument).into_iter().map(Track::starting_at));
        self.loop_point = self.tracks;
        self.ticks.set(0);
        self.cue_total.set(0);
        for (channel, part) in (0..).zip(&mut self.parts) {
            *part = Part { voices: score.voices(instrument, channel).unwrap_or(0), ..Part::FRESH };
        }
    }

    fn name(&self, channel: u8) -> PartName {
        PartName { song: self.object, channel }
    }

    fn performer(&self, stage: &Stage, channel: u8) -> Performer<'_> {
        let volume = u16::from(self.volume.min(LOUDEST)) * u16::from(stage.volume) / u16::from(LOUDEST);
        Performer { name: self.name(channel), part: &self.parts[usize::from(channel)], volume: volume as u8 }
    }

    fn is_heard(&self, stage: &Stage, channel: u8) -> bool {
        if stage.game.is_sci0() {
            self.score(stage.game).voices(stage.synth.instrument, channel).is_some()
        } else {
            channel != CUE_CHANNEL
        }
    }

    /// As it starts or goes on.
    pub fn take_stage(&self, stage: &mut Stage) {
        if self.is_sample {
            if stage.synth.effects_song != self.object || self.ticks == 0 {
                stage.synth.effect.start(SampleName::effect(self.number.get()));
            }
            stage.synth.effects_song = self.object;
            stage.synth.effect.is_paused = false;
        } else if stage.game.is_sci0() && !stage.synth.has_voices(self.object.get()) {
            for (channel, part) in (0..).zip(&self.parts) {
                stage.synth.reserve(self.name(channel), part.voices, 0);
            }
        }
    }

    /// After a restore, SCI0's driver finds its place silently. It always passes the first events, and plays the
    /// next at once.
    pub fn find_place(&mut self, stage: &mut Stage) {
        if self.ticks == 0 && !self.is_sample {
            self.tick(&mut Stage { volume: 0, game: stage.game, synth: stage.synth });
            (0..CHANNELS as u8).for_each(|channel| stage.synth.silence_part(self.name(channel)));
        }
        self.hurry();
    }

    /// The next events are due at once.
    pub fn hurry(&mut self) {
        self.tracks.iter_mut().for_each(Track::hurry);
    }

    pub fn follow_volume(&self, stage: &mut Stage) {
        for channel in 0..CHANNELS as u8 {
            stage.synth.follow(stage.game, self.performer(stage, channel));
        }
    }

    /// False once it is over.
    pub fn tick(&mut self, stage: &mut Stage) -> bool {
        self.ticks.set(self.ticks.get().wrapping_add(1).max(1));
        self.step_fade(stage)
            && if self.is_sample { self.tick_sample(stage) } else { self.tick_tracks(stage) }
    }

    fn step_fade(&mut self, stage: &mut Stage) -> bool {
        let fade = &mut self.fade;
        fade.ticks_waited = fade.ticks_waited.saturating_add(fade.is_on.into());
        if !fade.is_on || fade.ticks_waited < fade.period {
            return true;
        }
        fade.ticks_waited = 0;
        self.volume =
            fade.target.clamp(self.volume.saturating_sub(fade.step), self.volume.saturating_add(fade.step));
        fade.is_on = self.volume != fade.target;
        self.follow_volume(stage);
        self.fade.is_on || !self.fade.stops
    }

    /// Counts off one play.
    fn plays_again(&mut self) -> bool {
        let left = self.plays_left.get();
        if left > 1 {
            self.plays_left.set(left - 1);
        }
        left > 1 || left == FOR_EVER
    }

    fn tick_sample(&mut self, stage: &mut Stage) -> bool {
        let effect = &mut stage.synth.effect;
        if stage.synth.effects_song != self.object {
            return false;
        }
        effect.softness = LOUDEST.saturating_sub(self.volume);
        if !effect.is_playing() && self.plays_again() {
            effect.start(SampleName::effect(self.number.get()));
        }
        effect.is_playing()
    }

    fn tick_tracks(&mut self, stage: &mut Stage) -> bool {
        let score = self.score(stage.game).bytes;
        let mut loops = false;
        for place in 0..self.tracks.len() {
            self.tracks[place].pass_tick();
        }
        for place in 0..self.tracks.len() {
            for _ in 0..MOST_EVENTS {
                let Some(event) = self.tracks[place].next_event(score) else { break };
                match self.obey(stage, event) {
                    Turn::GoOn => {}
                    Turn::MarkLoop => self.loop_point = self.tracks,
                    Turn::Loop => loops = true,
                }
            }
        }
        if loops || self.tracks.iter().all(|track| track.has_ended) {
            if !loops && !self.plays_again() {
                return false;
            }
            self.tracks = self.loop_point;
            (0..CHANNELS as u8).for_each(|channel| stage.synth.silence_part(self.name(channel)));
        }
        true
    }

    /// For a script's own events too.
    pub fn play_event(&mut self, stage: &mut Stage, status: u8, values: [u8; 2]) {
        self.obey(stage, Event { status, values });
    }

    fn obey(&mut self, stage: &mut Stage, event: Event) -> Turn {
        let channel = event.status & 0xF;
        let [first, second] = event.values;
        let is_heard = self.is_heard(stage, channel);
        let part = &mut self.parts[usize::from(channel)];
        match event.status & 0xF0 {
            PROGRAM_CHANGE if channel == CUE_CHANNEL && first == LOOP_POINT => return Turn::MarkLoop,
            PROGRAM_CHANGE if channel == CUE_CHANNEL => self.signal.set(first.into()),
            CONTROL => return self.control(stage, channel, first, second),
            PROGRAM_CHANGE => part.program = first,
            _ if !is_heard => {}
            NOTE_ON if second != 0 && !part.is_muted => {
                stage.synth.note_on(stage.game, self.performer(stage, channel), first, second)
            }
            NOTE_ON | NOTE_OFF => stage.synth.note_off(stage.game, self.performer(stage, channel), first),
            BEND => {
                part.bend.set(u16::from(second & LOUDEST) << 7 | u16::from(first & LOUDEST));
                stage.synth.follow(stage.game, self.performer(stage, channel));
            }
            _ => {}
        }
        Turn::GoOn
    }

    fn control(&mut self, stage: &mut Stage, channel: u8, controller: u8, value: u8) -> Turn {
        const VOLUME: u8 = 0x07;
        const PEDAL: u8 = 0x40;
        const VOICES: u8 = 0x4B;
        const REWIND_ON_PAUSE: u8 = 0x4C;
        /// It mutes in SCI1.1.
        const VELOCITY: u8 = 0x4E;
        const HOLD_MARK: u8 = 0x52;
        const ADD_CUE: u8 = 0x60;
        const NOTES_OFF: u8 = 0x7B;

        let name = self.name(channel);
        let is_sci0 = stage.game.is_sci0();
        let is_heard = self.is_heard(stage, channel);
        let part = &mut self.parts[usize::from(channel)];
        match controller {
            VOLUME => part.volume = value,
            PEDAL => part.is_held = value != 0,
            VOICES if is_sci0 && is_heard => {
                part.voices = value;
                let wanted: usize = self.parts.iter().map(|part| usize::from(part.voices)).sum();
                stage.synth.reserve(name, value, wanted - usize::from(value));
            }
            REWIND_ON_PAUSE if is_sci0 => self.rewinds = value != 0,
            VELOCITY if is_sci0 => part.heeds_velocity = value != 0,
            VELOCITY => part.is_muted = value != 0,
            HOLD_MARK if self.hold != 0 && value == self.hold => return Turn::Loop,
            ADD_CUE if is_sci0 => {
                self.cue_total.set(self.cue_total.get().wrapping_add(value.into()));
                self.signal.set(self.cue_total.get().wrapping_add(FIRST_CUE));
            }
            ADD_CUE => self.cue_total.set(self.cue_total.get().wrapping_add(1)),
            NOTES_OFF if is_heard => stage.synth.silence_part(name),
            _ => {}
        }
        if matches!(controller, VOLUME | PEDAL) {
            stage.synth.follow(stage.game, self.performer(stage, channel));
        }
        Turn::GoOn
    }
}
