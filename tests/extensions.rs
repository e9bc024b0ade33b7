//! The fan extensions at work. Finding them in a game's files is in the detection tests.

mod common;

use agi_libretro::author::GameBuilder;
use agi_libretro::{KeyEvent, Machine};
use common::*;

fn with(game: GameBuilder, option: &str, value: &str) -> Player {
    let mut player = Player::new(build(game), &[("agi_timing", "exact"), (option, value)]);
    player.run(1);
    player
}

fn pixel(player: &Player, x: usize, y: usize) -> u16 {
    player.machine.pixels()[y * Machine::WIDTH + x]
}

fn point<const N: usize>(player: &mut Player, [x, y]: [i32; 2], buttons: [usize; N]) -> &mut Player {
    let scale = |at: i32, size: i32| ((2 * at + 1) * 0x8000 / size - 0x8000) as i16;
    player.input.pointer.position = [scale(x, 320), scale(y, 200)];
    player.input.pointer.buttons = std::array::from_fn(|button| buttons.contains(&button));
    player.run(1)
}

fn mouse(player: &mut Player) -> [u8; 3] {
    [27, 28, 29].map(|var| player.var(var))
}

#[test]
fn agi_mouse_reports_the_button_and_the_position_when_asked() {
    let mut player =
        with(stage("", "if (v40 == 0) { push.script(); } if (v27 == 9) { }"), "agi_mouse", "auto");
    assert_eq!(mouse(point(&mut player, [101, 190], [])), [0, 50, 190]);
    for button in 0..3 {
        assert_eq!(mouse(point(&mut player, [319, 0], [button])), [button as u8 + 1, 159, 0]);
    }
    assert_eq!(mouse(point(player.set_var(40, 1), [8, 8], [])), [3, 159, 0], "and at no other time");
}

#[test]
fn a_click_between_two_cycles_is_not_lost() {
    let mut player =
        with(stage("cycle_delay = 4;", "push.script(); if (v27 == 1) { v40++; }"), "agi_mouse", "auto");
    point(point(&mut player, [5, 5], [0]), [5, 5], []);
    assert_eq!(player.run(60).var(40), 1);
}

#[test]
fn other_games_never_see_the_mouse_as_phils_quest_needs() {
    let game = stage("v28 = 7;", "push.script(); pop.script();");
    assert_eq!(mouse(point(&mut with(game.clone(), "agi_mouse", "auto"), [100, 100], [0])), [0, 7, 0]);
    assert_eq!(mouse(point(&mut with(game, "agi_mouse", "on"), [100, 100], [0])), [1, 50, 100]);
    assert_eq!(
        point(&mut with(stage("", "push.script(); v40 = v27;"), "agi_mouse", "off"), [9, 9], [0]).var(40),
        0
    );
}

#[test]
fn a_click_that_changes_the_room_does_not_act_again_as_dg_needs() {
    let mut player = with(
        stage("", "push.script(); if (v27 == 1) { v40++; new.room(1); }").logic(1, ""),
        "agi_mouse",
        "auto",
    );
    assert_eq!(point(&mut player, [5, 5], [0]).run(10).var(40), 1);
    assert_eq!(point(point(&mut player, [5, 5], []), [5, 5], [0]).var(40), 2);
}

/// Colour 0 is full red, and colour 9 full green.
fn palette() -> Vec<u8> {
    let mut file = vec![0; 192];
    file[0] = 0xFF;
    file[48 + 3 + 1] = 63;
    file
}

#[test]
fn agipal_replaces_the_colours_instead_of_shaking() {
    let game = stage("shake.screen(101); v40 = 1;", "").view(0, "box 4 4 9").file("pal.101", palette());
    let mut player = with(game.clone(), "agi_palettes", "auto");
    assert_eq!((player.var(40), pixel(&player, 0, 0), pixel(&player, 100, 100)), (1, 0xF800, 0x07E0));
    let mut player = with(game, "agi_palettes", "off");
    assert_eq!((player.var(40), pixel(&player, 0, 0)), (0, 0));
}

#[test]
fn a_missing_palette_keeps_the_current_one_as_naturette_3_needs() {
    let mut player = with(
        stage("shake.screen(101); shake.screen(102); v40 = 1;", "").file("PAL.101", palette()),
        "agi_palettes",
        "auto",
    );
    assert_eq!((player.var(40), pixel(&player, 0, 0)), (1, 0xF800));
}

