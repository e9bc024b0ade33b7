use agi_libretro::Game;
use agi_libretro::author::GameBuilder;
use serde_json::json;

use crate::common::{ENTER, Player, build, corpus};
use crate::disk::{Disk, files, sample, zip};
use crate::with_sample;

fn other_game() -> GameBuilder {
    let start = r#"if (room == 0) { set.game.id("OTHER"); accept.input(); new.room(1); }
                   if (said("save")) { save.game(); }
                   call.v(room);"#;
    sample().logic(0, start)
}

/// Starts a game on some save RAM.
fn player(game: GameBuilder, ram: &[u8]) -> Player {
    let mut player = Player::new(build(game), &[("agi_timing", "exact")]);
    player.machine.save_ram()[..ram.len()].copy_from_slice(ram);
    player.run(3);
    player
}

/// The save RAM after a player has saved twice: "start", and "rich" with five points.
fn played(game: GameBuilder, ram: &[u8]) -> Vec<u8> {
    let mut player = player(game, ram);
    player.command("save").key(ENTER).command("start").run(3);
    player.command("get key").key(ENTER).command("save").key(ENTER).command("rich").run(3);
    player.machine.save_ram().into()
}

/// `game.zip`, its `game.srm`, and the same two saves in `dos`.
fn with_saves() -> Disk {
    let disk = with_sample();
    disk.file("game.srm", played(sample(), &[]));
    disk.agi("saves export game.srm -o dos").succeeds();
    disk
}

fn descriptions(disk: &Disk, srm: &str) -> Vec<String> {
    let saves = disk.agi(&format!("saves list {srm} --json")).succeeds().json();
    saves
        .as_array()
        .unwrap()
        .iter()
        .map(|save| format!("{} {}", save["slot"], save["description"].as_str().unwrap()))
        .collect()
}

#[test]
fn slots_are_listed() {
    let disk = with_saves();
    disk.agi("saves list game.srm").succeeds().prints("1 TESTSG.1 1 0 start").prints("2 TESTSG.2 1 5 rich");
    assert_eq!(disk.agi("saves list game.srm --slot 2 --json").json()[0]["score"], json!(5));
    disk.file("blank.srm", [0; 1000]);
    disk.agi("saves list blank.srm").succeeds().prints("No saved games");
}

#[test]
fn saves_go_to_dos_files_and_back_and_the_game_restores_them() {
    let disk = with_saves();
    assert_eq!(disk.list("dos"), ["TESTSG.1", "TESTSG.2"]);
    disk.agi("saves import new.srm dos/TESTSG.1 dos/TESTSG.2 --game game.zip").succeeds();
    assert!(disk.read("new.srm") == disk.read("game.srm"));
    assert_eq!(player(sample(), &disk.read("new.srm")).command("restore").key(ENTER).run(3).var(3), 5);
}

#[test]
fn a_file_takes_the_slot_that_is_asked_for_or_else_a_free_one() {
    let disk = with_saves();
    disk.file("rich.sav", disk.read("dos/TESTSG.2"));
    disk.agi("saves import new.srm rich.sav dos/TESTSG.1 -g game.zip").succeeds();
    disk.agi("saves import new.srm dos/TESTSG.1 --slot 12 -g game.zip").succeeds();
    disk.agi("saves import new.srm rich.sav -g game.zip").succeeds();
    assert_eq!(descriptions(&disk, "new.srm"), ["1 start", "2 rich", "12 start"]);
    disk.agi("saves import new.srm rich.sav --slot 13 -g game.zip").fails(2, "13");
}

#[test]
fn exporting_overwrites_nothing_without_force() {
    let disk = with_saves();
    disk.agi("saves export game.srm -o dos").succeeds();
    disk.file("out/testsg.2", "mine");
    disk.agi("saves export game.srm -o out").fails(4, "testsg.2: exists");
    assert_eq!((disk.list("out"), disk.read("out/testsg.2")), (vec!["testsg.2".into()], b"mine".into()));
    disk.agi("saves export game.srm -o out --force").succeeds();
    assert_eq!(disk.read("out/testsg.2"), disk.read("dos/TESTSG.2"));
    disk.agi("saves export game.srm --slot 3").fails(3, "slot 3 is empty");
}

