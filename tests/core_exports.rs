//! The exports under misuse: any order, null pointers, calls from callbacks, and a frontend that refuses.
#![cfg(not(any(feature = "zmachine", feature = "sci")))]
#![allow(unsafe_code)]

mod frontend;

use std::cell::Cell;
use std::ffi::CString;
use std::ptr::{null, null_mut};
use std::rc::Rc;

use frontend::api::Api;
use frontend::parlour::*;
use frontend::*;
use libretro_rs::sys::*;

const KINDS_OF_CALL: u32 = 30;

/// Makes one call, chosen and varied by a number. `state` goes from one call to the next.
fn call(api: Api, choice: u32, content: &CString, state: &mut Vec<u8>) {
    let number = choice / KINDS_OF_CALL;
    let on = choice / KINDS_OF_CALL % 4 < 3;
    let info = |path, data: &[u8]| retro_game_info {
        path,
        data: data.as_ptr().cast(),
        size: data.len(),
        meta: null(),
    };
    // SAFETY: the callers keep the library loaded. Each pointer is null, which the core checks for, or is to
    // something that outlives the call, with its true length. The core allows any order of calls.
    unsafe {
        match choice % KINDS_OF_CALL {
            0 => (api.set_environment)(on.then_some(host::environment)),
            1 => (api.set_video_refresh)(on.then_some(host::video)),
            2 => (api.set_audio_sample)(on.then_some(host::audio_sample)),
            3 => (api.set_audio_sample_batch)(on.then_some(host::audio_batch)),
            4 => (api.set_input_poll)(on.then_some(host::input_poll)),
            5 => (api.set_input_state)(on.then_some(host::input_state)),
            6 => (api.init)(),
            7 => (api.deinit)(),
            8 => (api.unload_game)(),
            9 => (api.reset)(),
            10 => (api.get_system_info)(null_mut()),
            11 => (api.get_system_av_info)(null_mut()),
            12 => (api.set_controller_port_device)(number % 5, number / 5 % 300),
            13 => assert!(!(api.load_game_special)(number, null(), 3)),
            14 => assert!(!(api.load_game)(&info(null(), b"no zip"))),
            15 => assert!(!(api.serialize)(null_mut(), 1 << 20) && !(api.unserialize)(null(), 1 << 20)),
            16 => (api.cheat_reset)(),
            17 => (api.cheat_set)(
                number,
                on,
                [null(), c"v3=1".as_ptr(), c"\xFF+".as_ptr()][number as usize % 3],
            ),
            18 => {
                let id = number % 5;
                assert_eq!((api.get_memory_data)(id).is_null(), (api.get_memory_size)(id) == 0);
            }
            19 => {
                state.resize(if on { (api.serialize_size)() } else { 50 }, 0);
                (api.serialize)(state.as_mut_ptr().cast(), state.len());
            }
            20 => {
                (api.unserialize)(state.as_ptr().cast(), state.len());
            }
            21..=24 => {
                (api.load_game)(&info(content.as_ptr(), &[]));
            }
            _ => (api.run)(),
        }
    }
}

fn random(seed: &Cell<u64>) -> u32 {
    seed.set(seed.get().wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407));
    (seed.get() >> 32) as u32
}

/// Runs a test again in a process of its own, to read standard error: a panic shows there even when
/// the core catches it and has no log.
fn assert_no_panic_in(body: fn()) {
    const INSIDE: &str = "AGI_TEST_IS_WATCHED";
    if std::env::var_os(INSIDE).is_some() {
        return body();
    }
    let mut again = std::process::Command::new(std::env::current_exe().unwrap());
    let run =
        again.args([std::thread::current().name().unwrap(), "--exact"]).env(INSIDE, "1").output().unwrap();
    let report = String::from_utf8_lossy(&run.stdout);
    let errors = String::from_utf8_lossy(&run.stderr);
    assert!(report.contains("ok. 1 passed") && !errors.contains("panicked"), "{errors}{report}");
}

/// The core caught no panic, and plays a game as if nothing had happened.
fn assert_unharmed(core: Core) {
    assert!(core.host().log.iter().all(|line| !line.1.contains("internal error")));
    let mut host = core.host();
    host.hook = None;
    host.refuses_all = false;
    host.context = PLAYER;
    host.pads = [0; 2];
    drop(host);
    // SAFETY: the library is loaded, and the export takes no pointer.
    unsafe { (core.api().deinit)() };
    core.connect();
    assert_eq!(core.playing(game()).command("ring bell").peek(RINGS), 1);
}

