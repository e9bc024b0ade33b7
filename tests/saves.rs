//! In-game saves: the dialogs, the slots in save RAM, and interchange with DOS.

mod common;

use agi_libretro::author::GameBuilder;
use agi_libretro::{Game, NoticeKind, Origin, Version};
use common::*;

/// Setting v40 to 1 saves, and to 2 restores. The score is what is saved.
fn game() -> GameBuilder {
    stage("", "if (v40 == 1) { v40 = 0; save.game(); } if (v40 == 2) { v40 = 0; restore.game(); }")
        .items("Key; Lamp")
}

/// A game that DOS would tell from the others by its ID.
fn with_id(id: &str) -> GameBuilder {
    game().logic(9, format!("set.game.id(\"{id}\");"))
}

fn start(game: GameBuilder, save_ram: &[u8]) -> Player {
    let mut player = Player::exact(game);
    player.machine.save_ram()[..save_ram.len()].copy_from_slice(save_ram);
    player.run(1);
    player
}

fn save(player: &mut Player, score: u8) -> &mut Player {
    player.set_var(3, score).set_var(40, 1).run(1).key(ENTER).key(ENTER)
}

/// The lines of the restore dialog that name a slot.
fn listed(player: &mut Player) -> Vec<String> {
    let text = player.set_var(40, 2).run(1).machine.screen_text();
    player.key(ESCAPE);
    text.lines()
        .filter(|line| line.contains(" - "))
        .map(|line| line.replace('→', "").trim().to_owned())
        .collect()
}

fn envelope(player: &mut Player) -> Vec<u8> {
    let state = player.state();
    state[envelope_range(&state)].to_vec()
}

#[test]
fn two_presses_save_with_a_suggested_description_and_one_restores() {
    let mut player = start(game(), &[]);
    save(player.run(65 * 60), 7);
    assert_eq!(listed(&mut player), ["1 - Room 0, score 7, 0:01:05"]);
    assert_eq!(player.set_var(3, 0).set_var(40, 2).run(1).key(ENTER).var(3), 7);
}

#[test]
fn typing_replaces_the_suggestion_and_escape_saves_nothing() {
    let mut player = start(game(), &[]);
    player.set_var(40, 1).run(1).key(UP).key(ENTER).text("before the troll!").key(BACKSPACE).key(ENTER);
    player.set_var(40, 1).run(1).key(ENTER).key(ESCAPE).key(ESCAPE);
    assert_eq!(listed(&mut player), ["12 - before the troll"]);
}

#[test]
fn saves_take_free_slots_and_then_offer_the_oldest_and_restore_offers_the_newest() {
    let mut player = start(game(), &[]);
    for score in 1..=13 {
        save(&mut player, score);
    }
    let slots = listed(&mut player);
    assert!(
        slots.len() == 12 && slots[0].contains("score 13,") && slots[1].contains("score 2,"),
        "{slots:?}"
    );
    assert_eq!(player.set_var(3, 0).set_var(40, 2).run(1).key(ENTER).var(3), 13);
}

#[test]
fn a_restore_rebuilds_the_room_and_the_scan_starts() {
    let room = "load.logics(1); overlay.pic(v200); add.to.pic(0, 2, 0, 10, 50, 0, 4); show.pic();
                animate.obj(o1); set.view(o1, 0); set.loop(o1, 3); position(o1, 90, 90); draw(o1); stop.update(o1);";
    let always = "call(1); if (v40 == 1) { v40 = 0; save.game(); } if (v40 == 2) { v40 = 0; restore.game(); }
                  if (restored) { v43++; } if (v40 == 3) { v40 = 0; new.room(2); } if (room == 2 && new_room) { draw.pic(v200); show.pic(); }";
    let game = stage(room, always).logic(1, "v41++; set.scan.start(); v42++;").logic(2, "");
    let mut player = start(game.picture(1, "color 14; line 0,5 159,5"), &[]);
    let before = save(&mut player, 1).machine.pixels().to_vec();
    assert!(player.set_var(40, 3).run(3).machine.pixels() != before);
    assert!(player.set_var(40, 2).run(1).key(ENTER).machine.pixels() == before);
    assert_eq!([0, 41, 43].map(|var| player.var(var)), [0, 1, 1]);
}

