//! States and saved games through the built library, in each of libretro's savestate contexts.
#![cfg(not(any(feature = "zmachine", feature = "sci")))]

mod common;
mod frontend;

use agi_libretro::Buttons;
use agi_libretro::author::GameBuilder;
use common::{ENTER, ESCAPE};
use frontend::host::GET_SAVESTATE_CONTEXT;
use frontend::parlour::*;
use frontend::*;
use libretro_rs::sys::*;

/// Polled keys work in every context.
fn tap(core: &Core, code: u16) -> &Core {
    core.hold(0, code, true).run(3).hold(0, code, false).run(3)
}

/// Saves a game with this score in the first free slot.
fn save(core: &Core, score: u8) -> &Core {
    let before = core.poke(SCORE, score).save_ram();
    tap(tap(tap(core, SAVE_KEY), ENTER), ENTER);
    assert!(core.save_ram() != before && core.peek(IN_DIALOG) == 0);
    core
}

/// The score in the newest save, or 0 with none.
fn saved_score(core: &Core) -> u8 {
    tap(tap(core.poke(SCORE, 0), RESTORE_KEY), ENTER).run(6).peek(SCORE)
}

fn without_contexts() -> Core {
    Core::with(|host| host.refused.push(GET_SAVESTATE_CONTEXT)).playing(game())
}

#[test]
fn a_state_from_inside_a_message_box_goes_on_the_same_in_another_copy_of_the_library() {
    let first = Core::parlour();
    let second = Core::new().loaded(game());
    let state = first.command("ring bell").command("read sign").state(PLAYER);
    assert_eq!((&state[..4], state.len()), (&b"AGIS"[..], second.state(PLAYER).len()));
    assert_eq!(second.load_state(&state, PLAYER).peek(SIGN), 1);
    for frame in 0..60 {
        let [one, other] = [&first, &second].map(|core| {
            let state = core.type_at_once(if frame == 10 { "\n" } else { "" }).run(1).state(PLAYER);
            let host = core.host();
            (state, host.pixels.clone(), host.samples.clone())
        });
        assert!(one == other, "frame {frame} differs");
    }
    assert_eq!(second.peek(SIGN), 2);
}

/// The same rooms, under another ID.
fn other_game() -> GameBuilder {
    game().logic(0, LOGIC.replace("PARLOR", "OTHER"))
}

#[test]
fn a_state_of_another_release_is_refused_and_the_save_inside_it_is_offered() {
    let old = Core::parlour().command("upstairs").poke(SCORE, 9).state(PLAYER);
    let patched = || Core::new().playing(with_rooms("v200++;"));
    for (answer, expected) in [(ENTER, [2, 9]), (ESCAPE, [1, 0])] {
        let core = patched();
        assert!(!core.try_state(&old, PLAYER));
        assert!(
            core.host().messages.pop().unwrap().contains("the state is from another release of this game")
        );
        assert_eq!(core.run_ahead(30).peek(ROOM), 1);
        core.key(answer, true).run_ahead(4).key(answer, false).run_ahead(4);
        assert_eq!([core.peek(ROOM), core.peek(SCORE)], expected);
        assert_eq!(core.peek(ESCAPES), 0, "the answer is not the game's");
    }

    let core = patched();
    assert!(!core.try_state(&old, PLAYER));
    assert_eq!(core.run(2).press(0, Buttons::A).peek(SCORE), 9);

    let peer = patched();
    let live = peer.state(NETPLAY);
    assert!(!peer.try_state(&old, PLAYER) && peer.state(NETPLAY) == live, "netplay peers must stay alike");
}

#[test]
fn a_wrong_state_is_refused_with_a_message_and_changes_nothing() {
    let core = Core::parlour();
    let good = core.state(PLAYER);
    let newer = [&good[..4], &[9], &good[5..]].concat();
    let foreign = Core::new().playing(other_game()).state(PLAYER);
    let live = core.command("upstairs").state(PLAYER);
    for (state, cause) in [
        (&good[..999], "cut short"),
        (&newer, "newer"),
        (&foreign, "another game"),
        (&[7; 99], "not a state"),
    ] {
        assert!(!core.try_state(state, PLAYER));
        assert!(core.host().messages.pop().unwrap().contains(cause), "{cause}");
        assert!(core.state(PLAYER) == live);
    }
}

