//! What a frontend sees of the built library: its declarations, pictures, sound, log and messages.
#![cfg(not(any(feature = "zmachine", feature = "sci")))]
#![allow(unsafe_code)]

mod common;
mod frontend;

use std::collections::BTreeMap;

use agi_libretro::{Buttons, Settings};
use frontend::host::text;
use frontend::parlour::{self, *};
use frontend::*;
use libretro_rs::sys::*;

fn info_file() -> BTreeMap<&'static str, &'static str> {
    let lines = include_str!("../info/agi_libretro.info").lines().filter_map(|line| line.split_once(" = "));
    lines.map(|(key, value)| (key, value.trim_matches('"'))).collect()
}

#[test]
fn the_info_file_agrees_with_the_library() {
    let core = Core::new();
    let file = info_file();
    // SAFETY: the struct holds only pointers and truth values, for which zero is valid.
    let mut info: retro_system_info = unsafe { std::mem::zeroed() };
    // SAFETY: `info` is the struct that the export fills in.
    unsafe { (core.api().get_system_info)(&mut info) };
    // SAFETY: the library is loaded, and the export takes no pointer.
    assert_eq!(unsafe { (core.api().api_version)() }, 1);
    assert_eq!(text(info.library_name), file["corename"]);
    assert_eq!(text(info.library_version), file["display_version"]);
    assert_eq!(text(info.valid_extensions), file["supported_extensions"]);
    assert!(info.need_fullpath && info.block_extract && file["needs_fullpath"] == "true");
    assert!(core.host().calls.contains(&RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME));
    assert_eq!([file["supports_no_game"], file["savestate_features"]], ["true", "deterministic"]);
}

#[test]
fn the_walkthrough_wins_the_built_in_game() {
    let core = Core::new();
    core.win_built_in_game().unwrap();
    assert_eq!([core.peek(ROOM), core.peek(SCORE), core.peek(0x107) & 0x08], [7, 50, 0x08], "v0, v3 and f60");
    assert_eq!(core.entered()[..2], ["read notice", "get herring"]);
}

#[test]
fn every_call_gives_one_picture_and_a_sixtieth_of_a_second_of_sound() {
    let core = Core::new();
    core.load_built_in();
    // SAFETY: the struct holds only numbers, for which zero is valid.
    let mut av: retro_system_av_info = unsafe { std::mem::zeroed() };
    // SAFETY: `av` is the struct that the export fills in.
    unsafe { (core.api().get_system_av_info)(&mut av) };
    assert_eq!((av.geometry.base_width, av.geometry.base_height), (320, 200));
    assert_eq!((av.geometry.aspect_ratio, av.timing.fps, av.timing.sample_rate), (4.0 / 3.0, 60.0, 44_100.0));
    let mut loudest = 0;
    for _ in 0..120 {
        let host = core.run(1).host();
        assert_eq!((&host.shapes[..], host.samples.len(), host.polls), (&[(320, 200, 640)][..], 2 * 735, 1));
        assert!(host.pixels.iter().all(|pixel| common::EGA.contains(pixel)));
        loudest = loudest.max(*host.samples.iter().max().unwrap());
    }
    assert!(loudest > 1000, "the title's music peaks at {loudest}");
}

#[test]
fn the_sound_is_the_same_in_small_batches_and_sample_by_sample() {
    let cores = [Core::parlour(), Core::parlour(), Core::parlour()];
    cores[1].host().batch_limit = Some(100);
    // SAFETY: the core takes null to mean that there is no such callback.
    unsafe { (cores[2].api().set_audio_sample_batch)(None) };
    let [whole, pieces, single] = cores.map(|core| core.command("ring bell").host().samples.clone());
    assert!(whole.iter().any(|&sample| sample != 0) && whole == pieces && whole == single);
}

#[test]
fn a_frontend_that_refuses_rgb565_gets_the_default_format() {
    let core = Core::with(|host| host.refused.push(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT)).playing(game());
    let pixels = core.host().pixels.clone();
    assert_eq!(
        [pixels[0], pixels[50 * 320]],
        [0x7FFF, 21 << 5],
        "the status line is white and the room green"
    );
}