#[test]
fn a_failed_import_changes_nothing() {
    let disk = with_saves();
    disk.file("other.zip", zip(&files(other_game())));
    disk.file("good/SG.5", disk.read("dos/TESTSG.1"));
    disk.file("clash/SG.5", disk.read("dos/TESTSG.2"));
    disk.file("clash/SG.2", disk.read("dos/TESTSG.1"));
    disk.file("short/SG.6", &disk.read("dos/TESTSG.1")[..500]);
    let before = disk.read("game.srm");
    let names = disk.list("");
    let cases = [
        ("clash/SG.2 -g game.zip", 4, "slot 2 holds \"rich\""),
        ("clash/SG.5 -g game.zip --force", 2, "slot 5"),
        ("short/SG.6 -g game.zip --force", 3, "SG.6: it is not a save of this game: it is cut short"),
        ("typo -g game.zip", 3, "typo: "),
        ("-g other.zip", 3, "another game"),
    ];
    for (rest, code, message) in cases {
        disk.agi(&format!("saves import game.srm good/SG.5 {rest}")).fails(code, message);
    }
    #[cfg(unix)]
    disk.agi_after("trap '' XFSZ; ulimit -f 8", "saves import game.srm good/SG.5 -g game.zip")
        .fails(3, "game.srm: ");
    assert!(disk.read("game.srm") == before && disk.list("") == names);

    disk.agi("saves import game.srm clash/SG.2 -g game.zip --force").succeeds();
    assert_eq!(descriptions(&disk, "game.srm"), ["1 start", "2 start"]);
}

#[test]
fn a_file_that_is_not_this_cores_save_ram_is_never_written() {
    let disk = with_saves();
    disk.file("snes.srm", [0x60; 8192]);
    for srm in ["snes.srm", "dos/TESTSG.2"] {
        let before = disk.read(srm);
        disk.agi(&format!("saves import {srm} dos/TESTSG.1 -g game.zip --force"))
            .fails(3, "no readable save of this core");
        assert_eq!(disk.read(srm), before);
    }
}

#[test]
fn other_games_slots_are_kept_and_told_apart() {
    let disk = with_saves();
    disk.file("other.zip", zip(&files(other_game())));
    disk.file("both.srm", played(other_game(), &[]));
    disk.agi("saves export both.srm -o before").succeeds();
    disk.agi("saves import both.srm dos/TESTSG.1 -g game.zip").succeeds();
    disk.agi("saves export both.srm -o after").fails(2, "saves of 2 games");
    disk.agi("saves export both.srm -o after -g other.zip").succeeds();
    assert_eq!(disk.read("after/OTHERSG.1"), disk.read("before/OTHERSG.1"));
    assert_eq!(descriptions(&disk, "both.srm -g game.zip"), ["1 start"]);
}

/// Changes the first record of save RAM, from its version byte on, and mends its checksum.
fn change_first_record(ram: &mut [u8], change: impl Fn(&mut [u8])) -> Vec<u8> {
    let end = 256 + 20 + usize::from(u16::from_le_bytes([ram[266], ram[267]]));
    change(&mut ram[264..end]);
    let checksum = crc32fast::hash(&ram[264..end]);
    ram[260..264].copy_from_slice(&checksum.to_le_bytes());
    ram[256..end].into()
}

#[test]
fn a_record_of_a_newer_format_is_kept() {
    let disk = with_saves();
    let mut ram = disk.read("game.srm");
    let record = change_first_record(&mut ram, |record| record[0] = 2);
    disk.file("game.srm", ram);
    disk.agi("saves list game.srm").fails(0, "only a newer version can read 1 save");
    disk.agi("saves import game.srm dos/TESTSG.1 -g game.zip").succeeds();
    assert!(disk.read("game.srm").windows(record.len()).any(|kept| kept == record));
}

