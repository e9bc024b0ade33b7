//! The map, and the overlay of the ground.

mod corpus;
mod ground;
mod keeping;
mod reading;
mod rooms;

use agi_libretro::author::GameBuilder;
use agi_libretro::{Buttons, NoticeKind};

use crate::common::Player;
use crate::{game, start};

const OPEN_MAP: &str = "select a down down down down right a";
/// Set to a room, it goes there as through a door.
const GO_TO: u8 = 70;
const EVERYWHERE: &str = r#"
    if (v70 != 0) { v71 = v70; v70 = 0; new.room.v(v71); }
    if (said("die")) { restart.game(); }
"#;
/// Long enough to settle in a room.
const A_WHILE: usize = 60;

/// A room's logic, from exits such as `N2 E3`, and more code. It draws the picture of its number.
fn room_logic(exits: &str, code: &str) -> String {
    let test = |exit: &str| {
        let edge = 1 + "NESW".find(&exit[..1]).unwrap();
        format!("if (v2 == {edge}) {{ new.room({}); }}", &exit[1..])
    };
    let tests: String = exits.split_whitespace().map(test).collect();
    format!("if (isset(f5)) {{ load.pic(v0); draw.pic(v0); show.pic(); }} {code} {tests}")
}

/// Rooms from 1, each with its exits and its code. A room's picture has the colour of its number.
fn world(rooms: &[(&str, &str)]) -> GameBuilder {
    let mut world = game("", "", EVERYWHERE);
    for (number, (exits, code)) in (1..).zip(rooms) {
        let picture = format!("color {}; fill 0,0", number % 15);
        world = world.logic(number, room_logic(exits, code)).picture(number, picture);
    }
    world
}

fn begin(world: GameBuilder) -> Player {
    let mut player = start(world, &[]);
    player.run(A_WHILE);
    player
}

fn explore(rooms: &[(&str, &str)]) -> Player {
    begin(world(rooms))
}

impl Player {
    /// Walks over edges, such as `N E`, and waits a while beyond each.
    fn cross(&mut self, ways: &str) -> &mut Self {
        for way in ways.split(' ') {
            let button =
                [Buttons::UP, Buttons::RIGHT, Buttons::DOWN, Buttons::LEFT]["NESW".find(way).unwrap()];
            let has_touched = (0..2000).any(|_| self.hold(button, 1).var(2) != 0);
            assert!(has_touched, "there is no edge to the {way}");
            self.hold(button, 6).hold(Buttons::empty(), A_WHILE);
        }
        self
    }

    fn go_in(&mut self, room: u8) -> &mut Self {
        self.set_var(GO_TO, room).run(A_WHILE)
    }

    fn told(&self) -> String {
        self.heard(NoticeKind::Selection).last().unwrap().to_string()
    }

    /// What the map says of each room, in the order of their numbers.
    fn map(&mut self) -> Vec<String> {
        let mut rooms = vec![self.pad(OPEN_MAP).told()];
        while !rooms.contains(&self.press(Buttons::R2).told()) {
            rooms.push(self.told());
        }
        self.pad("b");
        rooms.sort_by_key(|room| room.split([' ', ',', '.']).nth(1).and_then(|it| it.parse::<u8>().ok()));
        rooms
    }

    /// How many pixels of the screen have a colour.
    fn count(&self, colour: u8) -> usize {
        let wanted = crate::common::EGA[usize::from(colour)];
        self.machine.pixels().iter().filter(|&&pixel| pixel == wanted).count()
    }
}
