//! Taps, and diagonals held against walls.

use agi_libretro::Buttons;

use super::NOTHING;
use super::grounds::{grounds, patch};
use crate::common::Player;

const PAGE_UP: u16 = 280;
/// From fastest to slow.
const DELAYS: [u8; 5] = [0, 1, 2, 3, 4];

fn at_speed(delay: u8, step_time: u8, wait: usize) -> Player {
    let mut player = grounds("", &format!("v10 = {delay}; v70 = {step_time}; step.time(o0, v70);"), "");
    player.run(wait);
    player
}

#[test]
fn a_tap_of_up_to_seven_frames_is_one_step_at_every_speed_and_phase() {
    for delay in DELAYS {
        for step_time in [1, 2] {
            let mut player = at_speed(delay, step_time, 0);
            let mut x = 80;
            for frames in 1..=7 {
                for wait in 0..24 {
                    let (button, step) =
                        if wait % 2 == 0 { (Buttons::RIGHT, 1) } else { (Buttons::LEFT, -1) };
                    player.hold(button, frames).hold(NOTHING, 96 - frames + 1);
                    x += step;
                    assert_eq!(player.ego(), (x as u8, 100), "{delay} {step_time} {frames} {wait}");
                }
            }
        }
    }
}

#[test]
fn a_held_direction_starts_within_a_tenth_of_a_second_and_never_pauses() {
    for delay in [0, 1, 2] {
        for wait in 0..6 {
            let mut player = at_speed(delay, 1, wait);
            player.hold(Buttons::RIGHT, 0);
            let headings: Vec<_> = (0..40).map(|_| player.run(1).heading()).collect();
            let start = headings.iter().position(|&heading| heading == 3).unwrap();
            assert!(start <= 7 && headings[start..].iter().all(|&heading| heading == 3), "{headings:?}");
        }
    }
}

#[test]
fn a_thumb_that_rolls_on_and_off_a_diagonal_takes_one_diagonal_step() {
    for delay in [0, 1] {
        for wait in 0..3 {
            let mut player = at_speed(delay, 1, wait);
            player.hold(Buttons::UP, 2).hold(Buttons::UP | Buttons::RIGHT, 2).hold(Buttons::RIGHT, 2);
            assert_eq!(player.hold(NOTHING, 30).ego(), (81, 99));
        }
    }
}

#[test]
fn each_diagonal_slides_along_each_wall_and_goes_on_where_it_ends() {
    let sides = [(Buttons::LEFT, -1, 79), (Buttons::RIGHT, 1, 86)];
    let ends = [(Buttons::UP, -1, 99), (Buttons::DOWN, 1, 101)];
    for ((side, across, column), (end, down, row)) in
        sides.into_iter().flat_map(|side| ends.map(|end| (side, end)))
    {
        let upright = (format!("line {column},90 {column},110"), (0, 5 * down));
        let level = (format!("line 70,{row} 95,{row}"), (5 * across, 0));
        for (wall, (x, y)) in [upright, level] {
            let mut player = grounds(&format!("priority 0; {wall}"), "", "");
            let place = player.hold(side | end, 31).hold(NOTHING, 12).ego();
            assert_eq!(place, ((80 + x) as u8, (100 + y) as u8), "{wall}");
            let heading = player.hold(side | end, 120).heading();
            assert!([2, 4, 6, 8].contains(&heading), "{wall}: {heading}");
        }
    }
}

#[test]
fn a_diagonal_slides_along_a_block_an_object_and_forbidden_water() {
    let object = "animate.obj(o1); set.view(o1, 0); position(o1, 84, 99); draw(o1);";
    let water = patch(3, [0, 60, 159, 99]);
    for (lines, once, always) in
        [("", "block(0, 50, 159, 100);", ""), ("", object, ""), (&water, "", "object.on.land(o0);")]
    {
        let mut player = grounds(lines, once, always);
        assert_eq!(
            player.hold(Buttons::UP | Buttons::RIGHT, 31).hold(NOTHING, 12).ego(),
            (85, 100),
            "{once}"
        );
    }
}

#[test]
fn a_keyboards_diagonal_still_stops_at_a_wall() {
    let mut player = grounds("priority 0; line 0,99 159,99", "", "");
    assert_eq!((player.key(PAGE_UP).run(60).ego(), player.heading()), ((80, 100), 2));
}