#[test]
fn rewinding_or_loading_an_old_state_never_loses_a_save() {
    for core in
        [Core::parlour(), without_contexts(), Core::with(|host| host.refuses_all = true).playing(game())]
    {
        let old = core.state(PLAYER);
        let ram = save(&core, 7).save_ram();
        assert!(core.load_state(&old, PLAYER).run(3).save_ram() == ram);
        assert_eq!(saved_score(&core), 7);
    }
}

#[test]
fn a_frame_that_is_rolled_back_never_leaves_a_save() {
    for context in [RUN_AHEAD, SECOND_INSTANCE, NETPLAY] {
        let core = Core::parlour();
        let ram = save(&core, 7).save_ram();
        let state = core.state(context);
        assert!(save(&core, 8).load_state(&state, context).save_ram() == ram);
        assert_eq!(saved_score(&core), 7);
    }
}

#[test]
fn a_frontend_with_no_contexts_rolls_saves_back_when_it_asks_for_fast_states() {
    let core = without_contexts();
    core.host().enabled |= 4;
    let state = core.state(PLAYER);
    assert_eq!(saves_in(&save(&core, 7).load_state(&state, PLAYER).save_ram()), 0);
}

#[test]
fn a_players_own_load_during_run_ahead_or_netplay_keeps_the_save() {
    for context in [RUN_AHEAD, SECOND_INSTANCE, NETPLAY] {
        let core = Core::parlour();
        let old = core.state(context);
        let next = save(&core, 7).load_state(&old, PLAYER).state(context);
        assert_eq!(saved_score(core.run(2).load_state(&next, context)), 7);
    }
}

#[test]
fn run_ahead_saves_once() {
    let plain = Core::parlour();
    let ahead = Core::parlour();
    for (code, down) in [SAVE_KEY, ENTER, ENTER].into_iter().flat_map(|code| [(code, true), (code, false)]) {
        plain.key(code, down).run(4);
        ahead.key(code, down).run_ahead(4);
    }
    assert_eq!(saves_in(&ahead.save_ram()), 1);
    assert!(ahead.save_ram() == plain.save_ram() && ahead.state(PLAYER) == plain.state(PLAYER));
}

#[test]
fn run_ahead_reports_each_thing_once_with_one_instance_or_two() {
    let diary = |core: &Core| core.host().logged(INFO).iter().filter(|line| line.contains("true")).count();
    let core = Core::parlour();
    assert_eq!(diary(core.type_at_once("write diary\n").run_ahead(9)), 1);
    assert_eq!(diary(core.type_at_once("write diary\n").run_ahead(9)), 2);

    let copy = Core::new().loaded(game());
    let state = core.type_at_once("write diary").run(3).state(SECOND_INSTANCE);
    tap(copy.load_state(&state, SECOND_INSTANCE), ENTER);
    assert_eq!((copy.peek(LINES), diary(&copy), copy.host().messages.len()), (3, 0, 0));
}

#[test]
fn two_games_that_share_a_save_file_keep_their_own_slots() {
    let start = |game, ram: &[u8]| {
        let core = Core::new().loaded(game);
        core.set_save_ram(ram).run(6);
        core
    };
    let second = start(other_game(), &save(&Core::parlour(), 7).save_ram());
    assert_eq!(saved_score(&second), 0);
    let empty = second.state(NETPLAY);
    let ram = save(save(&second, 8).load_state(&empty, NETPLAY), 9).save_ram();
    assert_eq!(saves_in(&ram), 2);
    assert_eq!([start(game(), &ram), start(other_game(), &ram)].map(|core| saved_score(&core)), [7, 9]);
}

