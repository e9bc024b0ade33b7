//! Scripts: how they are read, played and refused.

mod common;

use agi_libretro::author::GameBuilder;
use agi_libretro::script::{Moment, Script};
use agi_libretro::{Game, Input, Machine, NoticeKind};
use common::state_of;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A wall has its gap at the bottom, a trigger lies across the straight way to that, and a closed
/// pen stands in the far corner.
const ROOM: &str = "priority 0\nline 80,0 80,140\nline 120,50 150,50 150,80 120,80 120,50\n\
                    priority 2\nline 50,70 50,160";

const LOGIC: &str = r#"
    if (v0 == 0) { set.key(0, 63, c1); set.key(3, 0, c2); set.key(0, 44, c3); v10 = 2; new.room(1); }
    if (new_room) {
        load.pic(v100); draw.pic(v100); show.pic(); accept.input();
        animate.obj(ego); load.view(0); set.view(ego, 0); position(ego, 20, 100); draw(ego);
    }
    if (f3) { set(f50); }
    if (v2 == 2) { new.room(2); }
    if (v0 == 2 && new_room) { v6 = 3; print("Another room."); }
    if (controller(c1)) { v51++; }
    if (controller(c2)) { v52++; }
    if (controller(c3)) { v53++; }
    if (said("get", "key")) { print("It is a heavy key, and wraps to a second line."); print("Taken."); get(i1); v3 += 5; }
    if (said("name")) { get.string(s1, "Name? ", 22, 0, 20); print("Hello, %s1."); }
    if (said("count")) { get.num("How many? ", v54); }
    if (said("hold")) { hold.key(); }
    if (said("stride")) { v55 = 3; step.size(ego, v55); step.time(ego, v55); }
    if (said("nag")) { v56 = 2; }
    if (v56 > 0) { v56--; if (v56 == 0) { print("Wait!"); } }
    if (said("freeze")) { prevent.input(); program.control(); }
    if (said("babble")) { again: print("And again."); goto(again); }
    if (said("break")) { new.room(9); }
    if (said("quit")) { quit(1); }
"#;

const SAMPLE: &str = "# The key, and a name.\noption agi_random_seed 7\n\ntype get key # Two boxes.\n\
                      expect text \"heavy key\"\ndismiss\nexpect has brass key\ntype name\ntype \"Zoë\"\n\
                      key enter\nkey ctrl+c\nwalk 30 110\nexpect v3 >= 5\n";

fn game() -> Game {
    let builder = GameBuilder::new()
        .words("get; key; name; count; hold; stride; nag; freeze; babble; break; quit")
        .items("?; Brass Key; Rope")
        .picture(0, ROOM)
        .view(0, "box 6 20 4");
    common::build(builder.logic(0, LOGIC).logic(1, "return();").logic(2, "return();"))
}

/// What playing a script came to.
struct Played {
    machine: Machine,
    inputs: Vec<Input>,
    commands: Vec<String>,
    /// Each with the frames before it.
    screenshots: Vec<(String, usize)>,
}

fn try_to_play(text: impl AsRef<[u8]>) -> Result<Played, String> {
    let script = Script::parse(text.as_ref()).map_err(|error| error.to_string())?;
    let mut machine = Machine::new(game(), script.settings());
    let mut inputs = Vec::new();
    let mut commands = Vec::new();
    let mut screenshots = Vec::new();
    let outcome = script.play(&mut machine, |moment, machine| match moment {
        Moment::Frame(input) => {
            inputs.push(input.clone());
            let entered = machine.notices().filter(|notice| notice.kind == NoticeKind::Command);
            commands.extend(entered.map(|notice| notice.to_string()));
        }
        Moment::Screenshot(name) => screenshots.push((name.to_owned(), inputs.len())),
        _ => {}
    });
    outcome.map_err(|error| error.to_string())?;
    Ok(Played { machine, inputs, commands, screenshots })
}

#[track_caller]
fn play(text: &str) -> Played {
    try_to_play(text).unwrap()
}

#[track_caller]
fn failure(text: impl AsRef<[u8]>) -> String {
    try_to_play(text).err().expect("a failure")
}

#[test]
fn a_line_is_entered_at_the_input_line_or_a_prompt_and_only_quotes_keep_capitals() {
    let played =
        play("type Get KEY\ntype name\ntype \"Zoë\"\ntype count\ntype 42\nexpect v54 42\nexpect score 5");
    assert_eq!(played.commands, ["get key", "name", "Zoë", "count", "42"]);
}

#[test]
fn a_line_arrives_whole_after_stray_text_and_through_a_box() {
    let played = play("wait 9\ntext xyz\ntype nag\ntype count count count count count\nexpect v56 0");
    assert_eq!(played.commands, ["nag", "count count count count count"]);
}

