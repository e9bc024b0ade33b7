//! Putting the study of a game together.

use super::brief::{Brief, PREVIOUS_ROOM, push_once};
use super::clauses::Program;
use super::instructions::{Act, Check};
use super::mask::{Datum, FLAG_BYTES, ITEM_BYTES, Mask};
use super::prizes::Prizes;
use super::relevance::{Relevance, Tallies};
use crate::agi::controls::words::index::Index;
use crate::agi::controls::words::index::outline::Outline;
use crate::agi::game::opcodes::{Action, Test};
use crate::agi::game::survey::MOUSE_VARS;
use crate::agi::game::{Extensions, Game};
use crate::agi::state::{flag, var};
use crate::flat::Bits;

pub struct Study {
    /// By logic.
    pub briefs: Vec<Brief>,
    /// What some room reads as an earlier one has left it.
    pub lasting: Mask,
    /// The flags among those that nothing ever resets.
    pub permanent: Mask,
    /// What it reads of the interpreter's own, whose flags some games use to say that a motion has ended.
    pub signals: Mask,
    /// By variable, the values from which on some test's answer differs.
    pub steps: Vec<Bits<32>>,
    pub compared_strings: Vec<u8>,
    pub prizes: Prizes,
    /// Some logic tests whether ego is behind something.
    pub minds_hidden_ego: bool,
}

fn interpreters_own(game: &Game) -> Mask {
    let mouse_vars = MOUSE_VARS.into_iter().filter(|_| game.extensions.contains(Extensions::MOUSE));
    let vars = (0..=var::MONITOR).chain(mouse_vars).map(Datum::Var);
    let mut own = Mask::EMPTY;
    own.extend(vars.chain((0..=flag::BOX_STAYS).map(Datum::Flag)));
    own
}

fn tests_hidden_ego(check: &Check) -> bool {
    check.reads().contains(&Some(Datum::Flag(flag::EGO_HIDDEN)))
}

/// By clause, whether it is for debugging, or for the game's clock or help.
fn ignored_clauses(program: &Program, outline: &Outline, programs: &[Program]) -> Vec<bool> {
    let is_chore = |act: &Act| match (act.action, act.operands) {
        (Action::Call, [callee, ..]) => programs[usize::from(callee)].shows_text_screen,
        (action, _) => action == Action::Toggle,
    };
    let chores = Tallies::new(program, &is_chore);
    let mut is_ignored = vec![false; program.clauses.len()];
    let mut phrases = outline.phrases.iter();
    for (number, groups) in &program.sayings {
        // Both lists are in the logic's order.
        let Some(phrase) = phrases.find(|phrase| phrase.groups[..] == groups[..]) else { break };
        let is_in_menu_too = outline.is_everywhere && phrase.is_barred;
        is_ignored[*number] |=
            phrase.is_authors || (is_in_menu_too && chores.any_under(&program.clauses[*number]));
    }
    is_ignored
}

/// What a logic sets afresh whenever a room is entered.
fn set_on_entry(program: &Program) -> Mask {
    let mut mask = Mask::EMPTY;
    for act in program.acts.iter().filter(|act| act.overwrites()) {
        let clause = act.clause.map(|number| &program.clauses[number]);
        if clause.is_some_and(|it| it.is_on_entry && it.parent.is_none() && it.checks.len() == 1) {
            mask.extend(act.writes().into_iter().flatten());
        }
    }
    mask
}

/// The flags that something resets, and those that something sets.
fn flag_changes(programs: &[Program]) -> [Mask; 2] {
    let mut reset = Mask::EMPTY;
    let mut set = Mask::EMPTY;
    for act in programs.iter().flat_map(|program| &program.acts) {
        let [Some(flag @ Datum::Flag(_)), _] = act.writes() else { continue };
        if act.action != Action::Set {
            reset.add(flag);
        }
        if act.action != Action::Reset {
            set.add(flag);
        }
    }
    [reset, set]
}

impl Study {
    pub fn new(game: &Game, index: &Index) -> Self {
        let read = |logic| {
            let outline = index.outline(logic);
            let is_left_out = outline.is_debugger || outline.blocks.is_empty();
            if is_left_out { Program::default() } else { Program::read(game, logic) }
        };
        let programs: Vec<_> = (0..=u8::MAX).map(read).collect();
        let relevance = Relevance::of(&programs);
        let own = interpreters_own(game);
        let mut study = Self {
            briefs: Vec::new(),
            lasting: Mask::EMPTY,
            permanent: Mask::EMPTY,
            signals: Mask::EMPTY,
            steps: vec![Bits::default(); 1 << u8::BITS],
            compared_strings: Vec::new(),
            prizes: Prizes::default(),
            minds_hidden_ego: programs.iter().flat_map(|program| &program.checks).any(tests_hidden_ego),
        };
        for (logic, program) in (0..=u8::MAX).zip(&programs) {
            let is_ignored = ignored_clauses(program, index.outline(logic), &programs);
            let mut brief = Brief::of(program, &relevance, &is_ignored);
            study.signals.include(&brief.reads);
            brief.reads.exclude(&own);
            study.add(&brief, &set_on_entry(program));
            if brief.minds_previous_room && !index.outline(logic).is_everywhere {
                brief.reads.add(PREVIOUS_ROOM);
            }
            study.briefs.push(brief);
        }
        study.signals.keep_only(&own);
        study.lasting.0[ITEM_BYTES].fill(u8::MAX);
        study.find_prizes(&programs);
        study
    }

    fn add(&mut self, brief: &Brief, set_on_entry: &Mask) {
        let mut inherited = brief.reads.clone();
        inherited.exclude(&brief.measures);
        inherited.exclude(set_on_entry);
        self.lasting.include(&inherited);
        for (_, check) in &brief.checks {
            match (check.test, check.operands) {
                (Test::EqualN | Test::LessN | Test::GreaterN, [var, limit, ..]) => {
                    check.steps(limit).for_each(|step| self.steps[usize::from(var)].set(step));
                }
                (Test::CompareStrings, [slot, other, ..]) => {
                    push_once(&mut self.compared_strings, slot);
                    push_once(&mut self.compared_strings, other);
                }
                _ => {}
            }
        }
    }

    fn find_prizes(&mut self, programs: &[Program]) {
        let [reset, set] = flag_changes(programs);
        self.permanent.0[FLAG_BYTES].copy_from_slice(&self.lasting.0[FLAG_BYTES]);
        self.permanent.exclude(&reset);
        let cannot_be_mended = |check: &Check| match check.reads() {
            [Some(datum), _] if check.is_of_scratch || !self.lasting.has(datum) => false,
            [Some(flag @ Datum::Flag(_)), _] if check.is_negated => !reset.has(flag),
            [Some(flag @ Datum::Flag(_)), _] => !set.has(flag),
            [Some(Datum::Item(_)), _] => true,
            _ => false,
        };
        for program in programs {
            self.prizes.add(program, &cannot_be_mended);
        }
    }
}
