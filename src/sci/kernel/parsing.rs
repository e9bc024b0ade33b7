//! `Parse`, `Said` and synonyms.

use zerocopy::FromZeros;

use super::flow::Flow;
use super::interpreter::{Interpreter, Milestone};
use crate::engine::notice::NoticeKind;
use crate::flat::U16;
use crate::sci::game::bytes;
use crate::sci::game::selectors::Selector;
use crate::sci::game::vocabulary::{Meaning, Vocabulary};
use crate::sci::keep::save::{self, Label};
use crate::sci::parser::sentence::Sentence;
use crate::sci::parser::spec::{self, Spec};
use crate::sci::parser::{self, words};
use crate::sci::state::data::Synonyms;
use crate::sci::state::events::SAID;
use crate::sci::vm::heap::{Address, SPARE_WORD};
use crate::sci::vm::memory::Memory;

const LONGEST_QUOTED_WORD: usize = 60;

/// Why a line makes no sentence.
pub enum Refusal {
    Empty,
    UnknownWord(Vec<u8>),
    Syntax,
}

pub fn understand(vocabulary: &Vocabulary, synonyms: &Synonyms, line: &[u8]) -> Result<Sentence, Refusal> {
    if line.trim_ascii() == b"*" {
        let mut sentence = Sentence::new_zeroed();
        sentence.is_wildcard = true;
        return Ok(sentence);
    }
    let mut meanings = Vec::new();
    for word in words::split(line) {
        let meaning = words::meaning(vocabulary, &word).ok_or(Refusal::UnknownWord(word))?;
        meanings.push(Meaning { group: synonyms.replace(meaning.group), ..meaning });
    }
    if meanings.is_empty() {
        return Err(Refusal::Empty);
    }
    parser::parse(&vocabulary.rules, &meanings).ok_or(Refusal::Syntax)
}

impl Interpreter<'_> {
    /// The game object is told of a line that fails.
    pub(super) fn parse(&mut self, text: Address, event: Address) -> Flow {
        const COST: usize = 50_000;
        if self.call.progress.step != 0 {
            self.set(event, Selector::Claimed, 1);
            return false.into();
        }
        self.call.progress.step = 1;
        self.charge(COST);
        self.live.parsed.event.set(0);
        let line = self.string(text);
        self.notices.add(NoticeKind::Command, line.iter().copied());
        let (selector, argument) = match understand(&self.game.vocabulary, &self.data.synonyms, &line) {
            Ok(sentence) => {
                if self.data.ports.windows.is_empty() {
                    let save = save::write(self.game, self.data, Label::unnamed());
                    self.report.milestones.push(Milestone::Command { line, save });
                }
                self.live.parsed.event.set(event);
                self.live.parsed.sentence = sentence;
                self.set(event, Selector::Claimed, 0);
                return true.into();
            }
            Err(Refusal::Empty) => return false.into(),
            Err(Refusal::UnknownWord(word)) => {
                self.heap_mut().set_string(SPARE_WORD, bytes::part(&word, 0, LONGEST_QUOTED_WORD));
                (Selector::WordFail, SPARE_WORD)
            }
            Err(Refusal::Syntax) => (Selector::SyntaxFail, text),
        };
        Flow::Sends { receiver: Memory::game_object(self.game), selector, argument: Some(argument) }
    }

    pub(super) fn said(&mut self, spec: Address) -> bool {
        const COST: usize = 100;
        let event = self.live.parsed.event.get();
        if spec == 0 || self.get(event, Selector::Type) != SAID || self.get(event, Selector::Claimed) != 0 {
            return false;
        }
        self.charge(COST);
        let spec = Spec::read(self.heap().read(spec, spec::LONGEST));
        let Some(spec) = spec.filter(|spec| spec.matches(&self.live.parsed.sentence)) else { return false };
        self.set(event, Selector::Claimed, (!spec.keeps_event).into());
        true
    }

    /// Those of the scripts of a set of regions.
    pub(super) fn set_synonyms(&mut self, regions: Address) {
        const MOST_REGIONS: usize = 32;
        let program = &self.game.program;
        let members = self.heap().values(self.get(regions, Selector::Elements)).take(MOST_REGIONS);
        let script_of = |region| program.script(program.script_numbered(self.get(region, Selector::Number))?);
        let scripts: Vec<_> = members.filter_map(script_of).collect();
        self.data.synonyms.pairs.clear();
        for script in scripts {
            let (stored, _) = script.image[script.synonyms.clone()].as_chunks::<4>();
            self.charge(stored.len());
            let pairs = stored.iter().map(|pair| [0, 2].map(|at| U16::new(bytes::word(pair, at))));
            self.data.synonyms.pairs.extend(pairs);
        }
    }
}