#[test]
fn boxes_stay_until_they_are_dismissed() {
    let mut played = play(
        "type get key\nwait 100\nexpect box\nexpect text \"KEY, and wraps to a second line\"\nexpect not has i1\n\
         dismiss\nexpect not box\nexpect has brass key\nexpect not has rope",
    );
    assert_eq!(played.machine.system_ram()[3], 5);
}

#[test]
fn each_press_of_a_key_gets_a_cycle_of_its_own() {
    let mut played = play("wait 9\nkey f5 3\nkey ctrl+c\nkey ALT+Z 2");
    assert_eq!(played.machine.system_ram()[51..54], [3, 1, 2]);
}

#[test]
fn the_pad_and_the_pointer_are_held_and_let_go() {
    let played = play("wait 9\nhold up+left 30\npress l 2\nclick right 0 199");
    let held = |buttons: &str| {
        let names =
            |input: &Input| input.pads[0].buttons.iter_names().map(|(name, _)| name).collect::<String>();
        played.inputs.iter().filter(|input| names(input) == buttons).count()
    };
    assert_eq!((held("UPLEFT"), held("L")), (30, 2));
    let click = played.inputs.iter().find(|input| input.pointer.buttons[1]).unwrap();
    assert_eq!(click.pointer.position, [-32_666, 32_604]);
    assert_eq!(played.inputs.last().unwrap().pointer.buttons, [false; 3]);
}

#[test]
fn a_touch_is_a_fingers_and_a_click_after_it_is_not() {
    let played = play("wait 9\ntouch 0 100\nclick 319 100");
    let presses = played.inputs.iter().map(|input| input.pointer).filter(|pointer| pointer.buttons[0]);
    let mut presses: Vec<_> = presses.map(|pointer| (pointer.position[0], pointer.is_finger)).collect();
    presses.dedup();
    assert_eq!(presses, [(-32_666, true), (32_665, false)]);
}

#[test]
fn a_walk_goes_round_walls_and_triggers_and_stops_on_the_spot() {
    for first in ["", "type hold", "option agi_timing exact"] {
        let mut played =
            play(&format!("{first}\nwalk 100 60\nwait 60\nexpect x 100\nexpect y 60\nexpect not f50"));
        assert_eq!(played.machine.system_ram()[6], 0, "{first}");
    }
}

#[test]
fn long_slow_strides_end_within_one_of_the_spot() {
    play("type stride\nwalk 100 60\nwait 60\nexpect x > 97\nexpect x < 103\nexpect y > 57\nexpect y < 63");
}

#[test]
fn a_walk_to_an_edge_stops_in_the_next_room_once_its_box_has_closed() {
    play("walk right\nexpect room 2\nexpect box\ndismiss\nwait 120\nexpect x < 24\nexpect v6 0");
}

#[test]
fn the_observed_inputs_alone_reproduce_the_play() {
    let mut played = play(SAMPLE);
    let mut again = Machine::new(game(), Script::parse(SAMPLE.as_bytes()).unwrap().settings());
    for input in &played.inputs {
        again.frame(input);
    }
    assert!(state_of(&mut again) == state_of(&mut played.machine));
}

#[test]
fn a_screenshot_is_asked_for_between_frames() {
    let played = play("wait 5\nscreenshot Hall\nwait 2\nscreenshot \"Hall-2\"");
    assert_eq!(played.screenshots, [("hall".into(), 5), ("Hall-2".into(), 7)]);
}

#[test]
fn a_script_plays_the_same_from_any_editor() {
    let utf_16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{}", SAMPLE.replace('\n', "\r\n")).encode_utf16().flat_map(bytes).collect()
    };
    let curly = SAMPLE.replace(" \"", " “").replace('"', "”");
    let windows = |character| match character {
        '“' => 0x93,
        '”' => 0x94,
        _ => character as u8,
    };
    let variants: [Vec<u8>; 11] = [
        SAMPLE.replace('\n', "\r\n").into(),
        SAMPLE.replace('\n', "\r").into(),
        format!("\u{FEFF}{SAMPLE}").into(),
        SAMPLE.replace('\n', " \t\n\n\t  ").into(),
        SAMPLE.replace(' ', "\u{A0}").into(),
        SAMPLE.trim_end().into(),
        SAMPLE.to_uppercase().replace("ZOË", "Zoë").into(),
        curly.chars().map(windows).collect(),
        curly.into(),
        utf_16(u16::to_le_bytes),
        utf_16(u16::to_be_bytes),
    ];
    let expected = state_of(&mut play(SAMPLE).machine);
    for (number, variant) in variants.iter().enumerate() {
        assert!(state_of(&mut try_to_play(variant).unwrap().machine) == expected, "variant {number}");
    }
}

