//! Two RetroArchs that play one game through 40 ms of lag each way.

use std::path::Path;
use std::sync::atomic::{AtomicU16, Ordering::Relaxed};
use std::time::{Duration, Instant};

use agi_libretro::Buttons;

use crate::common::corpus;
use crate::frontend::Scratch;
use crate::frontend::parlour::*;
use crate::link::Link;
use crate::program::{RetroArch, Setup};
use crate::rig::{mishap, scenarios, wait_until};

pub const HOST_PORT: u16 = 21_000;
const FIRST_ROOM_OF_RUBY: u8 = 2;
const MINUTE: u32 = 60 * 60;
const LONGEST_HALF: Duration = Duration::from_secs(150);

#[derive(Clone, Copy, PartialEq)]
pub enum Devices {
    /// RetroArch's default: a gamepad each.
    Pads,
    /// As docs/netplay.md sets it up.
    SharedKeyboard,
}

pub fn setup(player: u8, devices: Devices) -> Setup {
    let setup = Setup::new().set("netplay_check_frames", 10).arguments(&format!("--nick player{player}"));
    match devices {
        Devices::Pads => setup,
        Devices::SharedKeyboard => setup
            .set(&format!("netplay_request_device_p{player}"), true)
            .set("netplay_request_device_p3", true)
            .set("netplay_share_digital", 2)
            .arguments(if player == 1 { "--device=3:3" } else { "" }),
    }
}

fn host(devices: Devices, game: &Path) -> RetroArch {
    setup(1, devices).arguments(&format!("--host --port {HOST_PORT}")).start(Some(game))
}

pub fn join(client: Setup, game: &Path) -> (RetroArch, Link) {
    let link = Link::to(HOST_PORT);
    let client = client.arguments(&format!("--connect 127.0.0.1 --port {}", link.port)).start(Some(game));
    wait_until("the client to join as a player", || client.log().contains("You have joined"));
    link.await_checksums(3);
    (client, link)
}

fn pair(devices: Devices, game: &Path) -> ([RetroArch; 2], Link) {
    let host = host(devices, game);
    let (client, link) = join(setup(2, devices), game);
    ([host, client], link)
}

#[track_caller]
pub fn expect_both(peers: &[RetroArch; 2], vars: &[(usize, u8)]) {
    for peer in peers {
        peer.expect(vars);
    }
}

/// One player walks to and fro while the other enters commands, for half a minute, and until each has
/// seen enough of the other's play.
fn play_half(
    walker: &RetroArch,
    talker: &RetroArch,
    link: &Link,
    command: &(impl Fn(&RetroArch, usize) + Sync),
) {
    let last_frame = link.traffic().frame + MINUTE / 2;
    let commands = walker.entered().len() + 3;
    let start = Instant::now();
    // A bit for each direction in which the talker has seen ego go.
    let directions = AtomicU16::new(0);
    let is_enough = || {
        link.traffic().frame >= last_frame
            && walker.entered().len() >= commands
            && directions.load(Relaxed).count_ones() >= 3
    };
    let turns = || (0..).take_while(|_| !is_enough() && start.elapsed() < LONGEST_HALF);
    let talk = || {
        for turn in turns() {
            command(talker, turn);
        }
    };
    std::thread::scope(|scope| {
        scope.spawn(talk);
        for turn in turns() {
            let button = [Buttons::LEFT, Buttons::RIGHT, Buttons::UP, Buttons::DOWN][turn % 4];
            walker.button(button, true);
            walker.await_polls(12);
            directions.fetch_or(1 << talker.ram()[DIRECTION], Relaxed);
            walker.button(button, false);
            walker.await_polls(2);
        }
    });
    if !is_enough() {
        mishap(format_args!("the play was not busy: {:?}, directions {directions:?}", walker.entered()));
    }
}

/// At least a minute of a real game, in which the players change places half way.
fn play_busily(devices: Devices, command: impl Fn(&RetroArch, usize) + Sync) {
    let Some(corpus) = corpus() else { return };
    let ([host, client], link) = pair(devices, &corpus.join("games/ruby.zip"));
    wait_until("the title to end", || host.press(&[Buttons::A]).ram()[ROOM] == FIRST_ROOM_OF_RUBY);
    play_half(&host, &client, &link, &command);
    play_half(&client, &host, &link, &command);

    let traffic = link.traffic();
    link.assert_no_resync();
    eprintln!("{} frames, {} checksums, {} commands", traffic.frame, traffic.checksums, host.entered().len());
}

/// Each player in turn rings the parlour's bell, while the other crosses the room.
fn take_turns(devices: Devices, game: &Path, ring: impl Fn(&RetroArch)) {
    let (mut peers, link) = pair(devices, game);
    for peer in &mut peers {
        peer.paced_by_cycles = true;
    }
    for (rings, walker, button, direction, edge) in
        [(1, 0, Buttons::LEFT, 7, 0), (2, 1, Buttons::RIGHT, 3, 154)]
    {
        peers[walker].button(button, true);
        ring(peers[1 - walker].expect(&[(DIRECTION, direction)]));
        expect_both(&peers, &[(RINGS, rings), (LINES, rings), (EGO_X, edge)]);
        peers[walker].button(button, false);
    }
    link.assert_no_resync();
}

