//! The interpreter's own boxes name Enter and Esc. Over a copy of the screen, they name what the player holds.

use crate::agi::state::Modal;
use crate::engine::input::Device;
use crate::screen::cells::{COLUMNS, Cell, ROWS, Screen};

/// A text, and one no longer to put in its place.
type Renaming = (&'static [u8], &'static [u8]);

const FOR_PAD: &[Renaming] = &[
    (b"Press ENTER", b"Press A"),
    (b"Press Enter", b"Press A"),
    (b"Press a key", b"Press A"),
    (b"ESC to", b"B to"),
];
const FOR_FINGER: &[Renaming] =
    &[(b"Press ENTER", b"Tap"), (b"Press Enter", b"Tap"), (b"Press a key", b"Tap")];

/// Empty where there is nothing to rename.
pub fn renamings(modal: Modal, device: Device) -> &'static [Renaming] {
    match (modal, device) {
        (Modal::Pause | Modal::Ended | Modal::Inventory, Device::Pad) => FOR_PAD,
        (Modal::ConfirmQuit | Modal::ConfirmRestart | Modal::Fault, Device::Pad) => FOR_PAD,
        (Modal::Pause | Modal::Ended | Modal::Inventory, Device::Finger) => FOR_FINGER,
        _ => &[],
    }
}

pub fn rename(screen: &mut Screen, renamings: &[Renaming]) {
    for row in 0..ROWS {
        for &renaming in renamings {
            rename_in_row(screen, row, renaming);
        }
    }
}

/// The rest of the box's line moves left.
fn rename_in_row(screen: &mut Screen, row: usize, (old, new): Renaming) {
    let Some(start) = screen.find(row, old) else { return };
    let style = Cell { glyph: b' ', ..screen.cells[row][start] };
    let in_box = |column: usize| {
        screen.glyph(row, column).filter(|_| screen.cells[row][column].colours == style.colours)
    };
    let rest: Vec<_> = (start + old.len()..COLUMNS).map_while(in_box).collect();
    let mut line = [new, &rest].concat();
    line.resize(old.len() + rest.len(), b' ');
    screen.write(row, start, &line, style);
}
