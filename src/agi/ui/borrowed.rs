//! What text and dialogs borrow from the machine.

use crate::agi::game::Game;
use crate::agi::state::{
    Dialog, Display, Events, Globals, InputLine, Memory, Menus, Planes, Rules, Sentence, State, Trace,
};
use crate::engine::notice::Notices;
use crate::store::kept::Catalogue;

/// The parts of the state that text and dialogs touch.
pub struct Ui<'a> {
    pub(super) game: &'a Game,
    pub(super) rules: &'a Rules,
    /// The logic whose messages `%m` names.
    pub(super) logic: u8,
    pub(super) memory: &'a mut Memory,
    pub(super) globals: &'a mut Globals,
    pub(super) events: &'a mut Events,
    pub(super) line: &'a mut InputLine,
    pub(super) sentence: &'a mut Sentence,
    pub(super) dialog: &'a mut Dialog,
    pub(super) menus: &'a mut Menus,
    pub(super) trace: &'a mut Trace,
    pub(super) display: &'a mut Display,
    /// With its sprites.
    pub(super) picture: &'a Planes,
    pub(super) saves: &'a Catalogue,
    pub(super) notices: &'a mut Notices,
}

impl<'a> Ui<'a> {
    pub fn new(
        game: &'a Game,
        state: &'a mut State,
        picture: &'a Planes,
        saves: &'a Catalogue,
        notices: &'a mut Notices,
    ) -> Self {
        let logic = state.cycle.logic();
        let State { rules, memory, globals, events, line, sentence, dialog, menus, trace, display, .. } =
            state;
        Self {
            game,
            rules,
            logic,
            memory,
            globals,
            events,
            line,
            sentence,
            dialog,
            menus,
            trace,
            display,
            picture,
            saves,
            notices,
        }
    }
}