#[test]
fn options_are_the_same_in_all_three_versions_of_the_interface() {
    let calls = [
        RETRO_ENVIRONMENT_SET_VARIABLES,
        RETRO_ENVIRONMENT_SET_CORE_OPTIONS,
        RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2,
    ];
    let [v0, v1, mut v2] = [0, 1, 2].map(|version| {
        let core = Core::with(|host| host.options_version = version);
        let mut host = core.host();
        assert_eq!(calls.map(|call| host.calls.contains(&call)), [0, 1, 2].map(|it| it == version));
        assert!(host.declared.iter().flat_map(|it| &it.category).all(|it| host.categories.contains(it)));
        std::mem::take(&mut host.declared)
    });
    for option in &mut v2 {
        assert!(option.category.take().is_some());
    }
    assert!(v0 == v1 && v1 == v2);
    for key in ["agi_profile", "agi_sound", "agi_timing", "agi_random_seed"] {
        assert!(v2.iter().any(|option| option.key == key), "{key} is missing");
    }
    for option in v2 {
        let mut settings = Settings::default();
        settings.set(&option.key, &option.default).unwrap();
        assert_eq!(settings, Settings::default(), "{}", option.key);
    }
}

#[test]
fn an_option_takes_effect_in_the_next_frame_and_a_wrong_value_is_logged() {
    let core = Core::parlour();
    assert_eq!(core.peek(VOICES), 3);
    assert_eq!(core.set_option("agi_sound", "pc_speaker").run(1).peek(VOICES), 1);
    assert_eq!(core.set_option("agi_sound", "kazoo").run(1).peek(VOICES), 3);
    assert!(core.host().logged(WARN)[0].starts_with("agi_sound cannot be \"kazoo\""));
}

#[test]
fn both_pads_have_a_name_for_each_control_and_every_port_lists_its_devices() {
    let core = Core::parlour();
    let host = core.host();
    let named = |port| -> Vec<_> {
        let descriptors = host.descriptors.iter().filter(|it| it.port == port);
        descriptors.map(|it| (it.device, it.index, it.id, text(it.description))).collect()
    };
    assert_eq!(named(0), named(1));
    assert!(named(0).iter().all(|control| !control.3.is_empty()));
    for id in [RETRO_DEVICE_ID_JOYPAD_A, RETRO_DEVICE_ID_JOYPAD_B, RETRO_DEVICE_ID_JOYPAD_START] {
        assert_eq!(named(0).iter().filter(|it| (it.0, it.2) == (RETRO_DEVICE_JOYPAD, id)).count(), 1);
    }
    assert_eq!(host.ports.len(), 3);
    for port in &host.ports {
        // SAFETY: the core gave this array and its length, and keeps it while the library is loaded.
        let types = unsafe { std::slice::from_raw_parts(port.types, port.num_types as usize) };
        let keyboard = types.iter().find(|it| it.id == RETRO_DEVICE_KEYBOARD).expect("a keyboard");
        assert_eq!((types[0].id, text(keyboard.desc).as_str()), (RETRO_DEVICE_JOYPAD, "Keyboard"));
    }
}

#[test]
fn either_pad_and_its_stick_walk_with_or_without_button_masks() {
    for refused in [vec![], vec![RETRO_ENVIRONMENT_GET_INPUT_BITMASKS]] {
        let core = Core::with(|host| host.refused = refused).playing(game());
        for port in 0..2 {
            let start = core.peek(EGO_X);
            core.host().pads[port] = Buttons::RIGHT.bits();
            assert!(core.run(30).peek(EGO_X) > start + 5);
            core.host().pads[port] = 0;
            core.host().axes.insert([port as u32, RETRO_DEVICE_ANALOG, 0, RETRO_DEVICE_ID_ANALOG_X], -32767);
            assert!(core.run(60).peek(EGO_X) < start);
            core.host().axes.clear();
            assert_eq!(core.run(6).peek(DIRECTION), 0);
        }
    }
}

