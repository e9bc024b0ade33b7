//! The game builder and its source formats, checked against bytes worked out from the formats.

use agi_libretro::author::GameBuilder;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The payload of a game's first resource.
fn payload(game: GameBuilder) -> Vec<u8> {
    let volume = game.build().unwrap().remove("VOL.0").unwrap();
    volume[5..][..usize::from(u16::from_le_bytes([volume[3], volume[4]]))].to_vec()
}

fn code(source: &str) -> Vec<u8> {
    let logic = payload(GameBuilder::new().words("20: get, take; 300: key").items("?; Key").logic(0, source));
    logic[2..][..usize::from(u16::from_le_bytes([logic[0], logic[1]]))].to_vec()
}

fn error(game: GameBuilder) -> String {
    game.build().unwrap_err().to_string()
}

fn decrypt(bytes: &[u8]) -> Vec<u8> {
    bytes.iter().zip(b"Avis Durgan".iter().cycle()).map(|(byte, key)| byte ^ key).collect()
}

#[test]
fn assignments_choose_their_opcode_by_operand() {
    assert_eq!(code("v1 = 3; v1 = v2; v1 += 4; v1 -= v2;"), [3, 1, 3, 4, 1, 2, 5, 1, 4, 8, 1, 2, 0]);
    assert_eq!(code("score++; v1--; v1 *= 2; v1 /= v2;"), [1, 3, 2, 1, 0xA5, 1, 2, 0xA8, 1, 2, 0]);
    assert_eq!(code("*v1 = v2; *v1 = -1; v1 = *v2;"), [9, 1, 2, 11, 1, 255, 10, 1, 2, 0]);
}

#[test]
fn else_and_goto_jump_where_they_say() {
    assert_eq!(
        code("top: if (f1) { v1++; } else if (v2 >= 3) { goto(top); } else { v2++; }"),
        [
            255, 7, 1, 255, 5, 0, 1, 1, 254, 16, 0, 255, 253, 3, 2, 3, 255, 6, 0, 254, 234, 255, 254, 2, 0,
            1, 2, 0
        ]
    );
}

#[test]
fn conditions_take_the_only_shape_that_bytecode_has() {
    assert_eq!(code("if (f1 && (f2 || !f3)) {}"), [255, 7, 1, 252, 7, 2, 253, 7, 3, 252, 255, 0, 0, 0]);
    assert_eq!(code("if (!(f1 || v2 != 1)) {}"), code("if (!f1 && v2 == 1) {}"));
    assert_eq!(code("if (f1 && f2 || f3) {}"), code("if ((f1 || f3) && (f2 || f3)) {}"));
}

