//! The built library, under the tests' frontend.

use agi_libretro::Buttons;
use libretro_rs::sys::RETRO_MEMORY_SYSTEM_RAM;

use crate::assembler::cellar;
use crate::assert_has;
use crate::frontend::{Core, DEBUG, NETPLAY};

const INFO_FILE: &str = include_str!("../../info/zmachine_libretro.info");

fn open(name: &str, story: &[u8], options: &[(&str, &str)]) -> (Core, bool) {
    let core = Core::new();
    for (key, value) in options {
        core.set_option(key, value);
    }
    std::fs::write(core.folder.join(name), story).unwrap();
    let is_loaded = core.load(&core.folder.join(name));
    (core, is_loaded)
}

fn playing(options: &[(&str, &str)]) -> Core {
    let (core, is_loaded) = open("cellar.z3", &cellar(3), options);
    assert!(is_loaded);
    core.run(6);
    core
}

fn transcript(core: &Core) -> String {
    core.host().logged(DEBUG).join("\n")
}

#[test]
fn with_no_content_it_says_how_to_get_a_story() {
    let core = Core::new();
    core.load_built_in();
    assert_has!(transcript(core.run(10)), "ifarchive.org");
}

#[test]
fn a_refusal_is_shown_to_the_player() {
    let (core, _) = open("zork0.z6", &[&[6], &cellar(5)[1..]].concat(), &[]);
    assert_has!(core.run(2).host().messages.concat(), "version 6");
}

#[test]
fn a_frame_has_one_picture_and_a_sixtieth_of_sound() {
    let core = playing(&[]);
    core.command("north").press(0, Buttons::DOWN).press(0, Buttons::A);
    assert_eq!(core.entered(), ["north", "south"], "{:?}", core.host().log);
    assert_eq!(core.host().shapes, [(640, 480, 1280)]);
    assert_eq!(core.host().samples.len(), 2 * 735);
    assert_eq!(core.memory(RETRO_MEMORY_SYSTEM_RAM, |ram| ram[0]), 3);
}

#[test]
fn run_ahead_enters_a_command_once() {
    let [plain, ahead] = [(); 2].map(|()| playing(&[]));
    plain.type_at_once("take lantern\nnorth\n").run(9);
    ahead.type_at_once("take lantern\nnorth\n").run_ahead(9);
    assert_eq!(ahead.entered(), ["take lantern", "north"]);
    assert!(plain.state(NETPLAY) == ahead.state(NETPLAY));
}

#[test]
fn a_client_takes_the_hosts_world_and_the_frame_grows_for_a_second_player() {
    let host = playing(&[("zmachine_shared_world", "on")]);
    let client = playing(&[("zmachine_colours", "paper"), ("zmachine_seed", "12")]);
    client.load_state(&host.state(NETPLAY), NETPLAY);
    for peer in [&host, &client] {
        peer.press(1, Buttons::A).press(1, Buttons::UP).press(1, Buttons::A);
        assert_eq!(
            peer.host().geometries.last().map(|&(width, height, _)| (width, height)),
            Some((1280, 720))
        );
    }
    assert!(host.state(NETPLAY) == client.state(NETPLAY));
}

#[test]
fn the_manual_has_every_option_and_the_info_file_this_version() {
    let core = playing(&[]);
    for option in &core.host().declared {
        assert_has!(include_str!("../../docs/zmachine.md"), &format!("`{}`", option.key));
    }
    assert_has!(INFO_FILE, &format!("display_version = \"{}\"", env!("CARGO_PKG_VERSION")));
}