#[test]
fn a_reset_keeps_the_saves() {
    assert_eq!(saved_score(save(&Core::parlour(), 7).reset().run(6)), 7);
}

#[test]
fn the_players_options_apply_again_after_their_own_load() {
    let core = Core::parlour();
    let state = core.state(PLAYER);
    core.set_option("agi_sound", "pc_speaker").run(1);
    assert_eq!(core.load_state(&state, PLAYER).run(1).peek(VOICES), 1);
}

/// A host with a save and an open message box, and a guest with the last value of every option.
fn host_and_guest() -> [Core; 2] {
    let host = Core::parlour();
    let guest = Core::new();
    let options = std::mem::take(&mut guest.host().declared);
    for option in &options {
        guest.set_option(&option.key, option.values.last().unwrap());
    }
    let guest = guest.playing(game());
    save(&host, 7).command("read sign");
    assert_ne!(host.peek(VOICES), guest.peek(VOICES));
    guest.load_state(&host.state(NETPLAY), NETPLAY);
    [host, guest]
}

fn assert_in_step(peers: &[Core; 2], presses: &[Buttons]) {
    for (step, &buttons) in presses.iter().enumerate() {
        let [host, guest] = peers.each_ref().map(|core| core.press(step % 2, buttons).state(NETPLAY));
        assert!(host == guest, "the states differ after press {step}");
    }
}

#[test]
fn a_netplay_guest_plays_by_the_hosts_options_and_saves() {
    let peers = host_and_guest();
    peers[1].set_option("agi_random_seed", "3").plug(2, RETRO_DEVICE_KEYBOARD);
    assert_in_step(&peers, &[Buttons::A, Buttons::RIGHT, Buttons::X, Buttons::A, Buttons::B, Buttons::UP]);
    assert_eq!([peers[1].peek(SIGN), peers[1].peek(VOICES)], [2, 3]);
    assert_eq!(saves_in(&peers[1].save_ram()), 1);
    assert_eq!(peers[1].run(601).peek(VOICES), 1, "the guest's own options wait until netplay is over");
}

#[test]
fn a_reset_under_netplay_leaves_the_peers_in_step() {
    let peers = host_and_guest();
    for core in &peers {
        core.reset();
    }
    assert_in_step(&peers, &[Buttons::LEFT, Buttons::A]);
    assert_eq!(peers[1].peek(SIGN), 0);
}

/// Plays some frames, then takes them back one by one with buttons held, as RetroArch rewinds.
fn rewind_holding(core: &Core, buttons: Buttons) -> &Core {
    let states: Vec<_> = (0..8).map(|_| core.run(1).state(PLAYER)).collect();
    core.host().pads[0] = buttons.bits();
    for state in states.iter().rev() {
        core.load_state(state, PLAYER).run(1);
    }
    core
}

#[test]
fn a_button_held_while_rewinding_is_no_press_and_a_direction_walks_on() {
    let core = Core::parlour();
    rewind_holding(&core, Buttons::Y | Buttons::LEFT).run(9);
    assert_eq!([TABS, DIRECTION].map(|var| core.peek(var)), [0, 7]);
}

#[test]
fn the_same_buttons_play_the_same_after_the_players_load() {
    let core = Core::parlour();
    let state = core.state(PLAYER);
    core.host().pads[0] = Buttons::Y.bits();
    let expected = core.run(9).state(PLAYER);
    assert_eq!(core.peek(TABS), 1);
    assert!(core.load_state(&state, PLAYER).run(9).state(PLAYER) == expected);
}

#[test]
fn a_button_that_one_peer_was_ignoring_counts_on_both_under_netplay() {
    let peers = [Core::parlour(), Core::parlour()];
    peers[1].host().pads[0] = Buttons::Y.bits();
    let state = rewind_holding(&peers[0], Buttons::Y).run(3).state(NETPLAY);
    peers[1].load_state(&state, NETPLAY);
    assert_in_step(&peers, &[Buttons::empty()]);
}