#[test]
fn every_export_can_be_the_first_one_called() {
    assert_no_panic_in(|| {
        for choice in 0..KINDS_OF_CALL {
            let core = Core::open(&library_path());
            call(core.api(), choice, &c_path(&core.folder.game(game())), &mut Vec::new());
            assert_unharmed(core);
        }
    });
}

#[test]
fn with_no_game_there_is_no_state_and_no_memory() {
    let core = Core::parlour();
    let state = core.state(PLAYER);
    // SAFETY: the library is loaded, and the export takes no pointer.
    unsafe { (core.api().unload_game)() };
    // SAFETY: as above.
    assert_eq!(unsafe { (core.api().serialize_size)() }, 0);
    assert!(!core.try_state(&state, PLAYER) && core.save_ram().is_empty());
    assert!(core.run(1).host().shapes.is_empty());
}

#[test]
fn content_with_no_path_and_no_bytes_is_the_built_in_game() {
    let built_in = Core::new();
    built_in.load_built_in();
    let core = Core::new();
    assert!(core.load("".as_ref()) && core.state(PLAYER) == built_in.state(PLAYER));
}

#[test]
fn setting_the_environment_or_initialising_again_resets_nothing() {
    let core = Core::parlour();
    let state = core.command("upstairs").state(PLAYER);
    core.connect();
    assert!(core.state(PLAYER) == state);
    assert_eq!(core.command("ring bell").peek(RINGS), 1);
}

#[test]
fn a_frontend_that_refuses_every_environment_call_can_still_play() {
    let core = Core::with(|host| host.refuses_all = true).playing(game());
    for code in codes("ring bell\n") {
        core.tap(code);
    }
    assert_eq!((core.peek(RINGS), core.host().samples.len()), (1, 2 * 735));
    assert!(!core.load(&core.folder.join("absent.zip")));
}

#[test]
fn a_callback_can_ask_for_sizes_and_cannot_disturb_the_frame() {
    let core = Core::parlour();
    let quiet = Core::parlour();
    let size = core.state(PLAYER).len();
    let api = core.api();
    let asked = Rc::new(Cell::new((0, 0)));
    let answers = asked.clone();
    core.host().hook = Some(Rc::new(move |_| {
        // SAFETY: the library is calling this hook, so it is loaded. These exports take no pointer, and
        // the core allows them inside a callback.
        unsafe {
            for export in [api.run, api.reset, api.unload_game, api.deinit] {
                export();
            }
            answers.set(((api.serialize_size)(), (api.get_memory_size)(RETRO_MEMORY_SYSTEM_RAM)));
        }
    }));
    core.command("ring bell").host().hook = None;
    assert_eq!(asked.get(), (size, 0x220));
    assert!(core.state(PLAYER) == quiet.command("ring bell").state(PLAYER));
}

#[test]
fn seeded_random_calls_from_outside_and_from_callbacks_do_no_harm() {
    assert_no_panic_in(make_random_calls);
}

fn make_random_calls() {
    for seed in 0..12 {
        let core = Core::open(&library_path());
        let api = core.api();
        let content = c_path(&core.folder.game(game()));
        let dice = Rc::new(Cell::new(seed));
        core.host().refuses_all = seed % 4 == 0;
        if seed % 2 == 1 {
            let content = content.clone();
            let dice = dice.clone();
            core.host().hook = Some(Rc::new(move |_| {
                if random(&dice) % 40 == 1 {
                    call(api, random(&dice), &content, &mut Vec::new());
                }
            }));
        }
        let mut state = Vec::new();
        for _ in 0..600 {
            let [choice, key, character, bits] = [(); 4].map(|()| random(&dice));
            let mut host = core.host();
            host.context = bits as i32 % 5;
            host.pads = [bits as u16, (bits >> 16) as u16];
            let keyboard = host.keyboard;
            drop(host);
            if let Some(keyboard) = keyboard {
                // SAFETY: the library is loaded, and its callback takes any numbers and no pointer.
                unsafe { keyboard(bits & 1 == 0, key >> (key % 32), character >> (bits % 32), bits as u16) };
            }
            call(api, choice, &content, &mut state);
        }
        assert_unharmed(core);
    }
}
