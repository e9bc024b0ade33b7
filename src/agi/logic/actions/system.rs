//! Actions on what goes into a save: its name, its signature, and the replay log, which Sierra
//! called the script.

use crate::agi::game::survey::MOUSE_VARS;
use crate::agi::game::{Extensions, until_nul};
use crate::agi::logic::interpreter::{Flow, Interpreter};
use crate::agi::save::replay::Step;
use crate::screen::cells::TEXT;

impl Interpreter<'_> {
    pub(super) fn set_game_id(&mut self, message: u8) {
        let id = until_nul(self.message(message));
        self.state.globals.signature = std::array::from_fn(|at| id.get(at).copied().unwrap_or(0));
    }

    /// The operand is the string that names the automatic save. AGI256 took the action over: there it
    /// is the variable that holds a picture's number.
    pub(super) fn set_simple(&mut self, operand: u8) -> Flow {
        if self.state.rules.has(Extensions::PICTURES_256) {
            return self.perform(Step::OverlayPicture(self.var(operand)));
        }
        let name = self.state.globals.string(operand);
        self.state.cycle.automatic_save.assign(name.iter().copied());
        Flow::Next
    }

    /// `script.size`.
    pub(super) fn size_replay_log(&mut self, pairs: u8) {
        self.state.globals.replay_capacity.set(pairs.into());
        self.state.globals.replay_length.set(0);
        self.stage().redraw_all();
    }

    /// Marks the end of the replay log. AGI Mouse took the action over, to read the mouse.
    pub(super) fn push_script(&mut self) {
        if self.state.rules.has(Extensions::MOUSE) {
            let [button, x, line] = self.state.controls.mouse.poll();
            for (var, value) in MOUSE_VARS.into_iter().zip([button, x, self.line_on_ega(x, line)]) {
                self.set_var(var, value);
            }
        } else {
            self.state.globals.replay_mark = self.state.globals.replay_length;
        }
    }

    /// Where an EGA has what lies at a pixel of the screen. The Hercules card's picture is taller.
    fn line_on_ega(&self, x: u8, line: u8) -> u8 {
        let row = self.state.picture_row_at(line.into());
        let pixels = self.state.display.screen.pixels.get(usize::from(line));
        let is_text = pixels.and_then(|pixels| pixels.get(usize::from(x))) == Some(&TEXT);
        if is_text || row < 0 { line } else { (row + self.state.globals.picture_top()) as u8 }
    }

    pub(super) fn pop_script(&mut self) {
        let globals = &mut self.state.globals;
        globals.replay_length = globals.replay_mark.min(globals.replay_capacity);
    }
}
