//! The actions that open a dialog, and what follows when each closes.

use super::{Flow, Interpreter};
use crate::agi::game::survey::PALETTES;
use crate::agi::game::{Extensions, Flaw, Kind};
use crate::agi::state::{Dialog, Modal, flag, var};
use crate::agi::ui::{Outcome, Placement};
use crate::engine::notice::NoticeKind;
use crate::flat::ascii;
use crate::screen::cells::COLUMNS;

impl Interpreter<'_> {
    /// Shows a box. One that the game's flags keep from waiting counts as accepted.
    pub(super) fn show_box(&mut self, modal: Modal, message: &[u8], placement: Option<Placement>) -> Flow {
        self.layers.work += 2000;
        if self.ui().show_message(modal, message, placement) {
            self.state.cycle.unread_cycles = 0;
        } else {
            self.note_unread_text(self.state.globals.picture_row.get() as u8 | 1);
            let dialog = std::mem::replace(&mut self.state.dialog, zerocopy::FromZeros::new_zeroed());
            self.conclude(&Dialog { modal, ..dialog }, Outcome::Accepted);
        }
        Flow::Changed
    }

    pub(super) fn print(&mut self, message: u8, placement: Option<[u8; 3]>) -> Flow {
        let placement = placement.map(|[row, column, width]| Placement { row, column, width });
        self.show_box(Modal::Message, self.message(message), placement)
    }

    pub(super) fn display(&mut self, row: u8, column: u8, message: u8) {
        let message = self.message(message);
        self.layers.work += 8 * message.len().min(1000) as u32;
        // A line that shows a variable is a readout, which changes all the time and is no story.
        if self.ui().display(row, column, message) && !message.windows(2).any(|code| code == b"%v") {
            self.note_unread_text(row);
        }
    }

    /// The player has had time to read whatever was on the screen.
    pub(super) fn finish_modal(&mut self, dialog: &Dialog, outcome: Outcome) {
        self.state.cycle.unread_cycles = 0;
        self.state.controls.mouse.forget_button();
        self.conclude(dialog, outcome);
    }

    fn conclude(&mut self, dialog: &Dialog, outcome: Outcome) {
        let accepted = outcome == Outcome::Accepted;
        match dialog.modal {
            Modal::ConfirmQuit if accepted => self.quit(),
            Modal::ConfirmRestart => self.answer_restart(accepted, dialog.cursor_hidden),
            Modal::Preview => {
                self.stage().end_preview();
                if !self.state.loaded.views.contains(&dialog.subject) {
                    self.stage().redraw_all();
                }
            }
            Modal::Fault if accepted => self.open_restore_dialog(),
            Modal::Fault => self.restart(),
            Modal::Ended if accepted => {
                let controls = self.state.controls;
                self.boot(self.state.rules);
                self.state.controls = controls;
            }
            Modal::SaveDescription => self.save_to(dialog.selected, &dialog.text),
            Modal::RestoreSlots if accepted => self.restore_from(dialog.selected),
            _ => {}
        }
    }

    pub(super) fn ask_restart(&mut self) -> Flow {
        self.stop_sound();
        let cursor_hidden = self.state.line.cursor_hidden;
        self.ui().hide_cursor();
        if self.state.rules.profile().restart_can_skip_prompt
            && self.state.memory.flags.get(flag::RESTART_UNASKED)
        {
            self.answer_restart(true, cursor_hidden);
            return Flow::Changed;
        }
        self.state.dialog.cursor_hidden = cursor_hidden;
        let question = b"Press ENTER to restart\nthe game.\n\nPress ESC to continue\nthis game.";
        self.show_box(Modal::ConfirmRestart, question, None)
    }

    fn answer_restart(&mut self, accepted: bool, cursor_was_hidden: bool) {
        if accepted {
            self.restart();
        }
        if accepted || !(cursor_was_hidden && self.state.rules.profile().restart_keeps_cursor) {
            self.ui().show_cursor();
        }
    }

    pub(super) fn ask_quit(&mut self, at_once: bool) -> Flow {
        self.stop_sound();
        if at_once || self.state.rules.profile().dialect.quit == 0 {
            self.quit();
            return Flow::Changed;
        }
        self.show_box(Modal::ConfirmQuit, b"Press ENTER to quit.\nPress ESC to keep playing.", None)
    }

    pub(super) fn pause(&mut self) -> Flow {
        self.state.events.clear();
        self.stop_sound();
        self.show_box(Modal::Pause, b"      Game paused.\nPress Enter to continue.", None)
    }

    /// `show.obj`.
    pub(super) fn preview(&mut self, number: u8) -> Flow {
        let Some(view) = self.game.view(number, self.state.rules.view_format()) else {
            // Many fan games deleted the template's close-up and kept the code that shows it.
            if !self.state.rules.exact() && self.game.why_missing(Kind::View, number).flaw == Flaw::Unlisted {
                return self
                    .report(format_args!("There is nothing to show: view {number} is not in this game."));
            }
            self.require(Kind::View, number);
            return Flow::Changed;
        };
        if !self.state.loaded.views.contains(&number) {
            self.stage().redraw_all();
        }
        self.stage().start_preview(number);
        self.state.dialog.subject = number;
        let text = if self.state.rules.exact() { view.description_or_header() } else { view.description() };
        self.show_box(Modal::Preview, text, None)
    }

    pub(super) fn shake(&mut self, count: u8) -> Flow {
        if !(self.state.rules.has(Extensions::PALETTES) && PALETTES.contains(&count)) {
            self.ui().shake(count);
        } else if self.game.palette(count.into()).is_some() {
            self.state.globals.palette.set(count.into());
        }
        Flow::Changed
    }

    pub(super) fn save_game(&mut self) -> Flow {
        self.stop_sound();
        self.slots.reread();
        let name = self.state.cycle.automatic_save;
        match self.slots.named(&name).or(self.slots.first_free()).filter(|_| !name.is_empty()) {
            Some(slot) => self.save_to(slot, &name),
            None => self.ui().open_save_dialog(),
        }
        self.layers.work += 200_000;
        Flow::Changed
    }

    fn save_to(&mut self, slot: u8, description: &[u8]) {
        if self.slots.save(self.game, self.state, slot, description).is_err() {
            let text = "The game was not saved, because the save RAM is full. Save over an old game, or give \
                        this game a save file of its own by renaming its zip or folder.";
            self.notices.add(NoticeKind::Warning, text.bytes());
            self.ui().show_notice(Modal::SlotNotice, text);
        }
    }

    pub(super) fn restore_game(&mut self) -> Flow {
        self.stop_sound();
        self.slots.reread();
        let name = self.state.cycle.automatic_save;
        match self.slots.named(&name).filter(|_| !name.is_empty()) {
            Some(slot) => self.restore_from(slot),
            None => self.ui().open_restore_dialog(),
        }
        self.layers.work += 200_000;
        Flow::Changed
    }

    fn open_restore_dialog(&mut self) {
        self.slots.reread();
        self.ui().open_restore_dialog();
    }

    fn restore_from(&mut self, slot: u8) {
        let save = self.slots.get(slot).to_vec();
        if let Err(why) = self.restore(&save) {
            let text = format!("The game in slot {} cannot be restored: {why}.", u16::from(slot) + 1);
            self.notices.add(NoticeKind::Warning, text.bytes());
            self.ui().show_notice(Modal::SlotNotice, &text);
        }
    }

    fn report(&mut self, text: std::fmt::Arguments) -> Flow {
        self.show_box(Modal::Message, &ascii::<200>(text), None)
    }

    pub(super) fn show_object_status(&mut self, number: u8) -> Flow {
        let object = self.state.objects[usize::from(number)];
        let ((x, y), (width, height), priority, step) =
            (object.position(), object.size(), object.priority, object.step_size);
        self.report(format_args!("Object {number}:\nx: {x}  xsize: {width}\ny: {y}  ysize: {height}\npri: {priority}\nstepsize: {step}"))
    }

    /// There is no heap, so this counts what the original would have had in it.
    pub(super) fn show_memory(&mut self) -> Flow {
        let (game, state) = (self.game, &*self.state);
        let size = |kind, number| game.resource(kind, number).map_or(0, <[u8]>::len);
        let families =
            [&state.loaded.logics, &state.loaded.pictures, &state.loaded.views, &state.loaded.sounds];
        let sizes = Kind::ALL
            .into_iter()
            .zip(families)
            .flat_map(|(kind, all)| all.iter().map(move |&it| size(kind, it)));
        let (used, free) = (sizes.sum::<usize>(), 256 * usize::from(state.memory[var::FREE_PAGES]));
        let logic_0 = match state.rules.profile().memory_shows_logic_0 {
            true => format!("rm.0, etc.: {}\n", size(Kind::Logic, 0)),
            false => String::new(),
        };
        let (pairs, capacity) = (state.globals.replay_length, state.globals.replay_capacity);
        self.report(format_args!(
            "heapsize: {}\nnow: {used}\n{logic_0}script: {pairs} of {capacity}",
            used + free
        ))
    }

    pub(super) fn show_version(&mut self) -> Flow {
        let (version, core) = (self.state.rules.version.name(), env!("CARGO_PKG_VERSION"));
        self.report(format_args!(
            "Adventure Game Interpreter\n      Version {version}\n\n    agi_libretro {core}"
        ))
    }

    pub(super) fn log(&mut self, message: u8) {
        let (message, room, line) =
            (self.message(message), self.state.memory[var::ROOM], self.state.line.previous);
        let (room, text) =
            (ascii::<COLUMNS>(format_args!("Room {room}, input \"")), self.ui().wrap(message, 1000, 20));
        self.layers.work += 1000;
        self.notices.add(
            NoticeKind::Log,
            room.iter().chain(line.iter()).chain(b"\": ").copied().chain(text.unwrapped()),
        );
    }
}
