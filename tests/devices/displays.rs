//! What a frontend is told of each display, and what netplay peers may choose for themselves.

use libretro_rs::sys::{retro_game_geometry, retro_system_av_info};

use crate::frontend::parlour::*;
use crate::frontend::*;

const FOUR_BY_THREE: f32 = 4.0 / 3.0;

fn geometry(core: &Core) -> retro_game_geometry {
    // SAFETY: the struct holds only numbers, for which zero is valid.
    let mut av: retro_system_av_info = unsafe { std::mem::zeroed() };
    // SAFETY: `av` is the struct that the export fills in.
    unsafe { (core.api().get_system_av_info)(&mut av) };
    av.geometry
}

fn with_options(options: &[(&str, &str)]) -> Core {
    let core = Core::new();
    for (key, value) in options {
        core.set_option(key, value);
    }
    core
}

#[test]
fn the_geometry_is_the_displays_before_its_first_frame_and_has_room_for_any_other() {
    let ega = geometry(&Core::new().loaded(game()));
    assert_eq!((ega.base_width, ega.base_height, ega.max_width, ega.max_height), (320, 200, 720, 348));
    let core = with_options(&[("agi_display", "hercules"), ("agi_aspect", "square")]).loaded(game());
    let hercules = geometry(&core);
    assert_eq!((hercules.base_width, hercules.base_height, hercules.aspect_ratio), (720, 348, 720.0 / 348.0));
    assert_eq!(core.run(5).host().shapes, [(720, 348, 1440)]);
    assert_eq!(core.host().geometries, []);
}

#[test]
fn each_change_of_size_or_shape_is_told_once() {
    let core = Core::new().playing(with_rooms(r#"if (said("ring", "bell")) { toggle.monitor(); }"#));
    let size = core.state(PLAYER).len();
    core.set_option("agi_display", "cga").run(3).command("ring bell").run(9);
    core.set_option("agi_aspect", "square").run(3);
    core.set_option("agi_aspect", "4:3").set_option("agi_display", "hercules").run(3);
    assert_eq!(
        core.host().geometries,
        [(640, 200, FOUR_BY_THREE), (640, 200, 1.6), (720, 348, FOUR_BY_THREE)]
    );
    assert_eq!(core.state(PLAYER).len(), size);
}

#[test]
fn peers_share_the_hosts_card_and_keep_their_own_looks() {
    let hosting = |display| with_options(&[("agi_display", display)]).playing(game());
    for (display, key, value) in [("hercules", "agi_phosphor", "amber"), ("ega", "agi_colours", "amiga")] {
        let host = hosting(display);
        let guest = hosting("cga");
        guest.load_state(&host.state(NETPLAY), NETPLAY);
        assert!(guest.run(5).host().pixels == host.run(5).host().pixels);
        guest.set_option(key, value).set_option("agi_aspect", "square");
        assert!(guest.run(5).host().pixels != host.run(5).host().pixels);
        assert!(guest.state(NETPLAY) == host.state(NETPLAY));
    }
}

#[test]
fn a_hercules_font_of_128_glyphs_has_its_lines_in_swapped_pairs() {
    let with_font = |bytes: &[u8]| {
        let core = with_options(&[("agi_display", "hercules")]);
        std::fs::create_dir(core.folder.join("agi")).unwrap();
        std::fs::write(core.folder.join("agi/hgc_font"), bytes).unwrap();
        core.playing(game())
    };
    let mut glyph = [0; 24];
    glyph[0] = 0x80;
    let core = with_font(&glyph.repeat(128));
    // The status line's first letter is dark on lit, in the second column.
    let is_dark = |x: usize, y: usize| core.host().pixels[y * 720 + 56 + x] == 0;
    let dark: Vec<_> = (0..16 * 12).map(|at| (at % 16, at / 16)).filter(|&(x, y)| is_dark(x, y)).collect();
    assert_eq!(dark, [(0, 1)]);
    let short = with_font(&glyph);
    assert!(short.host().messages[0].ends_with("hgc_font: not used, because a font has 3072 or 6144 bytes"));
}

#[test]
fn each_display_hides_the_colours_that_it_has_no_use_for() {
    let is_hidden = |display, key| {
        with_options(&[("agi_display", display)]).loaded(game()).host().hidden_options.contains(key)
    };
    assert_eq!(
        ["ega", "cga", "hercules"].map(|display| is_hidden(display, "agi_colours")),
        [false, true, true]
    );
    assert_eq!(
        ["ega", "cga", "hercules"].map(|display| is_hidden(display, "agi_phosphor")),
        [true, true, false]
    );
}
