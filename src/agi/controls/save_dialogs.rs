//! Drawing the dialogs about saves over the game.

use crate::agi::logic::Interpreter;
use crate::agi::state::Modal;
use crate::agi::ui::sheet::KeyNames;
use crate::agi::ui::{SavePage, room_report};
use crate::engine::input::Device;
use crate::screen::cells::Screen;
use crate::screen::thumbnail::ThumbnailCache;

pub fn draw(
    interpreter: &mut Interpreter,
    device: Device,
    portraits: &mut ThumbnailCache,
    screen: &mut Screen,
) {
    let keys = KeyNames::of(device);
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
        portrait.draw(screen, area.x, area.y);
    }
}
