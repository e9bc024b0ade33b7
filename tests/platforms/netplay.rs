//! A client on another platform joins a host on this machine in the middle of a game.

use crate::disk::Files;
use crate::player::Player;
use crate::plays;
use crate::scenario::{FRAMES_APART, assert_won, frames_with_states, played};
use crate::tape::{Context, Step};

/// The client has been at the title for so many frames.
const FRAMES_ALONE: usize = 30;

pub fn client_keeps_in_step(host: &Player, client: &Player) -> Result<(), String> {
    let tape = plays::won_by_gamepad();
    let copies_before = tape.frames.len() / FRAMES_APART / 2;
    let joining_frame = copies_before * FRAMES_APART;
    let alone = tape.frames[..FRAMES_ALONE].iter().cloned().map(Step::Frame).collect();
    let join = Step::Join { state: "host.state", save_ram: "host.srm" };
    let steps = [tape.opening(Context::Netplay), alone, vec![join], frames_with_states(&tape, joining_frame)];

    let hosting = played(tape, Context::Netplay);
    let hosted = host.play(&hosting.files, &hosting.steps).report;
    let at_joining = |name| hosted.copies(name).nth(copies_before - 1).unwrap().to_vec();
    let files = Files::from([
        ("host.state".into(), at_joining("state")),
        ("host.srm".into(), at_joining("save RAM")),
    ]);

    let joined = client.play(&files, &steps.concat()).report;
    assert_won(&joined);
    joined.play_from(joining_frame + 1).must_equal(&hosted.play_from(joining_frame + 1))
}
