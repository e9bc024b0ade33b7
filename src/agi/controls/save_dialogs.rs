//! Drawing the dialogs about saves over the game.

use crate::agi::logic::{Interpreter, PortraitCache};
use crate::agi::state::Modal;
use crate::agi::ui::sheet::KeyNames;
use crate::agi::ui::{SavePage, room_report};
use crate::panels::Panels;
use crate::screen::cells::Screen;

pub fn draw(
    interpreter: &mut Interpreter,
    panels: &Panels,
    portraits: &mut PortraitCache,
    screen: &mut Screen,
) {
    let keys = if panels.gamepads().last_used().is_some() { KeyNames::GAMEPAD } else { KeyNames::KEYBOARD };
    let dialog = &interpreter.state.dialog;
    if dialog.modal == Modal::SaveRamFull {
        room_report(interpreter.game, &interpreter.slots.keeper).draw(screen, &keys);
    }
    let Some(page) = SavePage::new(dialog, interpreter.slots.catalogue()) else { return };
    page.draw(screen, &keys);
    let area = page.picture_area();
    if let Some(save) = page.chosen_save().map(|kept| kept.body.to_vec())
        && let Some(portrait) = interpreter.portrait(&save, portraits)
    {
        portrait.draw(screen, area);
    }
}
