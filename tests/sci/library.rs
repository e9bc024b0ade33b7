//! The built library, under the tests' frontend.

use agi_libretro::Buttons;

use crate::assert_has;
use crate::disk::zip;
use crate::frontend::{Core, NETPLAY};
use crate::studio::Generation::Sci0;
use crate::studio::parlour;

const INFO_FILE: &str = include_str!("../../info/sci_libretro.info");
/// In bytes.
const SCORE: usize = 2 * 15;

fn load(core: &Core, archive: &[u8]) {
    std::fs::write(core.folder.join("game.zip"), archive).unwrap();
    core.load(&core.folder.join("game.zip"));
}

fn playing(options: &[(&str, &str)]) -> Core {
    let core = Core::new();
    for (key, value) in options {
        core.set_option(key, value);
    }
    load(&core, &zip(&parlour(Sci0).files().into_iter().collect()));
    core.run(40);
    core
}

#[test]
fn with_no_content_it_says_how_to_load_a_game() {
    let core = Core::new();
    core.set_option("sci_narrate", "on").load_built_in();
    assert_has!(core.run(60).host().messages.concat(), "RESOURCE.MAP");
}

#[test]
fn a_refusal_is_shown_to_the_player() {
    let core = Core::new();
    load(&core, &zip(&[("words.tok".into(), vec![0])].into()));
    assert_has!(core.run(2).host().messages.concat(), "the AGI core");
}

#[test]
fn a_frame_has_one_picture_and_a_sixtieth_of_sound() {
    let core = playing(&[]);
    assert_eq!(core.run(1).host().shapes, [(320, 200, 640)]);
    assert_eq!(core.host().samples.len(), 2 * 735);
}

#[test]
fn the_globals_are_the_memory_map_and_take_cheats() {
    let core = playing(&[]);
    assert_eq!(core.type_at_once("take lamp\n").run(30).peek(SCORE), 1);
    assert_eq!(core.cheat(0, true, "g15=9").run(2).peek(SCORE), 9);
    assert_eq!(core.cheat(0, false, "g15=9").reset().run(40).peek(SCORE), 0);
}

#[test]
fn run_ahead_enters_a_command_once() {
    let [plain, ahead] = [(); 2].map(|()| playing(&[]));
    plain.type_at_once("take lamp\n").run(30);
    ahead.type_at_once("take lamp\n").run_ahead(30);
    assert_eq!(ahead.entered(), ["take lamp"]);
    assert!(plain.state(NETPLAY) == ahead.state(NETPLAY));
}

#[test]
fn a_client_plays_by_the_hosts_options() {
    let host = playing(&[("sci_sound", "speaker")]);
    let client = playing(&[("sci_timing", "exact"), ("sci_picker", "purist")]);
    client.load_state(&host.state(NETPLAY), NETPLAY);
    for peer in [&host, &client] {
        peer.press(1, Buttons::X).press(1, Buttons::A).press(1, Buttons::A).run(30);
        assert_eq!(peer.entered(), ["look rug"]);
    }
    assert!(host.state(NETPLAY) == client.state(NETPLAY));
}

#[test]
fn the_manual_has_every_option_and_the_info_file_says_experimental() {
    let core = playing(&[]);
    for option in &core.host().declared {
        assert_has!(include_str!("../../docs/sci.md"), &format!("`{}`", option.key));
    }
    assert_has!(INFO_FILE, &format!("display_version = \"{}\"", env!("CARGO_PKG_VERSION")));
    assert_has!(INFO_FILE, "is_experimental = \"true\"");
}
