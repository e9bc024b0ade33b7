//! Changing the display in the middle of a game, and loading what another display saved.

use agi_libretro::{Buttons, Origin};

use crate::common::tour::tour;
use crate::*;

fn pairs() -> impl Iterator<Item = (&'static str, &'static str)> {
    let all = DISPLAYS.into_iter().flat_map(|from| DISPLAYS.map(|to| (from, to)));
    all.filter(|(from, to)| from != to)
}

/// The tour without its `add.to.pic`, which keeps no patterns when the card changes.
fn plain_tour() -> GameBuilder {
    let room = "if (new_room) {
        load.pic(room); draw.pic(room); load.view(0); load.logics(3);
        animate.obj(ego); set.view(ego, 0); position(ego, 21, 120); draw(ego); stop.cycling(ego); show.pic();
        set.text.attribute(15, 0); display(4, 2, \"A sign\"); clear.text.rect(6, 2, 7, 9, 15);
    } call(3);";
    tour().logic(1, room)
}

#[test]
fn the_screen_becomes_what_the_new_display_would_have_drawn() {
    let steps: [&dyn Fn(&mut Player); 7] = [
        &|_| {},
        &|player| _ = player.command("stay"),
        &|player| _ = player.key(ESCAPE).run(5).key(RIGHT),
        &|player| _ = player.command("take").run(5).key(TAB),
        &|player| _ = player.command("spin"),
        &|player| _ = player.command("priority"),
        &|player| _ = player.command("trace"),
    ];
    for (number, step) in steps.into_iter().enumerate() {
        for (from, to) in pairs() {
            let [mut changed, mut native] = [from, to].map(|display| on(display, plain_tour(), &[]));
            for player in [&mut changed, &mut native] {
                step(player);
                player.run(10).choose(to).run(1);
            }
            assert_eq!(changed.var(MONITOR), native.var(MONITOR));
            // The Hercules card centres a box lower down.
            let box_has_moved = number == 1 && [from, to].contains(&"hercules");
            if box_has_moved {
                assert!(changed.shows("Still here."));
                changed.command("close").run(10);
                native.command("close").run(10);
            }
            assert_eq!(
                changed.machine.screen_text(),
                native.machine.screen_text(),
                "{number}: {from} to {to}"
            );
            assert!(
                changed.machine.display_pixels() == native.machine.display_pixels(),
                "{number}: {from} to {to}"
            );
        }
    }
}

#[test]
fn half_a_command_and_half_an_answer_go_on() {
    for (from, to) in pairs() {
        let mut player = on(from, tour(), &[]);
        assert!(player.text("stri").run(5).choose(to).run(5).shows("stri"), "{from} to {to}");
        assert!(player.command("ng").run(5).text("Gra").choose(from).run(1).shows("Gra"), "{from} to {to}");
        player.command("ham").run(5).command("print").run(5);
        assert!(player.shows("Score 0, and Graham."), "{from} to {to}");
        assert!(player.key(ENTER).run(5).text("take").run(5).shows("take_"), "{from} to {to}");
    }
}

#[test]
fn a_picture_that_waits_for_show_pic_stays_unseen() {
    let game = stage("", r#"if (v40 == 1) { v40 = 2; load.pic(v200); draw.pic(v200); print("Wait."); }"#)
        .picture_bytes(0, plain_picture(4))
        .picture_bytes(1, plain_picture(2));
    let mut player = on("hercules", game, &[]);
    assert_eq!(player.set_var(40, 1).run(5).choose("ega").run(1).colour(5, 5), 4);
}

#[test]
fn a_state_a_save_and_an_undo_point_open_on_any_display() {
    const SCORE: u8 = 3;
    for (from, to) in pairs() {
        let mut first = on(from, plain_tour(), &[]);
        first.command("print").run(5).key(ENTER).run(5).key(F5).run(5).key(ENTER).key(ENTER).run(5);
        first.command("print").run(5).key(ENTER).run(5);
        let mut second = on(to, plain_tour(), &[]);
        let monitor = second.var(MONITOR);
        let ego_and_ground = |player: &Player| {
            let pixels = player.machine.display_pixels();
            pixels[pixels.len() * 3 / 5..pixels.len() * 4 / 5].to_vec()
        };
        let picture = ego_and_ground(&second);
        second.machine.save_ram().copy_from_slice(first.machine.save_ram());
        second.machine.load_state(&first.state(), Origin::Player).unwrap();
        assert_eq!((second.choose(to).run(1).var(SCORE), second.var(MONITOR)), (2, monitor));
        second.press(Buttons::L).press(Buttons::A).run(5);
        assert_eq!((second.var(SCORE), second.var(MONITOR)), (1, monitor), "undo, {from} to {to}");
        second.set_var(SCORE, 7).key(F7).run(5).key(ENTER).run(200);
        assert_eq!((second.var(SCORE), second.var(MONITOR)), (1, monitor), "restore, {from} to {to}");
        assert!(ego_and_ground(&second) == picture);
    }
}

#[test]
fn a_game_in_256_colours_keeps_its_vga() {
    let mut player = on("hercules", stage("", ""), &[("agi_256_pictures", "on")]);
    assert_eq!((player.var(MONITOR), player.machine.display_size()), (3, (320, 200)));
}
