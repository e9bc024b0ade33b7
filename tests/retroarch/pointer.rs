//! The mouse, which RetroArch reports as touches too.

use crate::frontend::parlour::*;
use crate::program::{RetroArch, Setup};
use crate::rig::scenarios;

const LEFT_BUTTON: &str = "1";
const MIDDLE_BUTTON: &str = "2";

/// In a window 640 by 240, so that the picture has a bar 160 wide at each side. Game Focus would grab the mouse.
fn in_wide_window() -> RetroArch {
    let retroarch = Setup::new().set("input_auto_game_focus", 0).parlour();
    retroarch.display.place_window(640, 240);
    retroarch.await_polls(20);
    retroarch
}

impl RetroArch {
    fn click(&self, button: &str, [x, y]: [u32; 2]) -> &Self {
        self.display.run("xdotool", &["mousemove", &x.to_string(), &y.to_string()]);
        self.await_polls(4);
        self.stroke(|down| self.display.run("xdotool", &[if down { "mousedown" } else { "mouseup" }, button]))
    }
}

scenarios! {
    fn a_click_walks_on_the_picture_and_not_in_the_black_bars() {
        let retroarch = in_wide_window();
        retroarch.click(LEFT_BUTTON, [600, 150]).await_cycles(10);
        assert_eq!(retroarch.ram()[EGO_X], 80);
        retroarch.click(LEFT_BUTTON, [200, 150]).expect(&[(DIRECTION, 7)]);
    }

    fn a_click_walks_to_its_place_on_the_hercules_cards_wider_picture() {
        let options = [("agi_display", "hercules"), ("agi_aspect", "square")];
        let retroarch = Setup::new().set("input_auto_game_focus", 0).core_options(&options).parlour();
        // The picture fills this window's width, at half its size, with a bar 33 high above it.
        retroarch.display.place_window(360, 240);
        retroarch.await_polls(20);
        retroarch.click(LEFT_BUTTON, [81, 159]).expect(&[(EGO_X, 27), (DIRECTION, 0)]);
    }

    fn the_middle_button_is_not_taken_for_two_fingers() {
        // The parlour has no inventory, so the button is Tab.
        in_wide_window().click(MIDDLE_BUTTON, [320, 100]).expect(&[(TABS, 1)]);
    }
}
