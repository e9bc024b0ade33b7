//! Starting the core, by itself and with `make run`.

use std::io::Cursor;
use std::path::Path;
use std::process::Command;

use agi_libretro::{Buttons, Game, Input, Machine, Settings};

use crate::common::corpus;
use crate::display::Display;
use crate::frontend::Core;
use crate::frontend::parlour::*;
use crate::program::{CORE, Setup};
use crate::rig::{pause, scenarios, wait_for, wait_until};

const SECONDS: usize = 11;
/// A screenshot comes long before this.
const MOST_FRAMES: usize = 60 * 300;

fn rgb565(png: &[u8]) -> Option<Vec<u16>> {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().ok()?;
    let mut bytes = vec![0; reader.output_buffer_size()?];
    reader.next_frame(&mut bytes).ok()?;
    let pixel = |&[red, green, blue]: &[u8; 3]| {
        u16::from(red >> 3) << 11 | u16::from(green >> 2) << 5 | u16::from(blue >> 3)
    };
    let (triples, _) = bytes.as_chunks();
    Some(triples.iter().map(pixel).collect())
}

/// RetroArch's variables and its picture must be those of frames that a `Machine` plays.
fn assert_boots(content: Option<&Path>) {
    let mut retroarch = Setup::new().start(content);
    let ram = wait_for("the game's clock", || Some(retroarch.ram()).filter(|ram| ram[SECONDS] >= 2));
    // RetroArch writes the screenshot on another thread, from the buffer that the next frame draws in.
    retroarch.hotkey("PAUSE_TOGGLE");
    let picture = retroarch.hotkey_until("SCREENSHOT", || rgb565(&retroarch.file_in("screenshot")?));
    retroarch.quit();

    let game = content.map_or_else(Game::built_in, Game::open).unwrap();
    let mut machine = Machine::new(game, &Settings::default());
    let mut same_ram = false;
    let mut same_picture = false;
    for _ in 0..MOST_FRAMES {
        machine.frame(&Input::default());
        same_ram |= *machine.system_ram() == ram;
        same_picture |= machine.pixels() == picture;
        if same_ram && same_picture {
            break;
        }
    }
    assert!(same_ram && same_picture, "variables found: {same_ram}; picture found: {same_picture}");
    assert_eq!(retroarch.log().matches("[AGI] interpreter").count(), 1);
}

scenarios! {
    fn the_built_in_game_boots_with_no_content() {
        assert_boots(None);
    }

    fn a_version_2_game_boots_from_its_zip() {
        let Some(corpus) = corpus() else { return };
        assert_boots(Some(&corpus.join("games/ruby.zip")));
    }

    fn a_version_3_game_boots_from_its_zip() {
        let Some(corpus) = corpus() else { return };
        assert_boots(Some(&corpus.join("games/demo3.zip")));
    }

    fn a_broken_zip_from_the_command_line_is_explained_on_the_screen_until_a_button_is_pressed() {
        let setup = Setup::new().set("load_dummy_on_core_shutdown", false);
        let zip = setup.home.join("cut.zip");
        std::fs::write(&zip, b"PK\x03\x04 and no more").unwrap();
        let core = Core::with(|host| host.has_display = true);
        assert!(core.load(&zip));

        let mut command = setup.command(Some(&zip));
        let mut retroarch = setup.spawn(&mut command, Display::start());
        let picture = wait_for("a screenshot", || {
            retroarch.tell("SCREENSHOT");
            pause(1000);
            rgb565(&retroarch.file_in("screenshot")?)
        });
        assert!(picture == core.run(1).host().pixels);
        wait_until("RetroArch to close", || {
            for down in [false, true] {
                retroarch.button(Buttons::A, down);
                pause(200);
            }
            retroarch.has_ended()
        });
        assert!(retroarch.file_in("savefile").is_none());
    }

    fn make_run_turns_game_focus_on_keeps_saves_and_leaves_the_users_settings() {
        let setup = Setup::new().set("input_auto_game_focus", 0).set("config_save_on_exit", true);
        let settings = setup.write_settings();
        let folder = setup.home.join("Rosella's $game, part 2");
        std::fs::rename(setup.home.game(game()), &folder).unwrap();
        let before = std::fs::read(&settings).unwrap();
        let mut run = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.make/run"));
        run.arg(setup.home.join(CORE)).arg("target").env("AGI_GAME", folder.join(""));

        let mut retroarch = setup.run(&mut run, Display::start());
        retroarch.display.enter("ring the bell", 12);
        retroarch.expect(&[(RINGS, 1)]).dialog("F5", "Return Return");
        retroarch.quit();
        let saves = retroarch.home().join(".local/share/agi_libretro/saves/Rosella's $game, part 2.srm");
        assert!(std::fs::read(saves).unwrap().starts_with(b"AGIR"));
        assert!(std::fs::read(&settings).unwrap() == before && retroarch.file_in("savefile").is_none());
    }
}
