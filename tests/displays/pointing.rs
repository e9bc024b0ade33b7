//! A click lands on what shows under it, whatever the display's size.

use crate::common::tour::tour;
use crate::*;

impl Player {
    /// At a dot of the display.
    fn click(&mut self, x: usize, y: usize) -> &mut Self {
        let (width, height) = self.machine.display_size();
        let reported = |at: usize, size: usize| ((2 * at + 1) * 0x8000 / size) as i32 - 0x8000;
        self.input.pointer.position = [reported(x, width) as i16, reported(y, height) as i16];
        for is_down in [true, false] {
            self.input.pointer.buttons[0] = is_down;
            self.run(4);
        }
        self
    }
}

fn field(always: &str) -> GameBuilder {
    stage("configure.screen(1, 22, 0); show.pic(); accept.input(); v0 = 1; toggle.monitor();", always)
}

#[test]
fn ego_walks_to_the_cell_that_was_clicked() {
    for (display, x, y) in [("ega", 200, 158), ("cga", 400, 158), ("hercules", 440, 312)] {
        let mut player = on(display, field("get.posn(ego, v50, v51);"), &[]);
        player.click(x, y).run(200);
        assert_eq!((player.var(50), player.var(51)), (98, 150), "{display}");
    }
}

#[test]
fn agi_mouse_is_told_where_the_ega_has_what_was_clicked() {
    let game = field(r#"push.script(); display(24, 10, "Button");"#);
    let mut player = on("hercules", game, &[("agi_mouse", "on")]);
    assert_eq!((player.click(440, 312).var(28), player.var(29)), (100, 158));
    assert_eq!((player.click(208, 340).var(28), player.var(29) / 8), (42, 24));
}

#[test]
fn a_click_chooses_in_the_hercules_cards_menu() {
    let mut player = on("hercules", tour(), &[]);
    assert!(player.click(60, 5).run(5).shows("Restore"));
    assert!(player.click(80, 33).run(5).shows("Save the game"));
}

#[test]
fn a_finger_has_a_button_for_words_on_the_hercules_card() {
    let mut player = on("hercules", tour(), &[]);
    player.input.pointer.is_finger = true;
    assert!(player.click(400, 200).shows("Words"));
    assert!(player.click(90, 340).run(5).shows("print"));
}
