//! Testing whether a story can be shared, by playing it on a copy with two players.

use zerocopy::FromZeros;

use super::body::Body;
use super::members::Party;
use super::probing::{FirstMove, Prober};
use super::survey::Survey;
use crate::zmachine::vm::Vm;
use crate::zmachine::words::vocabulary::Vocabulary;

/// What it takes to share a story.
pub struct Sharing {
    pub survey: Survey,
    /// The player as the story starts.
    pub newcomer: Body,
}

/// Why a story cannot be shared.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Unshareable {
    #[error("no way out of its first room was found")]
    NoMove,
    #[error("it is too large to try out, or its player could not be told from the rest")]
    NoSurvey,
    #[error("two players in two rooms did not each see their own")]
    FailedTest,
}

/// Which is the room's name, in the reply to `look`.
fn first_line(reply: &str) -> &str {
    reply.lines().map(str::trim).find(|line| !line.is_empty()).unwrap_or_default()
}

impl Sharing {
    /// It depends on the story alone.
    pub fn find(vm: &Vm, vocabulary: &Vocabulary) -> Result<Self, Unshareable> {
        let (mut prober, first_move) = Prober::open(vm, vocabulary).ok_or(Unshareable::NoMove)?;
        let survey = Survey::make(&mut prober, &first_move).ok_or(Unshareable::NoSurvey)?;
        let newcomer = Self::newcomer(&mut prober, &survey).ok_or(Unshareable::NoSurvey)?;
        let sharing = Self { survey, newcomer };
        match sharing.passes_test(&mut prober, &first_move) {
            Some(true) => Ok(sharing),
            None if prober.budget <= 0 => Err(Unshareable::NoSurvey),
            _ => Err(Unshareable::FailedTest),
        }
    }

    fn newcomer(prober: &mut Prober, survey: &Survey) -> Option<Body> {
        prober.rewind();
        // The first prompt of a story may be called from elsewhere than all the others.
        if !survey.is_at_parsers_prompt(&prober.tried) {
            prober.say(prober.vocabulary.look)?;
        }
        let mut body = Body::new_zeroed();
        if let Some(clock) = &survey.clock {
            body.timers = clock.read(&prober.tried.memory);
            let others =
                body.timers.iter_mut().enumerate().filter(|(place, _)| !clock.watchers.contains(place));
            others.for_each(|(_, timer)| timer.on.set(0));
        }
        Body::can_hold(&prober.tried, survey).then(|| {
            body.park(&mut prober.tried, survey);
            body
        })
    }

    /// One walks away. Each must then see the room that a lone player would, and the other must be able to follow.
    fn passes_test(&self, prober: &mut Prober, first_move: &FirstMove) -> Option<bool> {
        let survey = &self.survey;
        let look = prober.vocabulary.look;
        let first_room = prober.try_command(look)?;
        prober.try_command(first_move.command)?;
        let second_room = prober.say(look)?;

        prober.rewind();
        let mut party = Party::alone(0);
        party.join(1, &self.newcomer, &mut prober.tried, survey);
        let mut play = |seat, command: &str| {
            Body::can_hold(&prober.tried, survey)
                .then(|| party.switch_to(seat, &mut prober.tried, survey))?;
            prober.say(command)
        };
        play(0, first_move.command)?;
        let stays = first_line(&play(1, look)?) == first_line(&first_room);
        let has_left = first_line(&play(0, look)?) == first_line(&second_room);
        play(1, first_move.command)?;
        let follows = first_line(&play(1, look)?) == first_line(&second_room);
        Some(stays && has_left && follows)
    }
}