#[test]
fn a_touch_and_the_mouse_buttons_reach_a_game_that_asks_for_them() {
    let core = Core::new();
    core.set_option("agi_mouse", "on");
    let core = core.playing(parlour::with_rooms("push.script();"));
    let seen = |inputs: &[(u32, u32, i16)]| {
        core.host().axes = inputs.iter().map(|&(device, id, value)| ([0, device, 0, id], value)).collect();
        core.run(6);
        [27, 28, 29].map(|var| core.peek(var))
    };
    let touch = [(RETRO_DEVICE_ID_POINTER_X, 0x4000), (RETRO_DEVICE_ID_POINTER_PRESSED, 1)];
    assert_eq!(seen(&touch.map(|(id, value)| (RETRO_DEVICE_POINTER, id, value))), [1, 120, 100]);
    assert_eq!(seen(&[(RETRO_DEVICE_MOUSE, RETRO_DEVICE_ID_MOUSE_RIGHT, 1)])[0], 2);
}

#[test]
fn the_memory_map_is_system_ram_and_stays_put() {
    let core = Core::parlour();
    let [map] = core.host().memory_map[..] else { panic!("one descriptor is expected") };
    assert_eq!((map.start, map.offset, map.len, map.flags), (0, 0, 0x220, RETRO_MEMDESC_SYSTEM_RAM.into()));
    assert_eq!((0x21F & map.select, 0x400 & map.select), (0, 0x400), "libretro wants a mask for this length");
    core.load_state(&core.state(PLAYER), PLAYER).reset().run(6);
    core.memory(RETRO_MEMORY_SYSTEM_RAM, |ram| {
        assert_eq!((ram.as_mut_ptr().cast(), ram.len()), (map.ptr, 0x220));
        assert_eq!(
            [ram[ROOM], ram[0x101] & 0x40, ram[0x121], ram[0x122]],
            [1, 0x40, 2, 0],
            "v0, f9, i1 and i2"
        );
    });
    assert_eq!(core.memory(RETRO_MEMORY_VIDEO_RAM, |ram| ram.len()), 0);
}

#[test]
fn the_game_sees_writes_to_system_ram() {
    let core = Core::parlour();
    core.poke(RINGS, 41).poke(0x107, 0x08).poke(0x121, 255).command("ring bell");
    assert_eq!([RINGS, SEES_FLAG, SEES_COIN].map(|var| core.peek(var)), [42, 1, 1]);
}

#[test]
fn cheats_hold_variables_flags_and_items_until_they_are_turned_off() {
    let core = Core::parlour();
    core.cheat(0, true, "V100 = 7 + f60=1")
        .cheat(1, true, "i1=255")
        .cheat(2, true, "003:64")
        .command("ring bell");
    assert_eq!([RINGS, SEES_FLAG, SEES_COIN, SCORE].map(|var| core.peek(var)), [7, 1, 1, 100]);
    core.cheat(0, false, "V100 = 7 + f60=1").poke(SCORE, 0).command("ring bell");
    assert_eq!([core.peek(RINGS), core.peek(SCORE)], [8, 100]);
    // SAFETY: the library is loaded, and the export takes no pointer.
    unsafe { (core.api().cheat_reset)() };
    assert_eq!(core.poke(SCORE, 0).run(3).peek(SCORE), 0);
}

#[test]
fn a_cheat_that_is_not_understood_is_explained_and_does_nothing() {
    let core = Core::parlour();
    for code in ["v3=256", "v256=1", "f1=2", "220:01", "é=1", "=", "x3=1"] {
        assert_eq!(core.cheat(0, true, &format!("v3=9+{code}")).run(3).peek(SCORE), 0);
        assert!(core.host().messages.pop().unwrap().contains(&format!("{code:?} is not understood")));
    }
}

#[test]
fn a_reset_plays_as_a_fresh_start_does() {
    let core = Core::parlour();
    let fresh = core.state(PLAYER);
    core.command("upstairs").command("read sign");
    assert!(core.reset().run(6).state(PLAYER) == fresh);
}