#[test]
fn words_and_items_are_found_by_name() {
    assert_eq!(
        code(r#"if (said("take", "key", "anyword", "rol", 7)) { get("key"); }"#),
        [255, 14, 5, 20, 0, 44, 1, 1, 0, 15, 39, 7, 0, 255, 2, 0, 0x5C, 1, 0]
    );
}

#[test]
fn directives_and_comments_leave_only_their_effect() {
    let source = "#include \"names\"\n[ old\nset(door); // new\n/* both\n */ #bytes 0x86 1\nreturn();";
    let game = GameBuilder::new().include("names", "#define door f40").logic(0, source);
    assert_eq!(payload(game), [5, 0, 12, 40, 0x86, 1, 0, 0, 2, 0]);
}

#[test]
fn a_backslash_in_the_name_of_an_include_is_no_escape() {
    let game = GameBuilder::new().include(r"src\names", "set(f40);").logic(0, r#"#include "src\names""#);
    assert_eq!(payload(game)[2..5], [12, 40, 0]);
}

#[test]
fn text_is_stored_in_the_code_page_that_has_its_letters() {
    let printing = |text: &str| GameBuilder::new().logic(0, format!("print(\"{text}\");"));
    assert_eq!(payload(printing("é░я")), payload(printing(r"\x82\xB0\xEF")));
    assert!(error(printing("€")).contains("`€` is in neither code page 437 nor 866"));
}

#[test]
fn inline_messages_take_free_numbers_and_are_encrypted() {
    let source = r#"print("a" "\n"); print("\x01\""); print("a\n"); #message 1 "x""#;
    let logic = payload(GameBuilder::new().logic(0, source));
    assert_eq!(logic[2..18], [0x65, 2, 0x65, 3, 0x65, 2, 0, 3, 16, 0, 8, 0, 10, 0, 13, 0]);
    assert_eq!(decrypt(&logic[18..]), b"x\0a\n\0\x01\"\0");
}

#[test]
fn errors_name_the_file_the_line_and_the_cause() {
    let game = GameBuilder::new;
    for (game, message) in [
        (game().logic(3, "\nload.pic(f1);"), "logic 3, line 2: expected a variable, found `f1`"),
        (game().logic(0, "set(f1)\nset(f2);"), "logic 0, line 1: this statement needs a `;` after it"),
        (game().logic(0, "if (f1) {\n\n"), "logic 0, line 1: this `{` is never closed"),
        (game().logic(0, "goto(out);"), "logic 0, line 1: there is no label `out`"),
        (game().logic(0, "#include \"a\"").include("a", "\nset(door);"), "a, line 2: `door` is not defined"),
        (
            game().logic(0, "#include \"a\"").include("a", "#include \"a\""),
            "a, line 1: \"a\" is included too deeply",
        ),
        (game().logic(0, "if (said(\"x\")) {}"), "logic 0, line 1: \"x\" is not among the words"),
        (
            game().logic(0, "if (".to_owned() + &"(".repeat(9999)),
            "logic 0, line 1: this is nested too deeply",
        ),
        (game().view(1, "11\n111"), "view 1, line 2: `111` is 3 wide, and its cel is 2"),
        (game().sound(1, "c2"), "sound 1, line 1: `c2` is below a2, the chip's lowest note"),
        (
            game().picture(1, "line 160,0"),
            "picture 1, line 1: 160,0 is outside the picture, which ends at 159,167",
        ),
        (game().words("get\ntake, get"), "words, line 2: \"get\" is listed twice"),
        (game().view_bytes(9, vec![0; 70_000]), "view 9: is larger than 65,535 bytes"),
    ] {
        assert_eq!(error(game), message);
    }
}

#[test]
fn sierras_picture_commands_pass_straight_through() {
    let source = "color 4; priority 9; line 1,2 3,4; priority off; fill 5,6; pen 2 square; plot 7,8";
    assert_eq!(
        payload(GameBuilder::new().picture(0, source)),
        [0xF0, 4, 0xF2, 9, 0xF6, 1, 2, 3, 4, 0xF3, 0xF8, 5, 6, 0xF9, 0x12, 0xFA, 7, 8, 0xFF]
    );
}

#[test]
fn settings_that_raw_bytes_change_are_selected_again() {
    let source =
        "color 4; plot 1,2; bytes 0xF0 2 0xF2 9; bytes 0xF9; bytes 3; plot 3,4; bytes 0xF1; plot 5,6";
    let raw: &[u8] = &[0xF0, 2, 0xF2, 9, 0xF9, 3];
    let restored: &[u8] = &[0xF0, 4, 0xF3, 0xF9, 0];
    assert_eq!(
        payload(GameBuilder::new().picture(0, source)),
        [&[0xF0, 4, 0xFA, 1, 2], raw, restored, &[0xFA, 3, 4, 0xF1, 0xF0, 4, 0xFA, 5, 6, 0xFF]].concat()
    );
}

#[test]
fn shapes_become_lines_and_dots_of_what_shows() {
    let source = "color 2; rect 1,0 3,0; color 1; rect 0,0 4,0; color +; stroke 2,0";
    assert_eq!(
        payload(GameBuilder::new().picture(0, source)),
        [0xF0, 1, 0xF5, 0, 0, 4, 0xF0, 9, 0xFA, 2, 0, 0xFF]
    );
}

#[test]
fn a_mirrored_loop_shares_its_cels() {
    assert_eq!(
        payload(GameBuilder::new().view(0, "description \"a;b\"\nloop\n00. 4\nmirror 0")),
        [
            1, 1, 2, 25, 0, 9, 0, 9, 0, 2, 5, 0, 11, 0, 3, 1, 0x81, 2, 0x11, 0, 1, 1, 0x80, 0x41, 0, b'a',
            b';', b'b', 0
        ]
    );
}

#[test]
fn notes_become_divisors_and_ticks() {
    let sound = payload(GameBuilder::new().sound(0, "unit 10; a4:3 r; noise attenuation 2 white1:1"));
    assert_eq!(sound[..8], [8, 0, 20, 0, 22, 0, 24, 0]);
    // 111,861 / 440 Hz is 254.
    assert_eq!(sound[8..20], [30, 0, 0x0F, 0x8E, 0x90, 30, 0, 0, 0x80, 0x9F, 255, 255]);
    assert_eq!(sound[24..], [10, 0, 0, 0xE5, 0xF2, 255, 255]);
}

#[test]
fn words_are_sorted_indexed_and_share_prefixes() {
    let file = GameBuilder::new().words("be, bed; 2: a").build().unwrap().remove("WORDS.TOK").unwrap();
    assert_eq!(file[..6], [0, 52, 0, 56, 0, 0]);
    assert_eq!(file[52..], [0, 0x9E, 0, 2, 0, 0x1D, 0x9A, 0, 3, 2, 0x9B, 0, 3, 0]);
}

#[test]
fn the_item_file_is_encrypted_unless_asked_otherwise() {
    let game = GameBuilder::new().items("a = 7; b = carried").max_objects(20);
    let plain = [6, 0, 20, 6, 0, 7, 8, 0, 255, b'a', 0, b'b', 0];
    assert_eq!(decrypt(&game.build().unwrap()["OBJECT"]), plain);
    assert_eq!(game.plain_object().build().unwrap()["OBJECT"], plain);
}

#[test]
fn version_3_has_one_directory_and_longer_headers() {
    let files = GameBuilder::new().v3("GR").logic_bytes(1, [9]).view_bytes(0, [8]).build().unwrap();
    assert_eq!(files["GRDIR"], [8, 0, 14, 0, 14, 0, 17, 0, 255, 255, 255, 0, 0, 0, 0, 0, 8]);
    assert_eq!(files["GRVOL.0"][..8], [0x12, 0x34, 0, 1, 0, 1, 0, 9]);
}

#[test]
fn a_large_game_spills_into_further_volumes() {
    let files =
        (0..18).fold(GameBuilder::new(), |game, n| game.view_bytes(n, vec![n; 60_000])).build().unwrap();
    assert_eq!(files["VIEWDIR"][3 * 17..], [0x10, 0, 0]);
    assert_eq!(files["VOL.1"][..6], [0x12, 0x34, 1, 0x60, 0xEA, 17]);
}

#[test]
fn comments_do_not_start_inside_quotes() {
    let game = GameBuilder::new().items(r#""a//\x82" = 7 // the "first""#).plain_object();
    assert_eq!(game.build().unwrap()["OBJECT"][5..], *b"\x07a//\x82\0");
}

const PIECES: &str = r#"if else goto ( ) { } ; : , ! && || = == * v1 f1 said print "a" " \ é / /* // #define #bytes
    #message #include 0 1 -999 999 99999 color 1/+/. from around rough rect ellipse polygon stroke line pen
    stamp end put tile scatter over a loop mirror box description voice noise unit c4:9 b#9 white3"#;

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn any_source_builds_or_is_refused_by_name(
        pieces in prop::collection::vec(prop::sample::select(PIECES.split_whitespace().collect::<Vec<_>>()), 0..8)
    ) {
        let game = GameBuilder::new;
        let text = &pieces.join(" ");
        for (name, game) in [
            ("logic 0", game().logic(0, text)),
            ("picture 0", game().picture(0, text)),
            ("view 0", game().view(0, text)),
            ("sound 0", game().sound(0, text)),
            ("words", game().words(text)),
            ("items", game().items(text)),
        ] {
            prop_assert!(game.build().err().is_none_or(|error| error.to_string().starts_with(name)));
        }
    }
}
