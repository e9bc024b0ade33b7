//! What the map keeps to picture a room: its palette, and the steps that drew what the player saw.
//!
//! After the palette's number, each step is a byte for its kind and then its operands.

use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::logic::Interpreter;
use crate::agi::objects::EGO;
use crate::agi::save::replay::{self, Addition, Step};
use crate::agi::state::{ObjectFlags, Sprite, State};
use crate::engine::direction;
use crate::engine::way::Look;
use crate::screen::thumbnail::Thumbnail;

const DRAW: u8 = 0;
const OVERLAY: u8 = 1;
const ADD: u8 = 2;
/// In the high half of an addition's priorities.
const NO_MARGIN: u8 = 4 << 4;
/// Between the cells at which the screen is compared with the picture. It is prime to the picture's width.
const SAMPLE_STEP: usize = 67;

/// Whether most of the picture is on the screen. A game may hold it back, or write over it, for darkness.
fn is_in_sight(interpreter: &Interpreter) -> bool {
    let state = &*interpreter.state;
    let is_hidden =
        |&cell: &usize| !state.shows_cell(&interpreter.layers.full.visual, cell % WIDTH, cell / WIDTH);
    let samples = (0..WIDTH * HEIGHT).step_by(SAMPLE_STEP);
    let hidden = samples.clone().filter(is_hidden).count();
    state.scene.visible && (state.display.window_open || hidden < samples.len() / 2)
}

#[inline(never)]
fn add_step(look: &mut Look, step: Step) {
    match step {
        Step::DrawPicture(number) => {
            look.truncate(1);
            look.extend([DRAW, number]);
        }
        Step::OverlayPicture(number) => look.extend([OVERLAY, number]),
        Step::AddToPicture(Addition { view, loop_number, cel, x, y, priorities }) => {
            look.extend([ADD, view, loop_number, cel, x, y, priorities]);
        }
        _ => {}
    }
}

/// A sprite that stays as it is may be a shut door, or hide what is behind it.
fn as_scenery(state: &State, sprite: &Sprite) -> Option<Step> {
    let object = &state.objects[usize::from(sprite.object)];
    let is_animated = object.has(ObjectFlags::CYCLING) && object.cel_count > 1;
    let is_moving = object.has(ObjectFlags::UPDATING) && (is_animated || object.direction != direction::NONE);
    let addition = Addition {
        view: sprite.view,
        loop_number: sprite.loop_number,
        cel: sprite.cel,
        x: sprite.x.get().try_into().ok()?,
        y: sprite.y.get().try_into().ok()?,
        priorities: NO_MARGIN | (sprite.priority & 0x0F),
    };
    (sprite.object != EGO && !is_moving).then_some(Step::AddToPicture(addition))
}

/// Empty for a room whose picture the player cannot see.
pub fn look(interpreter: &Interpreter) -> Look {
    let state = &*interpreter.state;
    let mut look = Look::new();
    look.push(state.globals.palette.get() as u8);
    let mut logged = None;
    for step in replay::steps(&state.loaded.replay[..state.globals.replay_length.into()]) {
        add_step(&mut look, step);
        if let Step::DrawPicture(number) | Step::OverlayPicture(number) = step {
            logged = Some(number);
        }
    }
    // The game may have turned the log off, or have kept the last room's picture.
    let picture = state.globals.picture.get() as u8;
    if logged != Some(picture) {
        add_step(&mut look, Step::DrawPicture(picture));
    }
    for sprite in state.scene.still.iter().chain(state.scene.updating.iter()) {
        if let Some(step) = as_scenery(state, sprite) {
            add_step(&mut look, step);
        }
    }
    let has_picture = logged.is_some() || picture != 0;
    if has_picture && is_in_sight(interpreter) { look } else { Look::new() }
}

fn take_step(bytes: &mut &[u8]) -> Option<Step> {
    let (step, rest) = match **bytes {
        [DRAW, number, ref rest @ ..] => (Step::DrawPicture(number), rest),
        [OVERLAY, number, ref rest @ ..] => (Step::OverlayPicture(number), rest),
        [ADD, view, loop_number, cel, x, y, priorities, ref rest @ ..] => {
            (Step::AddToPicture(Addition { view, loop_number, cel, x, y, priorities }), rest)
        }
        _ => return None,
    };
    *bytes = rest;
    Some(step)
}

pub fn picture(interpreter: &mut Interpreter, look: &[u8]) -> Option<Thumbnail> {
    let (&palette, mut bytes) = look.split_first()?;
    interpreter.picture_of_steps(palette, &mut std::iter::from_fn(|| take_step(&mut bytes)))
}
