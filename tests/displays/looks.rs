//! Colours: other computers', the monochrome monitor's, the composite monitor's, and the core's own.

use agi_libretro::{Buttons, Machine};

use crate::common::tour::tour;
use crate::*;

fn in_colour(colour: u8, once: &str) -> GameBuilder {
    stage(once, "").picture_bytes(0, plain_picture(colour))
}

#[test]
fn each_computer_has_its_own_magenta_and_the_same_state() {
    let [mut pc, others @ ..] = ["pc", "amiga", "atari_st", "apple_iigs"]
        .map(|colours| on("ega", in_colour(13, ""), &[("agi_colours", colours)]));
    assert_eq!(pc.dot(0, 0), EGA[13]);
    assert_eq!(others.each_ref().map(|player| player.dot(0, 0)), [0xFBA0, 0xFC9F, 0xDCDF]);
    for mut other in others {
        assert!(other.state() == pc.state());
    }
}

#[test]
fn a_games_own_palette_comes_before_the_players() {
    let game = || in_colour(1, "shake.screen(101);").file("PAL.101", [63; 192]);
    assert_eq!(on("ega", game(), &[("agi_colours", "amiga")]).dot(0, 0), WHITE);
    assert_eq!(on("cga", game(), &[]).dot(0, 0), EGA[1]);
}

#[test]
fn the_monochrome_monitor_glows_white_green_or_amber() {
    let lit = |phosphor| on("hercules", in_colour(15, ""), &[("agi_phosphor", phosphor)]).dot(40, 0);
    assert_eq!(["white", "green", "amber"].map(lit), [WHITE, 0x37E6, 0xFD80]);
}

#[test]
fn the_composite_mode_is_in_colour_unless_timing_is_exact() {
    for colour in 0..16 {
        let player = on("cga", in_colour(colour, "v0 = 1; toggle.monitor();"), &[]);
        assert_eq!(player.machine.display_size(), (640, 200));
        assert_eq!([0, 1, 2, 3].map(|x| player.dot(x, 0)), [EGA[usize::from(colour)]; 4]);
    }
    let player = exactly_on("cga", in_colour(4, "v0 = 1; toggle.monitor();"));
    assert_eq!([0, 1, 2, 3].map(|x| player.dot(x, 0)), [EGA[0], EGA[7], EGA[0], EGA[0]]);
}

#[test]
fn pixels_are_320_by_200_on_every_display() {
    for display in DISPLAYS {
        let mut player = on(display, in_colour(15, "v0 = 1; toggle.monitor();"), &[]);
        assert_eq!(player.machine.pixels().len(), Machine::WIDTH * Machine::HEIGHT);
        assert_eq!(player.colour(319, 5), 15);
        let before = player.machine.pixels().to_vec();
        assert!(player.key(RIGHT).run(5).machine.pixels() != before);
    }
}

#[test]
fn the_cores_panels_keep_their_colours_on_the_cga_and_their_shades_on_hercules() {
    let [ega, cga, hercules] = DISPLAYS.map(|display| {
        let mut player = on(display, tour(), &[]);
        assert!(player.press(Buttons::SELECT).shows("D-pad"));
        player
    });
    let panel = ..100 * Machine::WIDTH;
    assert!(cga.machine.pixels()[panel] == ega.machine.pixels()[panel]);
    let mut shades = hercules.machine.display_pixels().to_vec();
    shades.sort_unstable();
    shades.dedup();
    assert!(shades.len() > 3 && shades.iter().all(|shade| shade >> 11 == shade & 0x1F), "{shades:x?}");
}
