//! Actions that show pictures and views, and play sounds.

use crate::agi::game::survey::PALETTES;
use crate::agi::game::{Extensions, Flaw, Kind};
use crate::agi::logic::interpreter::{Flow, Interpreter};
use crate::agi::logic::operands::Operands;
use crate::agi::objects::cost;
use crate::agi::save::replay::{Addition, Step};
use crate::agi::state::{Modal, flag};
use crate::engine::notice::NoticeKind;

impl Interpreter<'_> {
    pub(super) fn show_picture(&mut self) {
        if self.state.rules.profile().show_pic_closes_window {
            self.reset_flag(flag::BOX_STAYS);
            self.ui().close_window();
        }
        self.ui().show_picture();
        self.charge(cost::SHOW_PICTURE);
        self.state.scene.visible = true;
        // Whatever text lay over the picture is gone.
        if self.state.cycle.unread_in_picture {
            self.forget_unread_text();
        }
    }

    pub(super) fn add_to_picture(&mut self, values: Operands) -> Flow {
        let [view, loop_number, cel, x, y, priority, margin] = values;
        let priorities = (margin << 4) | priority;
        self.perform(Step::AddToPicture(Addition { view, loop_number, cel, x, y, priorities }))
    }

    /// `shake.screen`. With AGIPAL, some counts choose a palette instead.
    pub(super) fn shake(&mut self, count: u8) -> Flow {
        let names_palette = self.state.rules.has(Extensions::PALETTES) && PALETTES.contains(&count);
        if !names_palette {
            self.ui().shake(count);
        } else if self.game.palette(count.into()).is_some() {
            self.state.globals.palette.set(count.into());
        }
        Flow::Changed
    }

    /// `show.obj`.
    pub(super) fn preview(&mut self, number: u8) -> Flow {
        let Some(view) = self.game.view(number, self.state.rules.view_format()) else {
            return self.preview_missing_view(number);
        };
        if !self.state.loaded.views.contains(&number) {
            self.stage().redraw_all();
        }
        self.stage().start_preview(number);
        self.state.dialog.subject = number;
        let text = if self.state.rules.exact() { view.description_or_header() } else { view.description() };
        self.show_box(Modal::Preview, text, None)
    }

    /// Many fan games deleted the template's close-up and kept the code that shows it.
    fn preview_missing_view(&mut self, number: u8) -> Flow {
        if !self.state.rules.exact() && self.game.why_missing(Kind::View, number).flaw == Flaw::Unlisted {
            return self.report(format_args!("There is nothing to show: view {number} is not in this game."));
        }
        self.require(Kind::View, number);
        Flow::Changed
    }

    pub(super) fn play_sound(&mut self, number: u8, done_flag: u8) {
        if self.game.resource(Kind::Sound, number).is_none() {
            self.tell_of_missing_sound(number);
        }
        self.state.cycle.has_sounded = true;
        self.state.sound.start(self.game, number, done_flag, &mut self.state.memory);
    }

    fn tell_of_missing_sound(&mut self, number: u8) {
        let already_told = &mut self.state.cycle.missed_sounds;
        if already_told.get(number) {
            return;
        }
        already_told.set(number);
        let damage = self.game.why_missing(Kind::Sound, number);
        let kind = if damage.flaw == Flaw::Unlisted { NoticeKind::Log } else { NoticeKind::Warning };
        self.notices.add(kind, format!("Playing on in silence: {damage}.").bytes());
    }
}
