//! Games that share a template, as most fan games do, and ways to play them.

use agi_libretro::Game;
use agi_libretro::author::GameBuilder;

use crate::common::*;

pub const ROOM: u8 = 0;
pub const SCORE: u8 = 3;
/// Long enough for a room's autosave, and then for it to be sure to stay.
pub const SETTLING: usize = 60;
pub const TRIAL: usize = 6 * 60;

/// Set to a room, it goes there. Set to one of the deaths, it dies so.
const GO_TO: u8 = 40;
const DIE_BY: u8 = 41;
pub const DEATHS: [u8; 4] = [1, 2, 3, 4];
const ROOMS: u8 = 8;

const TEMPLATE: &str = r#"
    if (room == 0) {
        configure.screen(1, 22, 0);
        set.menu("File"); set.menu.item("Save", c1); set.menu.item("Restore", c2); submit.menu();
        set.key(0, 63, c1); set.key(0, 65, c2); call(90);
        new.room(1);
    }
    if (controller(c1)) { save.game(); }
    if (controller(c2)) { restore.game(); }
    if (said("win")) { score++; }
    if (v40 != 0) { v42 = v40; v40 = 0; new.room.v(v42); }
    if (v41 == 1) { program.control(); }
    if (v41 == 2) { erase(ego); }
    if (v41 == 3) { prevent.input(); }
    if (v41 == 4) { disable.item(c1); }
    if (v41 == 5) { player.control(); }
    v41 = 0;
    get.posn(ego, v50, v51);
    call.v(room);
"#;

/// Room 1 is a title, which Enter leaves.
const TITLE: &str = r#"
    if (new_room) { load.pic(room); draw.pic(room); show.pic(); prevent.input(); }
    if (key_pressed == 13) { new.room(2); }
"#;

pub fn room_source(author: u8, room: u8) -> String {
    let view = 10 + author;
    let messages: String = (1..=6)
        .map(|line| format!("#message {line} \"Line {line} of room {room}, by {author}.\"\n"))
        .collect();
    format!(
        "{messages} if (new_room) {{
             load.pic(room); draw.pic(room); load.view(0); load.view({view}); set.horizon({horizon});
             add.to.pic({view}, 0, 0, {horizon}, 150, 0, 4); show.pic(); accept.input();
             animate.obj(ego); set.view(ego, 0); position(ego, 60, 120); draw(ego);
         }}",
        horizon = 40 + author
    )
}

/// With the template's logic, ego and items and no ID, and with rooms of an author's own. A room's
/// picture has the colour of its number.
pub fn quest(author: u8) -> GameBuilder {
    let mut game = GameBuilder::new()
        .words("win")
        .items("?; test object = 2")
        .logic(0, TEMPLATE)
        .logic(1, TITLE)
        .logic(90, "")
        .view(0, "box 9 30 14")
        .view(10 + author, format!("box {} 5 13", 3 + author))
        .picture(1, "color 0; fill 0,0");
    for room in 2..=ROOMS {
        let picture = format!("color 0; line {author},0 {author},1; color {room}; fill 80,80");
        game = game.logic(room, room_source(author, room)).picture(room, picture);
    }
    game
}

/// The first author's game, with a mistake mended.
pub fn patched(number: u8) -> GameBuilder {
    quest(1).logic(91, format!("print(\"Patch {number}\");"))
}

pub fn with_id(game: GameBuilder, id: &str) -> GameBuilder {
    game.logic(90, format!("set.game.id(\"{id}\");"))
}

pub fn load(game: Game, save_ram: &[u8], options: &[(&str, &str)]) -> Player {
    let mut player = Player::new(game, options);
    player.machine.save_ram()[..save_ram.len()].copy_from_slice(save_ram);
    player
}

pub fn at_title(game: GameBuilder, save_ram: &[u8]) -> Player {
    let mut player = load(build(game), save_ram, &[]);
    player.run(3);
    player
}

/// In room 2, before its autosave.
pub fn playing(game: GameBuilder, save_ram: &[u8]) -> Player {
    let mut player = at_title(game, save_ram);
    player.key(ENTER).run(3);
    player
}

impl Player {
    pub fn ram(&mut self) -> Vec<u8> {
        self.machine.save_ram().to_vec()
    }

    pub fn tap(&mut self, code: u16) -> &mut Self {
        self.key(code).run(2)
    }

    pub fn save(&mut self, score: u8) -> &mut Self {
        self.set_var(SCORE, score).tap(F5).key(ENTER).key(ENTER)
    }

    /// Stays until the room's autosave is sure.
    pub fn visit(&mut self, room: u8) -> &mut Self {
        self.enter(room).run(TRIAL)
    }

    pub fn enter(&mut self, room: u8) -> &mut Self {
        self.set_var(GO_TO, room).run(SETTLING)
    }

    pub fn die(&mut self, death: u8) -> &mut Self {
        self.set_var(DIE_BY, death)
    }

    pub fn regain_control(&mut self) -> &mut Self {
        self.set_var(DIE_BY, 5)
    }

    /// The rows of the open list, each with single blanks.
    pub fn rows(&self) -> Vec<String> {
        let text = self.machine.screen_text();
        let rows = text.lines().filter(|line| line.contains(", score ") && !line.contains("Continue?"));
        rows.map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
    }

    /// A finger comes down on a pixel, and lifts.
    pub fn touch(&mut self, x: i32, y: i32) -> &mut Self {
        let reported = |at: i32, size: i32| ((at * 0x1_0000 + 0x8000) / size - 0x8000) as i16;
        self.input.pointer.position = [reported(x, 320), reported(y, 200)];
        self.input.pointer.buttons[0] = true;
        self.run(2).input.pointer.buttons[0] = false;
        self.run(4)
    }

    pub fn touch_text(&mut self, text: &str) -> &mut Self {
        let screen = self.machine.screen_text();
        let column = |line: &str| Some(line[..line.find(text)?].chars().count() as i32);
        let place = (0..).zip(screen.lines()).find_map(|(row, line)| Some((column(line)?, row)));
        let (column, row) = place.unwrap_or_else(|| panic!("no {text:?} in\n{screen}"));
        // At the cell's corner, the pointer's arrow hides none of the text.
        self.touch(8 * column + 7, 8 * row + 7)
    }
}
