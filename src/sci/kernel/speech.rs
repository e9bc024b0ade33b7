//! `DoAudio` and `DoSync`: samples, and the mouths that follow them.

use zerocopy::FromZeros;

use super::flow::Flow;
use super::interpreter::Interpreter;
use crate::sci::game::Kind;
use crate::sci::game::bytes::word;
use crate::sci::game::selectors::Selector;
use crate::sci::sound::part::LOUDEST;
use crate::sci::sound::sampler::{SampleKind, SampleName, length_in_ticks};
use crate::sci::state::data::MessageName;
use crate::sci::state::live::Lips;

/// For a position or a cue, when there is none.
const NONE: u16 = 0xFFFF;

impl Interpreter<'_> {
    /// A number, or a room and a message's subject.
    fn sample_argument(&self, first: u16) -> SampleName {
        let effect = SampleName::effect(self.argument(first));
        if self.count() > first + 1 {
            SampleName { kind: SampleKind::Speech, subject: self.subject_argument(first + 1), ..effect }
        } else {
            effect
        }
    }

    pub(super) fn audio(&mut self) -> Flow {
        const PREPARE: u16 = 1;
        const PLAY: u16 = 2;
        const STOP: u16 = 3;
        const PAUSE: u16 = 4;
        const RESUME: u16 = 5;
        const POSITION: u16 = 6;
        const VOLUME: u16 = 8;
        const COST: usize = 500;

        self.charge(COST);
        let [action, value] = self.arguments();
        let name = self.sample_argument(1);
        let has_device = self.has_sample_device();
        let speech = &mut self.live.synth.speech;
        match action {
            PREPARE | PLAY => {
                let sample = name.find(self.game).filter(|_| has_device);
                speech.start(if sample.is_some() { name } else { SampleName::new_zeroed() });
                speech.is_paused = action == PREPARE;
                return sample.map_or(0, length_in_ticks).into();
            }
            STOP => speech.stop(),
            PAUSE => speech.is_paused = true,
            RESUME => speech.is_paused = false,
            POSITION => return if speech.is_playing() { speech.ticks.get() } else { NONE }.into(),
            VOLUME => speech.softness = LOUDEST - value.min(LOUDEST.into()) as u8,
            _ => {}
        }
        Flow::Done
    }

    pub(super) fn follow_lips(&mut self) {
        const START: u16 = 0;
        const NEXT: u16 = 1;
        let [action, object] = self.arguments();
        match action {
            START => {
                let SampleName { kind, number, subject } = self.sample_argument(2);
                let line = MessageName { module: number, subject };
                self.live.lips = Lips { line, is_speech: kind == SampleKind::Speech, cues_taken: 0.into() };
                self.set(object, Selector::SyncCue, if self.cues().is_empty() { NONE } else { 0 });
            }
            NEXT => {
                let taken = self.live.lips.cues_taken.get();
                let cue = self.cues().get(usize::from(taken)).map(|cue| [word(cue, 0), word(cue, 2)]);
                let [time, cue] = cue.filter(|&[time, _]| time != NONE).unwrap_or([NONE; 2]);
                self.live.lips.cues_taken.set(taken.saturating_add(1));
                self.set(object, Selector::SyncTime, time);
                self.set(object, Selector::SyncCue, cue);
            }
            _ => self.live.lips.cues_taken.set(u16::MAX),
        }
    }

    fn cues(&self) -> &[[u8; 4]] {
        let Lips { line, is_speech, .. } = self.live.lips;
        let game = self.game;
        let module = line.module.get();
        let stored = if is_speech {
            game.recordings
                .speech(&game.resources, module, line.subject)
                .map_or(&[][..], |speech| speech.lips)
        } else {
            game.resource(Kind::Sync, module)
        };
        let (cues, _) = stored.as_chunks();
        cues
    }
}