#[test]
fn a_wrong_line_is_named_by_its_number_with_the_cause() {
    for (line, cause) in [
        ("jump", "there is no command \"jump\""),
        ("type", "type takes the line to enter"),
        ("type \"get key", "a closing quote is missing"),
        ("key f13", "there is no key \"f13\""),
        ("press z", "there is no button \"z\""),
        ("walk 160 10", "\"160\" is not a number from 0 to 159"),
        ("wait 99999999999", "\"99999999999\" is not a number from 0 to 216000"),
        ("expect v256 == 1", "\"256\" is not a number from 0 to 255"),
        ("expect luck", "a condition is one of"),
        ("screenshot ../up", "\"../up\" cannot name a screenshot"),
        ("option agi_timing exact", "options come before the first action"),
        ("wait\x001", "'\\0' is not text"),
    ] {
        for ending in ["\n", "\r\n", "\r"] {
            let error = Script::parse(["wait 1", "", "# Next:", line].join(ending).as_bytes()).unwrap_err();
            assert!(
                error.line() == 4 && error.to_string().starts_with(&format!("line 4: {cause}")),
                "{error}"
            );
        }
    }
    assert!(failure("option agi_timing slow").starts_with("line 1: agi_timing cannot be \"slow\""));
}

#[test]
fn a_line_that_fails_says_how_things_are() {
    for (line, cause) in [
        ("expect score 25", "expected score 25, but score is 5"),
        ("expect v3!=5", "expected v3!=5, but v3 is 5"),
        ("expect f40", "expected f40, but it is not set"),
        ("expect has rope", "expected has rope, but the player has brass key"),
        ("expect not has ladder", "the game has no item \"ladder\""),
        ("type \"ключ\"", "the game's code page has no 'к'"),
        ("walk 135 53", "there is no way there, and the nearest place is 135 49; ego is at 20 100 in room 1"),
        ("walk left", "ego cannot leave the room that way"),
        (&format!("type {}", "a".repeat(50)), "the game took only \"aaaa"),
    ] {
        let failure = failure(format!("type get key\ndismiss\n{line}"));
        assert!(failure.starts_with(&format!("line 3: {cause}")), "{failure}");
    }
}

#[test]
fn every_wait_ends() {
    for (script, cause) in [
        ("wait 1\nwait until room 7", "five minutes of play passed before room 7; room is 1"),
        ("type freeze\ntype name", "five minutes of play passed before the input line or a prompt was ready"),
        ("type freeze\nwalk up", "five minutes of play passed before the player could walk"),
        ("type babble\ndismiss", "five minutes of play passed before the last box closed"),
        ("type quit\nwait until f40", "the game quit before f40; it is not set"),
        (
            "type break\nwalk up",
            "the game stopped before the player could walk: The game cannot go on: logic 9",
        ),
    ] {
        let failure = failure(script);
        assert!(failure.starts_with(&format!("line 2: {cause}")), "{failure}");
    }
}

#[test]
fn at_gives_input_in_exactly_one_frame_and_waits_for_nothing() {
    let script = "wait 10\nat 40 text \"get key\"\nat 40 key enter\nat 50 keydown stop\nat 52 keyup stop\n\
                  at 60 pad l3+up\nat 61 pad none\nat 61 mouse right 319 0\nat 62 mouse up 319 0";
    let Played { inputs, commands, .. } = try_to_play(script).unwrap();
    let with_keys: Vec<_> =
        inputs.iter().map(|input| input.keys.len()).enumerate().filter(|&(_, keys)| keys > 0).collect();
    assert_eq!(with_keys, [(40, 16), (50, 1), (52, 1)]);
    assert_eq!(commands, ["get key"]);
    let held = |input: &Input| (input.pads[0].buttons.iter().count(), input.pointer.buttons[1]);
    assert_eq!(
        inputs[59..].iter().map(held).collect::<Vec<_>>(),
        [(0, false), (2, false), (0, true), (0, false)]
    );
}

#[test]
fn another_line_follows_the_frame_that_at_has_filled() {
    assert_eq!(try_to_play("at 30\nexpect room 1").unwrap().inputs.len(), 30);
    assert_eq!(try_to_play("at 30 key f5\nexpect room 1").unwrap().inputs.len(), 31);
}

#[test]
fn at_refuses_a_frame_that_has_passed_and_input_that_it_does_not_know() {
    assert_eq!(failure("wait 10\nat 9 key f5"), "line 2: frame 9 has passed: 10 have been played");
    assert!(failure("at 9 walk left").starts_with("line 1: at takes a frame"));
    assert!(failure("at 9 mouse down 1 1").contains("left, right, middle or up"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_script_is_read_or_refused_in_plain_text(
        changes in prop::collection::vec((0..SAMPLE.len(), any::<u8>()), 1..6),
    ) {
        let mut bytes = SAMPLE.as_bytes().to_vec();
        for (at, byte) in changes {
            bytes[at] = byte;
        }
        if let Err(error) = Script::parse(&bytes) {
            prop_assert!((1..20).contains(&error.line()) && !error.to_string().contains(char::is_control));
        }
    }
}
