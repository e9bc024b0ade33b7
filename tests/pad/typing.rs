//! Help on the input line.

use agi_libretro::{Buttons, KeyEvent, Modifiers};

use crate::common::{BACKSPACE, DOWN, ENTER, Player, RIGHT, TAB, UP};
use crate::{game, start};

const ALL: [(&str, &str); 3] =
    [("agi_pause_while_typing", "on"), ("agi_completion", "on"), ("agi_unknown_words", "on")];
const INPUT_ROW: usize = 23;
const RED: u8 = 4;
const SECONDS: u8 = 11;

fn typist(options: &[(&str, &str)]) -> Player {
    let room = r#"if (controller(c1)) { v60++; } if (said("get", "guard")) { v61++; }"#;
    start(game("set.key(9, 0, c1); set.key(61, 0, c1);", room, ""), options)
}

impl Player {
    fn line(&mut self) -> String {
        self.run(7).machine.screen_text().lines().nth(INPUT_ROW).unwrap().into()
    }

    fn ctrl(&mut self, code: u16) -> &mut Self {
        let mut key = KeyEvent::new(code, true);
        key.modifiers = Modifiers::CTRL;
        self.input.keys.push(key);
        self.run(1)
    }

    /// The characters of the line that lie on red.
    fn marked(&mut self) -> String {
        let line = self.line();
        let is_red = |column: usize| self.colour(8 * column + 7, 8 * INPUT_ROW + 7) == RED;
        line.chars().enumerate().filter(|&(column, _)| is_red(column)).map(|(_, letter)| letter).collect()
    }
}

#[test]
fn the_game_and_its_clock_wait_while_there_is_text_on_the_line() {
    let mut player = typist(&ALL[..1]);
    let before = (player.key(RIGHT).text("g").run(7).ego(), player.var(SECONDS));
    assert!(player.text("et guard").run(200).line().starts_with(">get guard ") && player.shows("Paused"));
    assert_eq!((player.ego(), player.var(SECONDS)), before);
    assert_eq!(player.key(ENTER).run(60).var(61), 1);
    assert!(player.ego().0 > before.0.0 + 5 && !player.shows("Paused"));

    let x = player.text("g").run(7).ego().0;
    assert!(player.key(BACKSPACE).run(20).ego().0 > x);
}

#[test]
fn a_mapped_key_acts_during_the_pause_and_a_pad_ends_it() {
    let mut player = typist(&ALL[..1]);
    assert_eq!(player.text("get").run(7).text("=").run(7).var(60), 1);
    assert!(player.shows("Paused") && !player.hold(Buttons::LEFT, 60).shows("Paused"));
    assert!(player.ego().0 < 78);
}

#[test]
fn ctrl_and_the_arrows_bring_back_earlier_commands() {
    let mut player = typist(&[]);
    player.command("look oak").run(12).command("get guard").run(12).text("ju");
    let lines = [UP, UP, UP, DOWN, DOWN].map(|key| player.ctrl(key).line());
    assert_eq!(lines, [">get guard", ">look oak", ">look oak", ">get guard", ">"]);
    assert_eq!((player.ctrl(UP).key(ENTER).run(12).var(61), player.heading()), (2, 0));
    assert_eq!(player.key(UP).run(7).heading(), 1, "an arrow alone walks");
    assert_eq!(typist(&[("agi_history", "off")]).ctrl(UP).run(7).heading(), 1);
}

#[test]
fn tab_takes_the_grey_rest_of_a_word_and_is_the_games_otherwise() {
    let mut player = typist(&ALL[1..2]);
    assert_eq!(player.text("get g").line(), ">get g");
    assert_eq!(player.text("u").line(), ">get guard");
    assert_eq!((player.key(TAB).key(ENTER).run(12).var(61), player.var(60)), (1, 0));
    assert_eq!(
        player.text("Gu").key(TAB).text("lo").key(TAB).key(ENTER).run(12).commands()[1],
        "Guard look "
    );
    assert_eq!(player.key(TAB).run(7).text("get").key(TAB).run(7).var(60), 2);
}

#[test]
fn a_word_is_completed_as_its_label_and_never_to_swearing_or_debugging() {
    let words = format!("{}\nshit\nship, shp\ngimme\ngiraffe", crate::WORDS);
    let room = r#"if (said("gimme")) { get(i1); } if (said("look", "ship")) { print("A ship."); }"#;
    for (typed, line) in [("sh", ">ship"), ("gim", ">gim"), ("gir", ">giraffe"), ("inv", ">inventory")] {
        assert_eq!(start(game("", room, "").words(&words), &ALL[1..2]).text(typed).line(), line);
    }
}

#[test]
fn the_word_that_the_game_would_not_know_is_marked() {
    let lines = [
        ("get the guard", ""),
        ("get gua", ""),
        ("get gua ", "gua"),
        ("get guaz", "guaz"),
        ("Look, the  zebra's oak! pig", "zebra's"),
        ("get oil ca", ""),
    ];
    for (typed, marked) in lines {
        assert_eq!(typist(&ALL[2..]).text(typed).marked(), marked, "{typed}");
    }
}

#[test]
fn exact_timing_turns_all_of_it_off() {
    let play = |options: &[(&str, &str)]| {
        let mut player = typist(&[options, &[("agi_timing", "exact"), ("agi_random_seed", "1")]].concat());
        player.command("look").run(12).ctrl(UP).text("zz gu").run(30).key(TAB).run(12);
        (player.machine.pixels().to_vec(), player.machine.system_ram().to_vec())
    };
    assert!(play(&ALL) == play(&[("agi_history", "off")]));
}
