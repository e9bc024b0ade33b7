//! Content that cannot be played, in a frontend that someone is watching.

use agi_libretro::{Buttons, Machine};
use libretro_rs::sys::*;

use crate::common::{ENTER, Player};
use crate::frontend::parlour::*;
use crate::frontend::*;

const WHITE: u16 = 0xFFFF;
const CELL: usize = 8;

fn refusing(name: &str) -> Core {
    let core = Core::with(|host| host.has_display = true);
    assert!(core.load(name.as_ref()));
    core
}

fn has_shut_down(core: &Core) -> bool {
    core.host().calls.contains(&RETRO_ENVIRONMENT_SHUTDOWN)
}

/// Which pixels are white in a run of cells.
fn ink(pixels: &[u16], row: usize, column: usize, length: usize) -> Vec<bool> {
    let lines = pixels.chunks(Machine::WIDTH).skip(row * CELL).take(CELL);
    lines.flat_map(|line| &line[column * CELL..][..length * CELL]).map(|&pixel| pixel == WHITE).collect()
}

/// Whether the picture has some white text, judged by how a game displays it.
fn shows(core: &Core, text: &str) -> bool {
    let mut player = Player::exact(with_rooms(&format!("display(3, 0, {text:?});")));
    let wanted = ink(player.run(6).machine.pixels(), 3, 0, text.len());
    assert!(wanted.contains(&true));
    let pixels = &core.host().pixels;
    (0..25).any(|row| (0..=40 - text.len()).any(|column| ink(pixels, row, column, text.len()) == wanted))
}

#[test]
fn the_file_and_the_cause_are_on_the_screen_however_long_the_path_is() {
    for folders in [String::new(), "a folder/".repeat(200)] {
        let core = refusing(&format!("{folders}absent.zip"));
        core.run(1);
        assert!(["absent.zip:", "no such"].iter().all(|text| shows(&core, text)) && !shows(&core, "damaged"));
        assert!(core.host().logged(ERROR)[0].ends_with("absent.zip: there is no such file or folder"));
        assert_eq!(core.host().samples, [0; 2 * 735]);
    }
}

#[test]
fn there_is_no_state_or_save_ram_for_the_frontend_to_write_over_the_players() {
    let core = refusing("absent.zip");
    assert!(core.run(1).reset().save_ram().is_empty());
    // SAFETY: the library is loaded, and the export takes no pointer.
    assert_eq!(unsafe { (core.api().serialize_size)() }, 0);
    assert_eq!(core.playing(game()).peek(ROOM), 1);
}

#[test]
fn a_new_press_of_any_device_closes_it_but_not_the_one_that_opened_it() {
    const TOUCH: [u32; 4] = [0, RETRO_DEVICE_POINTER, 0, RETRO_DEVICE_ID_POINTER_PRESSED];
    let presses: [fn(&Core, bool); 3] = [
        |core, down| core.host().pads[0] = if down { Buttons::A.bits() } else { 0 },
        |core, down| _ = core.key(ENTER, down),
        |core, down| _ = core.host().axes.insert(TOUCH, down.into()),
    ];
    for press in presses {
        let core = refusing("absent.zip");
        press(&core, true);
        press(core.run(100), false);
        assert!(!has_shut_down(core.run(100)));
        press(&core, true);
        assert!(has_shut_down(core.run(1)));
    }
}