#[test]
fn set_simple_saves_and_restores_without_a_dialog() {
    let automatic = stage(
        "call(1);",
        "if (v40 == 1) { v40 = 0; save.game(); } if (v40 == 2) { v40 = 0; restore.game(); }",
    );
    let mut player = start(automatic.logic(1, r#"set.string(s1, "Alice"); set.simple(s1);"#), &[]);
    for score in [4, 5] {
        assert!(!player.set_var(3, score).set_var(40, 1).run(1).shows("slot"));
    }
    assert_eq!(player.set_var(3, 0).set_var(40, 2).run(1).var(3), 5);
    assert_eq!(
        player.machine.save_ram().windows(5).filter(|text| text == b"Alice").count(),
        2,
        "one save: its name and s1"
    );
}

#[test]
fn rewinding_keeps_a_save_and_a_rollback_takes_it_back() {
    let mut player = start(game(), &[]);
    save(&mut player, 1);
    let state = player.state();
    let ram = player.machine.save_ram().to_vec();
    save(&mut player, 2).machine.load_state(&state, Origin::Player).unwrap();
    assert_eq!(listed(&mut player).len(), 2);
    player.machine.load_state(&state, Origin::Rollback).unwrap();
    assert!(player.machine.save_ram() == ram);
    assert_eq!(listed(&mut player).len(), 1);
}

#[test]
fn games_that_share_save_ram_keep_their_own_slots_even_through_a_rollback() {
    let mut first = start(with_id("A"), &[]);
    let mut second = start(with_id("B"), save(&mut first, 1).machine.save_ram());
    assert!(listed(&mut second).is_empty());
    let empty = second.state();
    save(&mut second, 2).machine.load_state(&empty, Origin::Rollback).unwrap();
    let ram = save(&mut second, 3).machine.save_ram().to_vec();
    assert!(listed(&mut start(with_id("A"), &ram))[0].contains("score 1,"));
    assert!(listed(&mut start(with_id("B"), &ram))[0].contains("score 3,"));
}

#[test]
fn a_damaged_slot_costs_only_itself() {
    let mut player = start(game(), &[]);
    for score in 1..=3 {
        save(&mut player, score);
    }
    let ram = player.machine.save_ram().to_vec();
    let second = ram.windows(8).position(|text| text == b"score 2,").unwrap() / 256 * 256;
    for (damage, left) in [(0, "123"), (second, "13"), (second + 10, "13"), (second + 900, "13")] {
        let mut ram = ram.clone();
        ram[damage] ^= 0x55;
        let mut player = start(game(), &ram);
        let slots = |player: &mut Player| listed(player).iter().map(|line| &line[..1]).collect::<String>();
        assert_eq!(slots(&mut player), left);
        assert!(slots(save(&mut player, 4)).starts_with("123"));
    }
}

#[test]
fn a_record_of_another_kind_is_not_listed_and_outlasts_saving() {
    let mut ram = save(&mut start(game(), &[]), 1).machine.save_ram().to_vec();
    let record = 256..1024;
    ram[record.start..][..4].copy_from_slice(b"AGMP");
    let mut player = start(game(), &ram);
    let slots = listed(save(&mut player, 2));
    assert!(slots.len() == 1 && slots[0].contains("score 2,"), "{slots:?}");
    assert_eq!(player.machine.save_ram()[record.clone()], ram[record]);
}

#[test]
fn full_save_ram_says_so_and_evicts_nothing() {
    let large = |id| with_id(id).max_objects(255);
    let mut first = start(large("A"), &[]);
    for score in 1..=12 {
        save(&mut first, score);
    }
    let mut second = start(large("B"), first.machine.save_ram());
    let saved = (1..=12).take_while(|&score| !save(&mut second, score).shows("was not saved")).count();
    assert!(saved < 12 && second.heard(NoticeKind::Warning)[0].contains("full"));
    assert_eq!(listed(second.key(ENTER)).len(), saved);
    assert_eq!(listed(&mut start(large("A"), second.machine.save_ram())).len(), 12);
    second.set_var(3, 99).set_var(40, 1).run(1).key(UP).key(ENTER).key(ENTER);
    assert!(listed(&mut second)[saved - 1].contains("score 99"), "there is always room to replace a save");
}

#[test]
fn a_save_by_any_version_restores_under_any_other() {
    for writer in Version::ALL {
        let mut player = Player::version(game(), writer.name());
        player.run(1).set_var(3, 42).machine.system_ram()[0x121] = 255;
        let save = envelope(&mut player);
        for reader in Version::ALL {
            let mut player = Player::version(game().file("SG.3", &save), reader.name());
            player.run(1).set_var(40, 2).run(1).key(ENTER);
            assert_eq!(
                (player.var(3), player.item_room(1), player.colour(100, 100)),
                (42, 255, 1),
                "{writer:?} to {reader:?}"
            );
        }
    }
}

#[test]
fn dos_saves_take_free_slots_once_and_strangers_are_left_out() {
    let mut player = start(game(), &[]);
    let ram = save(&mut player, 1).machine.save_ram().to_vec();
    let own = envelope(&mut player);
    let stranger = envelope(&mut start(game().items("Sword; Shield"), &[]));
    let with_saves = game().file("sg.1", &own).file("SG.2", stranger).file("SG.4", &own[..900]);
    let mut player = start(with_saves.clone(), &ram);
    let slots = listed(&mut player);
    assert!(slots.len() == 2 && slots[0].contains("score 1,") && slots[1] == "2 - Save state", "{slots:?}");
    assert_eq!(listed(&mut start(with_saves, player.machine.save_ram())), slots);
}

#[test]
fn a_dos_save_in_the_games_folder_is_never_changed() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("dos-save");
    std::fs::create_dir_all(&folder).unwrap();
    let files = game().file("SG.1", envelope(&mut start(game(), &[]))).build().unwrap();
    for (name, bytes) in &files {
        std::fs::write(folder.join(name), bytes).unwrap();
    }
    let mut player = Player::new(Game::open(&folder).unwrap(), &[("agi_timing", "exact")]);
    player.run(1).set_var(40, 1).run(1).key(UP).key(ENTER).text("new").key(ENTER);
    assert_eq!(listed(&mut player), ["1 - new"]);
    assert!(std::fs::read(folder.join("SG.1")).unwrap() == files["SG.1"]);
    assert_eq!(folder.read_dir().unwrap().count(), files.len());
}
