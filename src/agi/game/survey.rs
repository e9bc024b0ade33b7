//! A pass over a game's logic, for the facts that choose its version and extensions.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::bytecode::{Dialect, Instruction, instructions};
use super::logic::Logic;
use super::opcodes::{Action, Operand};
use super::used::{self, Outline};

/// The variables in which AGI Mouse reports the button, x and y.
pub const MOUSE_VARS: [u8; 3] = [27, 28, 29];
/// The counts for which AGIPAL's `shake.screen` loads a palette instead.
pub const PALETTES: RangeInclusive<u8> = 100..=109;

/// All but `last_object` leave out the logics that are damaged and that nothing leads to.
#[derive(Default)]
pub struct Survey {
    /// By number, whether a logic was taken into account.
    believed: Vec<bool>,
    /// By opcode, whether an action appears.
    used: Vec<bool>,
    /// The message of the first `set.game.id`.
    pub id: Option<String>,
    /// The highest screen object that any logic names. It sizes saves and states, so its rule must not change.
    pub last_object: u8,
    pub asks_for_palettes: bool,
    /// Whether object 0 is ever drawn.
    pub draws_ego: bool,
    /// Which of [`MOUSE_VARS`] are ever operands.
    mouse_vars: [bool; MOUSE_VARS.len()],
    /// The operands of `set.simple`, and what they could stand for.
    simple_operands: BTreeSet<u8>,
    written_strings: BTreeSet<u8>,
    picture_vars: BTreeSet<u8>,
    played_sounds: BTreeSet<u8>,
    /// How many logics are [misread](Outline::is_misread).
    pub misread: usize,
    /// The sum of [`Outline::false_returns`].
    pub false_returns: usize,
}

impl Survey {
    pub fn take(logics: &[Option<Logic>], dialect: Dialect) -> Self {
        // Nearly every game's logics can all be believed, and are then read only once.
        let all: Vec<_> = logics.iter().map(Option::is_some).collect();
        let mut survey = Self::believing(all);
        let outlines = survey.read_all(logics, dialect);
        let believed = used::believed(&outlines);
        if believed != survey.believed {
            survey = Self::believing(believed);
            survey.read_all(logics, dialect);
        }
        survey
    }

    fn believing(believed: Vec<bool>) -> Self {
        Self { believed, used: vec![false; Action::ALL.len()], ..Self::default() }
    }

    /// Gives each logic's outline, by number.
    fn read_all(&mut self, logics: &[Option<Logic>], dialect: Dialect) -> Vec<Option<Outline>> {
        let numbered = logics.iter().enumerate();
        numbered
            .map(|(number, logic)| Some(self.read(logic.as_ref()?, dialect, self.believed[number])))
            .collect()
    }

    fn read(&mut self, logic: &Logic, dialect: Dialect, is_believed: bool) -> Outline {
        let code = logic.code();
        let noted = instructions(code, dialect).inspect(|&(_, instruction)| match instruction {
            Instruction::Action(action, operands) => {
                self.note_operands(action.operands(), operands, is_believed);
                if is_believed {
                    self.note_action(logic, action, operands);
                }
            }
            Instruction::Test(test, operands) => self.note_operands(test.operands(), operands, is_believed),
            _ => {}
        });
        let outline = Outline::of(noted, code.len());
        if is_believed {
            self.misread += usize::from(outline.is_misread);
            self.false_returns += outline.false_returns;
        }
        outline
    }

    fn note_action(&mut self, logic: &Logic, action: Action, operands: &[u8]) {
        self.used[action as usize] = true;
        match (action, operands) {
            (Action::ShakeScreen, [count]) => self.asks_for_palettes |= PALETTES.contains(count),
            (Action::Draw, [0]) => self.draws_ego = true,
            (Action::SetGameId, &[message]) if self.id.is_none() => {
                self.id = logic.message(message).map(|id| String::from_utf8_lossy(id).into());
            }
            (Action::SetSimple, &[operand]) => _ = self.simple_operands.insert(operand),
            (Action::SetString | Action::GetString, &[slot, ..]) => _ = self.written_strings.insert(slot),
            (Action::LoadPic, &[var]) => _ = self.picture_vars.insert(var),
            (Action::LoadSound | Action::Sound, &[sound, ..]) => _ = self.played_sounds.insert(sound),
            _ => {}
        }
    }

    fn note_operands(&mut self, kinds: &[Operand], operands: &[u8], is_believed: bool) {
        for (&kind, &operand) in kinds.iter().zip(operands) {
            if kind == Operand::Object {
                self.last_object = self.last_object.max(operand);
            }
            if kind == Operand::Var
                && is_believed
                && let Some(index) = MOUSE_VARS.iter().position(|&var| var == operand)
            {
                self.mouse_vars[index] = true;
            }
        }
    }

    /// Those of the game's logics that were taken into account.
    pub fn believed<'a>(&self, logics: &'a [Option<Logic>]) -> impl Iterator<Item = &'a Logic> {
        logics
            .iter()
            .zip(&self.believed)
            .filter_map(|(logic, &is_believed)| logic.as_ref().filter(|_| is_believed))
    }

    pub fn plays(&self, sound: u8) -> bool {
        self.played_sounds.contains(&sound)
    }

    /// AGI256 took over `set.simple` to name a picture. Its real use names a string that the game has written.
    pub fn may_draw_raw_pictures(&self) -> bool {
        let may_be_picture =
            |operand| self.picture_vars.contains(operand) || !self.written_strings.contains(operand);
        self.simple_operands.iter().any(may_be_picture)
    }

    pub fn uses(&self, action: Action) -> bool {
        self.used[action as usize]
    }

    /// Whether any action with a higher opcode appears.
    pub fn uses_any_after(&self, action: Action) -> bool {
        self.used[action as usize + 1..].contains(&true)
    }

    /// AGI Mouse took over `push.script`, whose real use needs a `pop.script`.
    pub fn polls_mouse(&self) -> bool {
        if !self.uses(Action::PushScript) {
            return false;
        }
        if self.uses(Action::PopScript) {
            self.mouse_vars.iter().all(|&used| used)
        } else {
            self.mouse_vars.iter().any(|&used| used)
        }
    }
}