scenarios! {
    fn two_pads_play_a_real_game_for_a_minute_with_no_resync() {
        play_busily(Devices::Pads, |talker, _| {
            talker.press(&[Buttons::X, Buttons::Y, Buttons::A, Buttons::A]);
        });
    }

    fn a_shared_keyboard_plays_a_real_game_for_a_minute_with_no_resync() {
        play_busily(Devices::SharedKeyboard, |talker, turn| {
            talker.spell(["look", "get rock", "look tree"][turn % 3]).keys("Return");
        });
    }

    fn one_player_walks_while_the_other_types() {
        let folder = Scratch::new();
        take_turns(Devices::SharedKeyboard, &folder.game(game()), |talker| {
            talker.spell("ring bell");
        });
    }

    fn each_pad_enters_a_command_while_the_other_walks() {
        let folder = Scratch::new();
        take_turns(Devices::Pads, &folder.game(bell_only()), |talker| {
            talker.press(&PICK_THE_BELL);
        });
    }

    fn a_hint_that_takes_seconds_to_find_causes_no_resync() {
        let folder = Scratch::new();
        // Each of its switches doubles the search, and all of them together lead nowhere.
        let switch = |number: u8| {
            let left = 12 * number;
            format!(r#"if (said("ring") && posn(ego, {left}, 40, {}, 167)) {{ toggle(f{}); }}"#, left + 11, 70 + number)
        };
        let switches: String = (0..12).map(switch).collect();
        let all_on: String = (70..82).map(|flag| format!("f{flag} && ")).collect();
        let logic = format!("{switches} if ({all_on} f90) {{ new.room(2); }}");
        let (peers, link) = pair(Devices::Pads, &folder.game(with_rooms(&logic)));
        peers[1].press(&[Buttons::SELECT, Buttons::A, Buttons::UP, Buttons::RIGHT, Buttons::A]);
        link.await_checksums(10);
        let paused_at = peers[0].ram()[CYCLES];
        peers[0].press(&[Buttons::A]);
        link.await_checksums(10);
        expect_both(&peers, &[(CYCLES, paused_at)]);
        peers[0].press(&[Buttons::B]).button(Buttons::LEFT, true);
        expect_both(&peers, &[(EGO_X, 0)]);
        link.assert_no_resync();
    }

    fn a_client_that_joins_in_the_middle_of_a_dialog_can_finish_it() {
        let folder = Scratch::new();
        let game = folder.game(game());
        let host = host(Devices::SharedKeyboard, &game);
        host.spell("upstairs").expect(&[(ROOM, 2)]).keys("F5 Return").expect(&[(IN_DIALOG, 1)]);
        let (client, link) = join(setup(2, Devices::SharedKeyboard), &game);
        client.expect(&[(ROOM, 2), (IN_DIALOG, 1)]).keys("Return");
        let mut peers = [host, client];
        expect_both(&peers, &[(IN_DIALOG, 0)]);
        link.assert_no_resync();
        assert_eq!(peers[0].quit_and_count_saves(), 1);
    }

    fn the_host_loads_an_old_state_for_both_and_keeps_the_save() {
        let folder = Scratch::new();
        let (mut peers, link) = pair(Devices::SharedKeyboard, &folder.game(game()));
        peers[0].save_state();
        peers[1].spell("upstairs").expect(&[(ROOM, 2)]).dialog("F5", "Return Return");
        link.await_checksums(10);
        peers[0].load_state(&[(ROOM, 1)]);
        peers[1].expect(&[(ROOM, 1)]);
        link.await_checksums(10);
        assert_eq!(peers[0].quit_and_count_saves(), 1);
    }

    fn a_client_with_other_options_is_in_step_at_once() {
        let folder = Scratch::new();
        let game = folder.game(game());
        let options =
            [("agi_profile", "2.440"), ("agi_sound", "pc_speaker"), ("agi_timing", "exact"), ("agi_random_seed", "42")];
        let host = host(Devices::Pads, &game);
        let (client, link) = join(setup(2, Devices::Pads).core_options(&options), &game);
        assert!(client.log().contains("interpreter 2.440"), "the client's options were not read");
        let peers = [host, client];
        // On default devices these reach one peer only, so they must not count.
        for peer in &peers {
            peer.keys("x Return").display.run("xdotool", &["mousemove", "60", "150", "click", "1"]);
            wait_until("the hint about typing", || peer.log().contains("Under netplay"));
        }
        peers[1].button(Buttons::LEFT, true);
        expect_both(&peers, &[(VOICES, 3), (EGO_X, 0), (LINES, 0)]);
        peers[1].button(Buttons::LEFT, false);
        link.assert_no_resync();
    }
}
