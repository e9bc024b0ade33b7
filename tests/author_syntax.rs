//! The syntax of AGI Studio and WinAGI: each form compiles to the bytes of its long form.

use agi_libretro::author::GameBuilder;

fn game() -> GameBuilder {
    GameBuilder::new().words("20: get, take; 300: key").items("?; Key; Lamp")
}

fn volume(game: GameBuilder, source: &str) -> Vec<u8> {
    match game.logic(0, source).build() {
        Ok(mut files) => files.remove("VOL.0").unwrap(),
        Err(error) => panic!("{source}: {error}"),
    }
}

#[track_caller]
fn assert_same(pairs: &[(&str, &str)]) {
    for (form, long_form) in pairs {
        assert_eq!(volume(game(), form), volume(game(), long_form), "{form}");
    }
}

#[track_caller]
fn assert_same_tests(pairs: &[(&str, &str)]) {
    for (form, long_form) in pairs {
        assert_same(&[(&format!("if ({form}) {{}}"), &format!("if ({long_form}) {{}}"))]);
    }
}

fn error(game: GameBuilder, source: &str) -> String {
    game.logic(0, source).build().unwrap_err().to_string()
}

#[test]
fn sums_are_written_in_every_way() {
    assert_same(&[
        ("++v30; --v30; v30++; v30--;", "increment(v30); decrement(v30); increment(v30); decrement(v30);"),
        ("v30 = v30 + 1; v30 = v30 + v32;", "addn(v30, 1); addv(v30, v32);"),
        ("v30 = v30 - 4; v30 = v30 - v32;", "subn(v30, 4); subv(v30, v32);"),
        ("v30 = v30 * 4; v30 = v30 *v32;", "mul.n(v30, 4); mul.v(v30, v32);"),
        ("v30 = v30 / 4; v30 = v30/v32;", "div.n(v30, 4); div.v(v30, v32);"),
        ("v30=v30-200;v30=v30+-1;v30=-1;", "subn(v30, 200); addn(v30, 255); assignn(v30, 255);"),
        ("score = currentScore + 5; v1 = v1;", "addn(v3, 5); assignv(v1, v1);"),
        (
            "#define at v9\n*at = 1; *at = at; at = *at;",
            "lindirectn(v9,1); lindirectv(v9,v9); rindirect(v9,v9);",
        ),
    ]);
}

#[test]
fn flags_and_strings_are_assigned() {
    assert_same(&[
        ("f99 = true; f99 = false;", "set(f99); reset(f99);"),
        (
            r#"s5 = m20; s5 = "x"; inputPrompt = "]";"#,
            r#"set.string(s5,m20); set.string(s5,"x"); set.string(s0,"]");"#,
        ),
    ]);
}

#[test]
fn an_ampersand_gives_the_number_of_any_kind() {
    assert_same(&[
        ("#define work v101\nv99 = &work; v99 += &v101;", "v99 = 101; v99 += 101;"),
        ("add.to.pic(&c1, &f2, &i3, &m4, &o5, &s6, &w7);", "add.to.pic(1, 2, 3, 4, 5, 6, 7);"),
        ("if (f1&&v2 <= &egoDir) {}", "if (f1 && v2 <= 6) {}"),
    ]);
}