#[test]
fn a_saves_id_cannot_lead_out_of_the_folder() {
    let disk = with_saves();
    let mut ram = disk.read("game.srm");
    change_first_record(&mut ram, |record| record[12 + 33..][..7].copy_from_slice(b"../a/\\b"));
    disk.file("game.srm", ram);
    disk.agi("saves export game.srm --slot 1 -o out").succeeds();
    assert_eq!(disk.list("out"), ["ABSG.1"]);
}

#[test]
fn a_damaged_slot_costs_only_itself_and_is_dropped_only_with_force() {
    let disk = with_saves();
    let mut ram = disk.read("game.srm");
    ram[600] ^= 1;
    disk.file("game.srm", ram);
    disk.agi("saves list game.srm").fails(0, "damaged").prints("rich");
    disk.agi("saves import game.srm dos/TESTSG.1 -g game.zip").fails(4, "damaged");
    disk.agi("saves import game.srm dos/TESTSG.1 -g game.zip --force").succeeds();
    assert_eq!(descriptions(&disk, "game.srm"), ["1 start", "2 rich"]);
}

#[test]
fn a_file_that_retroarch_compressed_is_read_and_stays_compressed() {
    let disk = with_saves();
    let ram = disk.read("game.srm");
    let mut file =
        [&b"#RZIPv\x01#"[..], &0x2_0000u32.to_le_bytes(), &(ram.len() as u64).to_le_bytes()].concat();
    for stream in ram.chunks(0x2_0000).map(|chunk| miniz_oxide::deflate::compress_to_vec_zlib(chunk, 9)) {
        file.extend([&(stream.len() as u32).to_le_bytes()[..], &stream].concat());
    }
    disk.file("small.srm", &file);
    disk.agi("saves import small.srm dos/TESTSG.2 --slot 3 -g game.zip").succeeds();
    assert_eq!(disk.read("small.srm")[..20], file[..20]);
    assert_eq!(descriptions(&disk, "small.srm"), ["1 start", "2 rich", "3 rich"]);

    disk.file("short.srm", &file[..100]);
    disk.agi("saves list short.srm").fails(3, "compressed save file of RetroArch's, and is damaged");
    file[6] = 9;
    disk.file("newer.srm", &file);
    disk.agi("saves list newer.srm").fails(3, "SaveRAM Compression");
}

#[test]
#[cfg(unix)]
fn importing_through_a_link_keeps_the_link_and_the_permissions() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
    let disk = with_saves();
    std::fs::set_permissions(disk.path("game.srm"), PermissionsExt::from_mode(0o640)).unwrap();
    symlink("game.srm", disk.path("link.srm")).unwrap();
    disk.agi("saves import link.srm dos/TESTSG.1 --slot 3 -g game.zip").succeeds();
    assert_eq!(descriptions(&disk, "game.srm").len(), 3);
    assert_eq!(disk.path("game.srm").metadata().unwrap().mode() & 0o777, 0o640);
}

#[test]
fn the_dos_interpreters_own_saves_come_back_unchanged() {
    let Some(corpus) = corpus() else { return };
    let disk = Disk::new();
    for folder in std::fs::read_dir(corpus.join("reference/saves")).unwrap().map(Result::unwrap) {
        let original = std::fs::read(folder.path().join("SG.1")).unwrap();
        disk.file("SG.1", &original);
        disk.file(
            "game.zip",
            std::fs::read(corpus.join("games").join(folder.file_name()).with_extension("zip")).unwrap(),
        );
        disk.agi("saves import all.srm SG.1 -g game.zip").succeeds();
        disk.agi("saves export all.srm -g game.zip -o out --force").succeeds();
        assert_eq!(disk.read("out/SG.1"), original);
    }
}

/// `game.srm` has the two saves of `game.zip`, two of `other.zip`, and two of a patched game that is gone.
fn with_three_games() -> Disk {
    let disk = with_saves();
    let ram = played(other_game(), &disk.read("game.srm"));
    disk.file("game.srm", played(sample().logic(9, ""), &ram));
    disk
}

fn hash_of(disk: &Disk, game: &str) -> String {
    disk.agi(&format!("saves list game.srm -g {game} --json")).succeeds().json()[0]["game"]
        .as_str()
        .unwrap()
        .into()
}

