//! Continue: the offer to go on from the last run. It lies over the game for its first seconds, and takes
//! only a key, a button and a part of the screen that the game would not get or has no use for yet.

use super::live::LiveGame;
use super::undo;
use crate::agi::save::envelope::Envelope;
use crate::agi::save::summary::Summary;
use crate::agi::state::State;
use crate::agi::ui::sheet::{LEFT, WIDTH, ink};
use crate::engine::input::Device;
use crate::panels::Panels;
use crate::screen::cells::Screen;
use crate::screen::colour::{BLACK, RED, WHITE};
use crate::screen::rect::Rect;
use crate::store::kept::{Kept, Kinship};

const SHOWN_FRAMES: u32 = 10 * 60;
const TOP_ROW: usize = 1;
const MARGIN: i32 = 5;

fn area() -> Rect {
    Rect::text(TOP_ROW as i32, LEFT as i32 - 1, 2, WIDTH as i32 + 2).grown(MARGIN - 1, MARGIN)
}

/// The game has had its first frame, in which it sets up what no save holds.
pub fn is_possible(state: &State) -> bool {
    state.autosaving.can_continue && state.cycle.frame != 0 && !state.dialog.modal.is_drawn_over_game()
}

fn is_open(state: &State, panels: &Panels) -> bool {
    is_possible(state) && !panels.is_open()
}

/// The key of the core's menu is the offer's in these seconds.
pub fn has_key(state: &State) -> bool {
    state.cycle.frame < SHOWN_FRAMES
}

pub fn is_shown(state: &State, panels: &Panels) -> bool {
    is_open(state, panels) && has_key(state) && !state.rules.exact()
}

/// Whether a pixel of the screen is the offer's.
pub fn covers(state: &State, panels: &Panels, y: i32) -> bool {
    is_shown(state, panels) && y < area().bottom()
}

/// L is undo's button too, and goes back to that once the offer has gone and there is something to undo.
pub fn has_button(state: &State, panels: &Panels) -> bool {
    has_key(state) || !panels.can_undo()
}

/// Where the last run ended: its latest autosave, or a save that the player made after that.
fn latest<'a>(live: &'a LiveGame) -> Option<Kept<'a>> {
    let game = live.interpreter.game;
    let saves = live.interpreter.slots.catalogue().iter();
    let usable = saves.filter(|kept| {
        kept.name.kind.can_be_restored()
            && kept.kinship != Kinship::Doubtful
            && Envelope::restorable(game, kept.body).is_ok()
    });
    usable.min_by_key(|kept| kept.age)
}

/// False if there is no offer to take.
pub fn accept(live: &mut LiveGame, panels: &Panels) -> bool {
    is_open(live.state(), panels) && restore_latest(live)
}

/// False if there is none.
pub fn restore_latest(live: &mut LiveGame) -> bool {
    let save = latest(live).map(|kept| kept.body.to_vec());
    save.is_some_and(|save| undo::restore_moment(live, &save))
}

fn how(device: Device) -> &'static str {
    match device {
        Device::Pad => "Press L",
        Device::Finger => "Tap here",
        // Nothing may have been touched yet.
        Device::Keyboard | Device::Mouse => "Press F12, or L on a pad, or tap here",
    }
}

pub fn draw(live: &LiveGame, device: Device, screen: &mut Screen) {
    let Some(kept) = latest(live) else { return };
    let Summary { room, score, played, .. } = Summary::of_save(kept.body);
    let title = "Continue?";
    let place = format!("Room {room}, score {score}, {played}");
    let column = LEFT - 1;
    let place_column = column + title.len() + 1;
    let place_room = LEFT + WIDTH + 1 - place_column;
    screen.framed_box(area(), WHITE, RED);
    screen.write(TOP_ROW, column, title.as_bytes(), ink(RED));
    screen.write(TOP_ROW, place_column, &place.as_bytes()[..place.len().min(place_room)], ink(BLACK));
    screen.write(TOP_ROW + 1, column, how(device).as_bytes(), ink(BLACK));
}