#[test]
fn a_number_given_for_a_variable_names_it() {
    assert_same(&[
        ("move.obj.v(ego, v1, v2, 0, f3);", "move.obj.v(o0, v1, v2, v0, f3);"),
        ("#define slot 40\nload.pic(slot); set.v(&f7);", "load.pic(v40); set.v(v7);"),
        (r#"if (obj.in.room("key", 255)) {}"#, "if (obj.in.room(i1, v255)) {}"),
    ]);
}

#[test]
fn a_variable_alone_holds_unless_it_is_zero() {
    assert_same_tests(&[
        ("v0", "greatern(v0, 0)"),
        ("!v0 && v1", "!greatern(v0, 0) && greatern(v1, 0)"),
        ("(v0 || !v1)", "(v0 > 0 || v1 <= 0)"),
    ]);
}

#[test]
fn an_empty_group_of_tests_is_kept() {
    assert_same_tests(&[("f1 && ()", "f1 && #bytes 0xFC 0xFC")]);
}

#[test]
fn said_takes_words_numbers_and_defines() {
    assert_same_tests(&[(
        r#"said("TAKE", 300, "AnyWord", "ROL", "a", "i")"#,
        "said(20, 300, 1, 9999, 0, 0)",
    )]);
    assert_same(&[(
        "if (said(verb, noun)) {}\n#define verb \"get\"\n#define noun 300",
        "if (said(20, 300)) {}",
    )]);
}

#[test]
fn words_count_from_1_only_when_asked() {
    assert_same(&[
        ("word.to.string(s2, w1);", "#bytes 0x74 2 1"),
        ("#firstword 1\nword.to.string(s2, w1); v1 = &w1;", "word.to.string(s2, w0); v1 = 1;"),
    ]);
}

#[test]
fn a_label_has_its_colon_on_either_side() {
    assert_same(&[
        (":again\nv1++; goto(again);", "again: v1++; goto(again);"),
        ("a:\n:b\nv1++; :c d: goto(b); goto(d);", "a: v1++; d: goto(a); goto(d);"),
        ("#define home top\n:top\ngoto(home);", "top: goto(top);"),
    ]);
}

#[test]
fn commands_have_their_other_names() {
    assert_same(&[
        ("assign.v(v1, v2); muln(v1, 2); add.n(v1, 2); setv(v1);", "v1 = v2; v1 *= 2; v1 += 2; set.v(v1);"),
        (
            "unknown173(); unknown177(1); unknown180(v1, v2);",
            "hold.key(); allow.menu(1); mouse.posn(v1, v2);",
        ),
        ("unknown170(3); unknown170(s3);", "set.simple(s3); set.simple(s3);"),
        ("hide.mouse(7); show.mouse(7); hide.mouse();", "#bytes 0xB0 7 0xB2 7 0xB0"),
    ]);
    assert_same_tests(&[(
        "return.false() && isset.v(v1) && equal.n(v1, 2)",
        "false() && issetv(v1) && v1 == 2",
    )]);
}

#[test]
fn letter_case_matters_only_where_it_tells_names_apart() {
    assert_same(&[
        (
            "#DEFINE Door f40\nIF (Said(\"key\")) { door = TRUE; } Else If (F1) { GoTo(end); } End: Return();",
            "if (said(300)) { set(f40); } else if (f1) { goto(end); } end: return();",
        ),
        ("EgoDir = Left_edge; draw(Ego);", "v6 = 4; draw(o0);"),
        ("#define a 1\n#define A 2\nblock(a, A, a, A);", "block(1, 2, 1, 2);"),
        ("#define left 1\nblock(left, LEFT, Left, 0);", "block(1, 7, 1, 0);"),
        ("if (f1) {} Else: goto(Else); If: goto(If);", "if (f1) {} a: goto(a); b: goto(b);"),
    ]);
    assert!(error(game(), "#define ab 1\n#define AB 2\nv1 = Ab;").ends_with("`Ab` is not defined"));
}

#[test]
fn winagis_variables_and_flags_are_known() {
    let variables = "currentRoom previousRoom edgeEgoHit currentScore objHitEdge edgeObjHit egoDir maxScore \
        memoryLeft unknownWord animationInterval elapsedSeconds elapsedMinutes elapsedHours elapsedDays \
        dblClickDelay currentEgoView errorNumber errorParameter lastChar machineType printTimeout \
        numberOfVoices attenuation inputLength selectedItem monitorType";
    for (number, name) in variables.split(' ').enumerate() {
        assert_same(&[(&format!("{name}++;"), &format!("v{number}++;"))]);
    }
    let flags = "egoOnWater egoHidden haveInput egoHitSpecial haveMatch newRoom gameRestarted noScript \
        enableDblClick soundOn enableTrace hasNoiseChannel gameRestored enableItemSelect enableMenu \
        leaveWindow noPromptRestart f17 f18 f19 forceAutoloop";
    for (number, name) in flags.split(' ').enumerate() {
        assert_same_tests(&[(name, &format!("isset(f{number})"))]);
    }
}

#[test]
fn winagis_constants_are_known() {
    assert_same(&[
        ("block(NOT_HIT, TOP_EDGE, BOTTOM_EDGE, LEFT_EDGE);", "block(0, 1, 3, 4);"),
        ("block(STOPPED, RIGHT, DOWN_LEFT, UP_LEFT);", "block(0, 3, 6, 8);"),
        ("block(MONO, VGA, AMIGA, PS2);", "block(2, 4, 5, 8);"),
        ("block(BROWN, DK_GRAY, LT_RED, WHITE);", "block(6, 8, 12, 15);"),
        ("v1 = numberOfItems; unknownWordNum = 0;", "v1 = 2; v9 = 0;"),
        (
            "set.game.id(gameID); print(gameAboutMsg);\n#message 1 gameVersionMsg",
            r#"set.game.id(""); print("");"#,
        ),
    ]);
}

#[test]
fn a_sources_own_names_win_over_reserved_ones() {
    assert_same(&[
        ("#define newRoom v77\n#define RED f1\nnewRoom++; set(RED);", "v77++; set(f1);"),
        ("v1 = UP;\n#define UP 40", "v1 = 40;"),
        ("LEFT: v1 = LEFT; goto(LEFT);", "a: v1 = 7; goto(a);"),
        ("#define has f1\nif (has(i1) && has) {}", "if (has(i1) && f1) {}"),
    ]);
}

#[test]
fn defines_have_odd_names_and_name_each_other() {
    assert_same(&[
        ("#define 2nd.$%@#_ v40\n2nd.$%@#_ = 2nd.$%@#_-1;", "v40 -= 1;"),
        ("#define a b\n#define b egoDir\na = 1;", "v6 = 1;"),
        ("#message 3 hello\n#define hello \"a \" \"b\"\nprint(hello);", "#message 3 \"a b\"\nprint(m3);"),
    ]);
}

#[test]
fn a_logic_overrides_winagis_own_files() {
    let game = game()
        .include("resourceids.txt", "#define a 1\n#define b 1\n#define c 1")
        .include("globals.txt", "#define b 2\n#define c 2");
    let source = "#include \"reserved.txt\"\n#include \"globals.txt\"\n#include \"resourceids.txt\"\n\
        #define c 3\nblock(a, b, c, LEFT);";
    assert_eq!(volume(game.clone(), source), volume(game, "block(1, 2, 3, 7);"));
}

#[test]
fn a_resources_id_hides_a_reserved_name_only_where_a_number_fits() {
    let game = game().include("resourceids.txt", "#define Ego 5");
    let source = "#include \"resourceids.txt\"\nset.view(Ego, Ego);";
    assert_eq!(volume(game.clone(), source), volume(game, "set.view(o0, 5);"));
}

#[test]
fn an_included_name_keeps_its_backslashes_and_may_come_twice() {
    let game = game().include(r"inc\names.txt", "#define a b\n#define b f1\n#message 2 \"x\"");
    let source = "#include \"inc\\names.txt\"\n#include \"inc\\\\names.txt\"\nset(a);";
    assert_eq!(volume(game.clone(), source), volume(game, "set(f1);\n#message 2 \"x\""));
}

#[test]
fn text_has_escapes_and_the_letters_of_dos() {
    assert_same(&[
        (r#"print("\%\q\\%\\ ");"#, r#"print("%q\x5C%\x5C ");"#),
        ("print(\"a [ \" [ one\n \"// b\");", r#"print("a [ // b");"#),
        (r#"print("é░Я");"#, r#"print("\x82\xB0\x9F");"#),
    ]);
}

#[test]
fn lines_end_in_any_way() {
    for end in ["\n", "\r\n", "\r"] {
        let lines = |text: &str| text.replace('\n', end);
        assert_same(&[(&lines("\u{FEFF}[ a\n#define a f1 // b\nset(a);\n\x1A"), "set(f1);")]);
        let message = error(game(), &lines("[ a\n\n/* b\n*/ set(door);"));
        assert!(message.ends_with("4: `door` is not defined"), "{message}");
    }
}

#[test]
fn what_is_plainly_wrong_is_refused_with_its_line() {
    const ONE_STEP: &str = "a sum takes one step, on the variable itself: `v1 = v1 + 2`";
    for (source, cause) in [
        ("draw(f1);", "expected a screen object, found `f1`"),
        ("#define door f3 draw(door);", "expected a screen object, found `door`, which is `f3`"),
        ("draw(4);", "expected a screen object, found `4`"),
        ("set(egoDir);", "expected a flag, found `egoDir`"),
        ("new.room(v1);", "expected a number up to 255, found `v1`"),
        ("load.pic(256);", "expected a variable, found `256`"),
        ("load.pic(-1);", "expected a variable, found `-1`"),
        ("v1 = *2;", "expected a variable, found `2`"),
        ("LEFT = 1;", "expected a variable, found `LEFT`"),
        ("++f1;", "expected a variable, found `f1`"),
        ("v1 = &2;", "expected a name such as v1 after `&`, found `2`"),
        ("v1 = v2 + 1;", ONE_STEP),
        ("v1 = v1 + v2 + 1;", ONE_STEP),
        ("f1 = 1;", "expected `true` or `false`, found `1`"),
        ("s1 = v1;", "expected a message, found `v1`"),
        ("if (v1 = 1) {}", "expected a comparison such as `==`, found `=`"),
        ("#firstword 1 word.to.string(s1, w0);", "the first word is w1 here, as in WinAGI"),
        ("else {}", "this `else` follows no `if`"),
        (":1", "expected a label, found `1`"),
        ("unknown1(v1);", "`unknown1` is not a command"),
        ("quit();", "wrong number of operands: write it like `quit(1)`"),
        ("print(\"€\");", "`€` is in neither code page 437 nor 866: use another character"),
        ("#define a 1 #define a 2", "`a` is already defined"),
        ("set(a);\n#define a b\n#define b a", "this name's `#define` leads in a circle"),
    ] {
        let message = error(game(), &format!("\n{source}"));
        assert!(message.ends_with(&format!("2: {cause}")), "{source}: {message}");
    }
}

#[test]
fn what_would_multiply_without_end_is_refused() {
    let mut nested = game().include("7", "");
    for level in 0..7 {
        let line = format!("#include \"{}\" // {}\n", level + 1, "-".repeat(200));
        nested = nested.include(&level.to_string(), line.repeat(100));
    }
    assert!(error(nested, "#include \"0\"").ends_with("a logic may include 4 MiB at most"));

    let empty_groups = format!("if ({}f1) {{}}", "() && () || ".repeat(100));
    assert!(error(game(), &empty_groups).contains("too complex"));
}