#[test]
fn a_saved_game_keeps_its_palette() {
    let game = stage("shake.screen(101); save.game(); shake.screen(102); restore.game();", "");
    let mut player = with(game.file("PAL.101", palette()).file("PAL.102", [0; 192]), "agi_palettes", "auto");
    assert_eq!(pixel(player.key(ENTER).key(ENTER), 0, 0), 0);
    assert_eq!(pixel(player.key(ENTER), 0, 0), 0xF800);
}

#[test]
fn agi256_replaces_the_colours_keeps_the_priorities_and_restores() {
    let once =
        "load.pic(v200); #bytes 0xAA 200\nshow.pic(); save.game(); draw.pic(v0); show.pic(); restore.game();";
    let game =
        stage(once, "").picture(0, "priority 15; line 50,100 53,100").picture_bytes(1, [40; 160 * 168]);
    let mut player = with(game.clone(), "agi_256_pictures", "auto");
    let scene = |player: &Player| [(0, 0), (100, 99), (100, 100)].map(|(x, y)| pixel(player, x, y));
    assert_eq!(scene(player.key(ENTER).key(ENTER).key(ENTER)), [0xF800, EGA[1], 0xF800]);
    assert_eq!(pixel(&with(game, "agi_256_pictures", "off"), 0, 0), EGA[15]);
}

#[test]
fn agi256_2_views_have_a_byte_a_pixel() {
    let game = stage("", "").view_bytes(0, [0x0F, 0xF0, 1, 0, 0, 7, 0, 1, 3, 0, 3, 1, 0x99, 40, 0x99, 48, 0]);
    let player = with(game.clone(), "agi_256_views", "auto");
    assert_eq!([100, 102, 104].map(|x| pixel(&player, x, 100)), [0xF800, 0, 0x07E0]);
    assert_eq!(with(game, "agi_256_views", "off").colour(100, 100), 2);
}

#[test]
fn a_games_own_font_wins_over_the_players() {
    let mut player =
        Player::exact(stage(r#"display(0, 0, "x");"#, "").file("agi-font-dos.bin", [0x80; 2048]));
    player.machine.set_font(&[0x01; 2048]);
    player.run(1);
    assert_eq!((player.colour(0, 3), player.colour(7, 3)), (15, 0));
}

#[test]
fn an_extended_dictionary_takes_accented_words() {
    let game = stage("accept.input();", "if (said(20, 21)) { v40++; }");
    let mut player =
        Player::exact(game.file(
            "WORDS.TOK.EXTENDED",
            b"Unofficial extended format\r\n\x94ffne\x0020\r\ndie t\x81r\x0021\r\n",
        ));
    assert!(player.run(1).text("öffne die Tür").shows("öffne die Tür"));
    assert_eq!(player.key(ENTER).var(40), 1);
}

#[test]
fn accented_capitals_are_understood_whether_typed_or_in_the_dictionary() {
    let game = stage("accept.input();", "if (said(20, 21)) { v40++; }");
    let words = b"Header\n\x82coute\x0020\nfen\x88tre\x0021\n\x90cole\x0021\n";
    let mut player = Player::exact(game.file("WORDS.TOK.EXTENDED", words));
    // Code page 437 has É, but no Ê.
    for (count, line) in (1..).zip(["ÉCOUTE FENÊTRE", "écoute école", "Écoute École"]) {
        assert_eq!(player.run(1).text(line).key(ENTER).var(40), count, "{line}");
    }
}

#[test]
fn a_russian_game_shows_cyrillic_and_looks_it_up_in_a_latin_dictionary() {
    let game = stage(
        r#"accept.input(); display(1, 0, "\x8F\xE0\xA8\xA2\xA5\xE2");"#,
        r#"if (said("dom")) { v40++; }"#,
    );
    let mut player = Player::exact(game.words("dom"));
    player.run(1).input.keys.extend("Дом".chars().map(KeyEvent::typed));
    assert!(player.run(1).shows("Привет") && player.shows("Дом"));
    assert_eq!(player.key(ENTER).var(40), 1);
}
