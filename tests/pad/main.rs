//! Playing with a gamepad, a mouse or a touch screen.

#[path = "../common/mod.rs"]
mod common;

mod buttons;
mod keyboard;
mod map;
mod menu;
mod picker;
mod pointer;
mod states;
mod sticks;
mod touch;
mod typing;
mod undo;
mod walking;
mod walkthroughs;
mod won_by_touch;

use agi_libretro::author::GameBuilder;
use agi_libretro::{Buttons, NoticeKind};
use common::Player;

const WORDS: &str = "0: a, the, at\nlook, see\nget, take\ngive\njump\ninventory\noak, tree, yew\nkey\nguard\n\
                     oil\ncan\noil can\nxyzzy\ndie\nquit";

/// Ego stands at 80 100, and v50 and v51 follow it. A cycle takes six frames, and v52 counts them.
const MAIN: &str = r#"
    if (v0 == 0) {
        configure.screen(1, 23, 0); set.string(s0, ">"); v10 = 2; SETUP
        position(o0, 80, 100); new.room(1);
    }
    if (isset(f5)) {
        load.view(0); animate.obj(o0); set.view(o0, 0); draw(o0); show.pic();
        status.line.on(); accept.input();
    }
    get.posn(o0, v50, v51);
    addn(v52, 1);
    call.v(v0);
    EVERYWHERE
"#;

/// A game with code for its start, for its first room, and for all rooms.
fn game(setup: &str, room: &str, everywhere: &str) -> GameBuilder {
    GameBuilder::new()
        .words(WORDS)
        .items("?\nKey = carried\nOil = carried")
        .view(0, "box 6 20 4")
        .logic(0, MAIN.replace("SETUP", setup).replace("EVERYWHERE", everywhere))
        .logic(1, room)
}

fn start(builder: GameBuilder, options: &[(&str, &str)]) -> Player {
    let mut player = Player::new(common::build(builder), options);
    player.run(20);
    player
}

fn room(code: &str) -> Player {
    start(game("", code, ""), &[])
}

impl Player {
    /// Presses buttons one after another, by their names, and lets two cycles pass.
    fn pad(&mut self, names: &str) -> &mut Self {
        for name in names.split(' ') {
            self.press(Buttons::from_name(&name.to_uppercase()).unwrap());
        }
        self.run(12)
    }

    fn hold(&mut self, buttons: Buttons, frames: usize) -> &mut Self {
        self.input.pads[0].buttons = buttons;
        self.run(frames)
    }

    fn ego(&mut self) -> (u8, u8) {
        (self.var(50), self.var(51))
    }

    fn heading(&mut self) -> u8 {
        self.var(6)
    }

    fn commands(&self) -> Vec<&str> {
        self.heard(NoticeKind::Command)
    }

    /// The words in the rows of the open picker.
    fn offered(&self) -> Vec<String> {
        let text = self.machine.screen_text();
        let rows = text.lines().skip_while(|line| !line.contains("Recent")).skip(4);
        let rows = rows.take_while(|line| !line.contains("Close") && !line.contains("Back"));
        rows.flat_map(str::split_whitespace).map(String::from).collect()
    }

    fn point(&mut self, x: i32, y: i32) -> &mut Self {
        self.input.pointer.position =
            [(x, 320), (y, 200)].map(|(at, size)| ((2 * at + 1) * 0x8000 / size - 0x8000) as i16);
        self.run(1)
    }

    fn click(&mut self, x: i32, y: i32) -> &mut Self {
        self.input.pointer.buttons[0] = true;
        self.point(x, y).input.pointer.buttons[0] = false;
        self.run(14)
    }

    /// The top left pixel of the lowest text that reads so.
    fn place_of(&self, text: &str) -> (i32, i32) {
        let screen = self.machine.screen_text();
        let column = |line: &str| Some(line[..line.find(text)?].chars().count() as i32);
        let place = (0..).zip(screen.lines()).filter_map(|(row, line)| Some((column(line)?, row))).last();
        let (column, row) = place.unwrap_or_else(|| panic!("no {text:?} in\n{screen}"));
        (8 * column, 8 * row)
    }

    fn click_on(&mut self, text: &str) -> &mut Self {
        let (x, y) = self.place_of(text);
        // At the cell's corner, the pointer's arrow hides none of the text.
        self.click(x + 7, y + 7)
    }
}