#[test]
fn the_log_gets_the_interpreter_version_and_the_games_text_as_text() {
    let core = Core::new().playing(parlour::with_rooms(r#"if (said("quit")) { log("a\\%sb\nc\x1B[2J"); }"#));
    let host = core.command("quit").host();
    let lines = host.logged(INFO);
    assert!(lines[0].starts_with("interpreter 2.9") && lines[0].contains("because"), "{lines:?}");
    assert!(lines[1].contains("a%sb c") && !lines[1].contains(char::is_control), "{lines:?}");
}

#[test]
fn a_game_that_quits_shuts_the_frontend_down() {
    let core = Core::parlour();
    assert!(!core.host().calls.contains(&RETRO_ENVIRONMENT_SHUTDOWN));
    assert!(core.command("quit").host().calls.contains(&RETRO_ENVIRONMENT_SHUTDOWN));
}

#[test]
fn content_that_cannot_be_played_is_refused_on_screen_and_in_the_log() {
    for refused in [vec![], vec![RETRO_ENVIRONMENT_SET_MESSAGE_EXT]] {
        let core = Core::with(|host| host.refused = refused);
        let no_volume = core.folder.game(game());
        std::fs::remove_file(no_volume.join("VOL.0")).unwrap();
        std::fs::create_dir(core.folder.join("empty")).unwrap();
        std::fs::write(core.folder.join("cut 100%s.zip"), b"PK\x03\x04 and no more").unwrap();
        let cases = [
            (core.folder.join("absent.zip"), "no such file"),
            (core.folder.join("empty"), "no AGI game was found"),
            (core.folder.join("cut 100%s.zip"), "damaged"),
            (no_volume, "VOL.0"),
        ];
        for (path, cause) in cases {
            assert!(!core.load(&path));
            let mut host = core.host();
            let message = host.messages.pop().unwrap();
            let name = path.file_name().unwrap().to_str().unwrap();
            assert!(message.contains(name) && message.contains(cause), "{message}");
            assert_eq!(host.logged(ERROR).pop(), Some(message.as_str()));
        }
        assert_eq!(core.playing(game()).peek(ROOM), 1);
    }
}

#[test]
fn a_zip_passed_as_bytes_plays_as_it_does_from_its_path() {
    let Some(path) = common::corpus().map(|corpus| corpus.join("games/ruby.zip")) else { return };
    let by_path = Core::new();
    let by_bytes = Core::new();
    let zip = std::fs::read(&path).unwrap();
    let none = std::ptr::null();
    let info = retro_game_info { path: none, data: zip.as_ptr().cast(), size: zip.len(), meta: none };
    // SAFETY: `info` has the address and the length of `zip`, and both outlive the call.
    assert!(by_path.load(&path) && unsafe { (by_bytes.api().load_game)(&info) });
    assert!(by_path.run(60).state(PLAYER) == by_bytes.run(60).state(PLAYER));
}

#[test]
fn a_font_in_the_system_folder_is_used_if_it_has_the_right_size() {
    let with_font = |bytes: &[u8]| {
        let core = Core::new();
        std::fs::create_dir(core.folder.join("agi")).unwrap();
        std::fs::write(core.folder.join("agi/font.bin"), bytes).unwrap();
        core.playing(game())
    };
    let usual = Core::parlour();
    let blank = with_font(&[0; 2048]);
    let short = with_font(&[0; 100]);
    assert!(blank.host().pixels[..8 * 320].iter().all(|&pixel| pixel == 0xFFFF));
    assert!(blank.state(PLAYER) == usual.state(PLAYER), "netplay peers may have different fonts");
    assert!(short.host().pixels == usual.host().pixels);
    assert!(short.host().messages[0].ends_with("font.bin: not used, because a font has 2048 bytes"));
}

#[test]
fn an_option_sends_each_message_to_the_frontend_once() {
    for (value, count) in [("off", 0), ("on", 1)] {
        let core = Core::parlour();
        core.set_option("agi_narrate", value).run(1).host().messages.clear();
        core.type_at_once("read sign").key(13, true).run_ahead(20);
        assert_eq!((core.peek(SIGN), core.host().messages.len()), (1, count));
    }
}

#[test]
fn the_hint_about_game_focus_is_shown_once() {
    let core = Core::parlour();
    core.command("ring bell").run_ahead(20).reset().run(600);
    let messages = &core.host().messages;
    assert!(messages.len() == 1 && messages[0].contains("Game Focus"), "{messages:?}");
}

#[test]
fn the_player_is_told_when_one_of_two_builds_had_to_be_guessed() {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in [game(), game().v3("XX")].iter().flat_map(|game| game.build().unwrap()) {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    let core = Core::with(|_| {});
    assert!(core.load(folder.path()));
    assert!(core.host().messages[0].starts_with("there are two builds"));
}