#[test]
fn a_game_is_named_by_its_hash_or_id_without_its_files() {
    let disk = with_three_games();
    let hash = hash_of(&disk, "game.zip");
    disk.agi("saves list game.srm").succeeds().prints(&format!("{hash} 2 0 6 TEST"));
    disk.agi("saves export game.srm -o out -g test").fails(2, &hash);
    disk.agi(&format!("saves export game.srm -o out -g {}", hash.to_uppercase())).succeeds();
    disk.agi("saves export game.srm -o out -g other").succeeds();
    assert_eq!(disk.list("out"), ["OTHERSG.1", "OTHERSG.2", "TESTSG.1", "TESTSG.2"]);
    disk.agi("saves list game.srm -g kq9").fails(3, "Nor is it the hash, name or ID of a game in game.srm");
}

#[test]
fn a_nameless_game_in_a_shared_file_is_known_by_its_folder_but_its_states_are_not() {
    let start = r#"if (room == 0) { accept.input(); new.room(1); } if (said("save")) { save.game(); }"#;
    let nameless = files(sample().logic(0, start));
    let disk = Disk::new();
    disk.file("game.zip", zip(&nameless));
    for (name, bytes) in nameless {
        disk.file(format!("Луна/{name}"), bytes);
    }
    let mut states = Vec::new();
    for (path, name) in [("game.zip", ""), ("Луна/WORDS.TOK", "Луна")] {
        let mut player = Player::new(Game::open(disk.path(path)).unwrap(), &[]);
        states.push(player.run(3).command("save").key(ENTER).key(ENTER).run(3).state());
        disk.file("named.srm", player.machine.save_ram());
        assert_eq!(disk.agi("saves list named.srm --json").json()[0]["game_name"], name);
    }
    disk.agi("saves export named.srm -o out -g луна").succeeds();
    assert!(states[0] == states[1]);
}

#[test]
fn a_release_that_has_no_saves_lists_and_exports_those_of_the_others_but_deletes_none() {
    let disk = with_saves();
    disk.file("patched.zip", zip(&files(sample().logic(9, ""))));
    disk.agi("saves export game.srm -o out -g patched.zip").fails(0, "from other releases");
    assert_eq!(disk.read("out/TESTSG.2"), disk.read("dos/TESTSG.2"));
    disk.agi("saves delete game.srm --all -g patched.zip").fails(3, "holds no saves of that game");
}

#[test]
fn slots_and_whole_games_are_deleted_only_when_named() {
    let disk = with_three_games();
    let before = disk.read("game.srm");
    disk.agi("saves delete game.srm -g game.zip").fails(2, "--slot");
    disk.agi("saves delete game.srm --slot 1").fails(2, "saves of 3 games");
    disk.agi("saves delete game.srm --all -g TEST").fails(2, "saves of 2 games");
    disk.agi("saves delete game.srm --slot 1,3 -g game.zip").fails(3, "slot 3 is empty");
    disk.agi("saves delete typo.srm --all").fails(3, "typo.srm: ");
    assert!(disk.read("game.srm") == before && !disk.path("typo.srm").exists());

    disk.agi("saves delete game.srm --slot 1 -g game.zip").succeeds().prints("start");
    assert_eq!(descriptions(&disk, "game.srm -g game.zip"), ["2 rich"]);
    for game in ["OTHER", &hash_of(&disk, "game.zip"), "TEST"] {
        disk.agi(&format!("saves delete game.srm --all -g {game}")).succeeds();
    }
    assert!(disk.read("game.srm").iter().all(|&byte| byte == 0));
}

#[test]
fn imports_that_run_at_the_same_time_lose_nothing() {
    let disk = with_saves();
    let names = disk.list("");
    std::thread::scope(|scope| {
        for slot in 3..=12 {
            let disk = &disk;
            scope.spawn(move || {
                disk.agi(&format!("saves import game.srm dos/TESTSG.1 -s {slot} -g game.zip")).succeeds()
            });
        }
    });
    assert_eq!((descriptions(&disk, "game.srm").len(), disk.list("")), (12, names));
}
