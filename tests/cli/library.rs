//! `agi library`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

use agi_libretro::Game;
use agi_libretro::author::GameBuilder;
use agi_libretro::inspect::{Report, SaveRam};
use serde_json::{Value, json};

use crate::disk::command::Ran;
use crate::disk::{Disk, Files, files, renamed, sample, zip};
use crate::png;

const PLAYLIST: &str = "ra/playlists/Sierra - AGI.lpl";
const THUMBNAILS: &str = "ra/thumbnails/Sierra - AGI";
const GREEN: u32 = 0x00AA_00FF;
const RED: u32 = 0xAA00_00FF;
const BLUE: u32 = 0x0000_AAFF;

/// The sample game with an ID, and with an About box in its menu. It reaches play at once.
fn game(id: &str, about: &str) -> Files {
    files(sample().logic(
        0,
        format!(
            r#"if (room == 0) {{
                   set.game.id("{id}"); set.menu("Info"); set.menu.item("About...", c7); submit.menu();
                   accept.input(); new.room(1);
               }}
               if (!controller(c7)) {{ if (f200) {{ print("Not This"); }} }}
               if (controller(c7)) {{ print("{about}"); }}
               if (said("save")) {{ save.game(); }}
               call.v(room);"#
        ),
    ))
}

fn titled(title: &str) -> Files {
    game("", &format!("{title}\\nby Ann Other"))
}

fn library(disk: &Disk) -> Ran {
    disk.agi("library games --out ra")
}

fn playlist(disk: &Disk) -> Value {
    serde_json::from_slice(&disk.read(PLAYLIST)).unwrap()
}

fn listed(disk: &Disk, key: &str) -> Vec<String> {
    let items = playlist(disk)["items"].take();
    items.as_array().unwrap().iter().map(|item| item[key].as_str().unwrap().into()).collect()
}

/// The names of the files that the playlist opens, which name their saves and states.
fn contents(disk: &Disk) -> Vec<String> {
    let name = |path| PathBuf::from(path).file_name().unwrap().to_str().unwrap().into();
    listed(disk, "path").into_iter().map(name).collect()
}

/// Every file and folder below one, with its time and its bytes.
fn snapshot(folder: PathBuf) -> BTreeMap<PathBuf, (SystemTime, Vec<u8>)> {
    let mut all = BTreeMap::new();
    for child in fs::read_dir(folder).unwrap() {
        let path = child.unwrap().path();
        if path.is_dir() {
            all.extend(snapshot(path.clone()));
        }
        let time = path.metadata().unwrap().modified().unwrap();
        all.insert(path.clone(), (time, fs::read(path).unwrap_or_default()));
    }
    all
}

fn hash_of(path: impl Into<PathBuf>) -> u32 {
    Report::of(&Game::open(path.into()).unwrap()).hash
}

#[test]
fn a_game_is_named_by_a_sierra_id_its_project_its_about_box_or_its_place() {
    let disk = Disk::new();
    disk.folder("games/a", &game("KQ2", "King's Quest II by Roberta"));
    disk.folder("games/b", &game("SQ", "Moon Quest by Ann Other"));
    disk.folder("games/c", &titled("Old Name"));
    disk.file("games/c/C.wag", b"\xEF\xBB\xBF[General]\r\n  Description = \"Caf\xC3\xA9 #1\" # why\r\n");
    disk.folder("games/Kept_Its_ID", &game("SQ", "(About message)"));
    disk.folder("games/Deep Down/game", &game("", "Written by Ann Other"));
    disk.file("games/Packed.zip", zip(&game("", "Version 1.0")));
    library(&disk).succeeds().prints("6 games added");
    let king = "King's Quest II: Romancing the Throne";
    assert_eq!(listed(&disk, "label"), ["Café 1", "Deep Down", "Kept Its ID", king, "Moon Quest", "Packed"]);

    let info = include_str!("../../info/agi_libretro.info");
    assert!(info.contains("database = \"Sierra - AGI\"\n"));
    assert_eq!(listed(&disk, "db_name")[0], "Sierra - AGI.lpl");
    for kind in ["Named_Titles", "Named_Snaps", "Named_Boxarts"] {
        assert_eq!(
            disk.list(&format!("{THUMBNAILS}/{kind}"))[3],
            "King's Quest II_ Romancing the Throne.png"
        );
    }
}

#[test]
fn names_are_distinct_on_any_disk_and_stay_text() {
    let disk = Disk::new();
    disk.folder("games/a", &titled("Cats & Dogs"));
    disk.folder("games/b", &titled("CATS * Dogs"));
    disk.folder("games/c", &titled("Up/../../Out#Of Here"));
    disk.folder("games/d", &titled("Nul"));
    disk.folder("games/e", &titled(&"Lo".repeat(150)));
    disk.folder("games/f", &titled("Words"));
    disk.folder("games/g", &titled("Tetris"));
    disk.file("ra/saves/tetris.srm", "of another system");
    library(&disk).succeeds();
    let long = "Lo".repeat(50);
    let labels = ["_Nul", "Cats & Dogs (a)", "CATS * Dogs (b)", &long, "Tetris", "Up Out Of Here", "Words"];
    assert_eq!(listed(&disk, "label"), labels);
    let names =
        ["_Nul", "Cats and Dogs (a)", "CATS Dogs (b)", &long, "Tetris (2)", "Up Out Of Here", "Words (2)"];
    assert_eq!(contents(&disk), names.map(|name| format!("{name}.agi")));
    assert_eq!(disk.list(&format!("{THUMBNAILS}/Named_Titles")).len(), labels.len());
    assert_eq!(disk.list(""), ["games", "ra"]);
}

#[test]
fn only_a_zip_whose_name_is_its_own_needs_no_launcher() {
    let disk = Disk::new();
    let mut both = renamed(&titled("First"), |name| format!("one/{name}"));
    both.extend(renamed(&titled("Second"), |name| format!("two/{name}")));
    let both = disk.file("games/both.zip", zip(&both));
    let zips = ["Third", "Fourth"].map(|title| (format!("{title}.zip"), zip(&titled(title))));
    let zips = disk.file("games/zips.zip", zip(&zips.into()));
    let expected = [
        ("Alone (2).agi", disk.folder("games/folder", &titled("Alone"))),
        ("First.agi", format!("{}#one", both.display()).into()),
        ("Fourth.agi", format!("{}#Fourth.zip", zips.display()).into()),
        ("Left.agi", disk.file("games/left/twin.zip", zip(&titled("Left")))),
        ("alone.zip", disk.file("games/alone.zip", zip(&titled("Lonely")))),
        ("Right.agi", disk.file("games/right/TWIN.zip", zip(&titled("Right")))),
        ("Second.agi", format!("{}#two", both.display()).into()),
        ("Third.agi", format!("{}#Third.zip", zips.display()).into()),
    ];
    let before = snapshot(disk.path("games"));
    library(&disk).succeeds();
    assert_eq!(contents(&disk), expected.clone().map(|(name, _)| name));
    for (content, (_, game)) in listed(&disk, "path").into_iter().zip(expected) {
        assert_eq!(hash_of(content), hash_of(game));
    }
    assert_eq!(snapshot(disk.path("games")), before);
}

#[test]
fn a_launcher_opens_however_it_was_typed_and_says_what_is_wrong() {
    let disk = Disk::new();
    let folder = disk.folder("games/moon", &titled("Moon"));
    let whole = folder.display();
    for text in
        [format!("{whole}"), format!("\u{FEFF}\r\n \"{whole}\" \t\r\n"), "../games/moon/words.tok\n".into()]
    {
        assert_eq!(hash_of(disk.file("ra/Moon.AGI", text)), hash_of(&folder));
    }
    let other = disk.folder("games/sun", &titled("Sun"));
    assert_eq!(hash_of(disk.file("games/sun/start.agi", format!("{whole}"))), hash_of(other));

    disk.file("ra/gone.agi", "../games/gone");
    disk.agi("info ra/gone.agi").fails(3, "gone.agi: its game is no longer at");
    disk.file("ra/loop.agi", "loop.agi");
    disk.agi("info ra/loop.agi").fails(3, "loop.agi: no AGI game was found");
}

/// A black screen, a warning, a logo, a green title that is drawn in two steps under a box, and red play.
fn with_opening() -> GameBuilder {
    let show = |picture| format!("v50 = {picture}; load.pic(v50); draw.pic(v50); show.pic();");
    let stripes = "color 15; rect 0,10 159,12; rect 0,20 159,22; rect 0,30 159,32";
    let after = |cycles, room| format!("v60 += 1; if (v60 == {cycles}) {{ v60 = 0; new.room({room}); }}");
    sample()
        .picture(3, format!("color 1; rect 0,0 159,167; {stripes}"))
        .picture(4, "color 8; rect 0,0 159,167")
        .picture(5, format!("color 2; rect 0,0 159,167; {stripes}"))
        .picture(6, format!("color 4; rect 0,0 159,167; {stripes}"))
        .logic(0, "if (room == 0) { v10 = 1; new.room(1); } call.v(room);")
        .logic(1, format!(r#"if (new_room) {{ print("Warning: cheese."); }} {}"#, after(40, 2)))
        .logic(2, format!("if (new_room) {{ {} }} {}", show(3), after(60, 3)))
        .logic(
            3,
            format!(
                r#"if (new_room) {{ {} }}
                   if (v60 < 9) {{ v60 += 1; }}
                   if (v60 == 8) {{ {} set(f15); print("Press a key, any key at all, whichever you like."); }}
                   if (have.key()) {{ close.window(); new.room(4); }}"#,
                show(4),
                show(5)
            ),
        )
        .logic(
            4,
            format!(
                "if (new_room) {{
                     {} load.view(0); animate.obj(ego); set.view(ego, 0); position(ego, 40, 150); draw(ego);
                     accept.input();
                 }}",
                show(6)
            ),
        )
}

#[test]
fn the_pictures_are_the_title_without_its_box_and_the_first_room_of_play() {
    let disk = Disk::new();
    disk.folder("games/moon", &files(with_opening()));
    library(&disk).succeeds();
    let picture = |kind| png(disk.read(format!("{THUMBNAILS}/{kind}/moon.png")));
    let title = picture("Named_Titles");
    assert_eq!([title[0].len(), title.len()], [640, 480]);
    assert!(title[100..400].iter().flatten().all(|&pixel| pixel == GREEN));
    assert_eq!(picture("Named_Snaps")[200][320], RED);
    let front = picture("Named_Boxarts");
    assert!(front.len() > front[0].len());
    assert!(front.iter().flatten().any(|&pixel| pixel == GREEN));
    assert!(front.iter().flatten().all(|&pixel| pixel != BLUE));
}

#[test]
fn a_game_that_hangs_quits_or_cannot_be_opened_does_not_stop_the_others() {
    let disk = Disk::new();
    disk.folder(
        "games/busy",
        &files(sample().logic(0, "again: v40 += 1; random(0, 255, v41); goto(again);")),
    );
    disk.folder("games/quits", &files(sample().logic(0, "quit(1);")));
    disk.file("games/cut.zip", &zip(&titled("Cut"))[..100]);
    let report = disk.agi("library games --out ra --json").fails(1, "cut.zip: the zip is damaged").json();
    assert_eq!(listed(&disk, "label"), ["busy", "quits"]);
    assert_eq!(report["games"][0]["status"], "added");
    assert!(report["games"][2]["error"].as_str().unwrap().contains("damaged"));
}

#[test]
fn a_second_run_changes_nothing_and_a_later_one_keeps_what_the_user_edited() {
    let disk = Disk::new();
    for title in ["Mars", "Moon", "Sun"] {
        disk.folder(format!("games/{title}"), &titled(title));
    }
    library(&disk).succeeds();
    let first = snapshot(disk.path(""));
    disk.agi("library ./games/../games/ --out ra/").succeeds().prints("0 games added, 3 there already");
    assert_eq!(snapshot(disk.path("")), first);

    let mut edited = playlist(&disk);
    edited["sort_mode"] = json!(2);
    edited["items"][0]["label"] = json!("Barsoom");
    edited["items"][1]["core_path"] = json!("/my/core.so");
    edited["items"][2] = json!({ "path": "/my/own.zip", "label": "Venus" });
    disk.file(PLAYLIST, format!("\u{FEFF}{edited}\r\n"));
    disk.file(format!("{THUMBNAILS}/Named_Titles/Mars.png"), "my own");
    disk.file(format!("{THUMBNAILS}/Named_Snaps/Moon.png"), "my own");
    let as_edited = disk.read(PLAYLIST);
    library(&disk).succeeds().prints("1 that you removed");
    assert_eq!(disk.read(PLAYLIST), as_edited);
    assert_eq!(disk.read(format!("{THUMBNAILS}/Named_Titles/Barsoom.png")), b"my own");
    assert_eq!(disk.read(format!("{THUMBNAILS}/Named_Snaps/Moon.png")), b"my own");

    disk.folder("games/Another", &game("", "Moon v2"));
    disk.folder("games/Last", &titled("Venus"));
    library(&disk).succeeds().prints("2 games added");
    assert_eq!(listed(&disk, "label"), ["Barsoom", "Moon", "Moon (Another)", "Venus", "Venus (Last)"]);
    let mut without_new = playlist(&disk);
    without_new["items"]
        .as_array_mut()
        .unwrap()
        .retain(|item| !item["label"].as_str().unwrap().ends_with(')'));
    assert_eq!(without_new, edited);
}

#[test]
fn a_game_that_moves_keeps_the_name_of_its_saves() {
    let disk = Disk::new();
    disk.folder("games/moon", &titled("Moon"));
    disk.file("games/sun.zip", zip(&titled("Sun")));
    library(&disk).succeeds();
    fs::rename(disk.path("games/moon"), disk.path("games/luna")).unwrap();
    fs::rename(disk.path("games/sun.zip"), disk.path("games/sol.zip")).unwrap();
    library(&disk).succeeds().prints("moved Moon luna");
    assert_eq!(contents(&disk), ["Moon.agi", "sun.agi"]);
    let hashes: Vec<_> = listed(&disk, "path").into_iter().map(hash_of).collect();
    assert_eq!(hashes, ["games/luna", "games/sol.zip"].map(|game| hash_of(disk.path(game))));

    let before = disk.read(PLAYLIST);
    fs::remove_file(disk.path("ra/agi-library/library.json")).unwrap();
    library(&disk).succeeds().prints("0 games added");
    assert_eq!(disk.read(PLAYLIST), before);
}

#[test]
fn nothing_is_written_in_the_collection_or_over_a_playlist_that_cannot_be_read() {
    let disk = Disk::new();
    disk.folder("games/moon", &titled("Moon"));
    disk.file(PLAYLIST, "{ \"items\": [ cut short");
    disk.file("inside/retroarch.cfg", "thumbnails_directory = \":/../games\"");
    disk.file("empty/notes.txt", "");
    let before = snapshot(disk.path(""));
    library(&disk).fails(3, "AGI.lpl: it is not JSON");
    for out in ["games", "games/new/ra", "new/../games/ra", "inside"] {
        disk.agi(&format!("library games --out {out}")).fails(2, "where nothing is written");
    }
    disk.agi("library nowhere --out new").fails(3, "nowhere");
    disk.agi("library empty --out new").fails(3, "no AGI game was found");
    assert_eq!(snapshot(disk.path("")), before);
}

/// A save RAM in which each game has saved in its first slot.
fn saved(disk: &Disk, games: &[&str], description: &str) -> Vec<u8> {
    use agi_libretro::script::Script;
    use agi_libretro::{Machine, Settings};

    let keys: String = description.chars().map(|letter| format!("key {letter}\n")).collect();
    let script = format!("type save\nwait 9\nkey enter\nwait 9\n{keys}key enter\nwait 9");
    let mut ram = SaveRam::new(Vec::new()).unwrap().bytes().to_vec();
    for game in games {
        let mut machine = Machine::new(Game::open(disk.path(game)).unwrap(), &Settings::default());
        machine.save_ram().copy_from_slice(&ram);
        Script::parse(script.as_bytes()).unwrap().play(&mut machine, |_, _| {}).unwrap();
        ram = machine.save_ram().to_vec();
    }
    ram
}

/// As RetroArch compresses it, in one chunk.
fn compressed(ram: &[u8]) -> Vec<u8> {
    let stream = miniz_oxide::deflate::compress_to_vec_zlib(ram, 1);
    let size = ram.len() as u32;
    let lengths = [size, size, 0, stream.len() as u32].map(u32::to_le_bytes).concat();
    [&b"#RZIPv\x01#"[..], &lengths, &stream].concat()
}

/// Each save's game and description.
fn saves_in(disk: &Disk, file: &str) -> Vec<(u32, String)> {
    let saves = SaveRam::new(disk.read(file)).unwrap().saves();
    saves.iter().map(|save| (save.game, save.description(None))).collect()
}

#[test]
fn each_game_gets_its_own_saves_once_and_the_old_file_stays() {
    let disk = Disk::new();
    let moon = hash_of(disk.folder("games/moon", &game("MOON", "Moon")));
    let sun = hash_of(disk.folder("games/sun", &game("SUN", "Sun")));
    disk.folder("games/unplayed", &game("MARS", "Mars"));
    let shared = saved(&disk, &["games/moon", "games/sun"], "old");
    disk.file("ra/saves/WORDS.srm", &shared);
    disk.file("ra/saves/Sun.srm", saved(&disk, &["games/sun"], "new"));
    disk.file("ra/saves/VOL.srm", "damaged");
    let ran = library(&disk).fails(0, "VOL.srm").fails(0, "Sun.srm has another save there: slot 1");
    ran.prints("added Moon moon 1 save copied");
    assert_eq!(saves_in(&disk, "ra/saves/Moon.srm"), [(moon, "old".into())]);
    assert_eq!(saves_in(&disk, "ra/saves/Sun.srm")[0], (sun, "new".into()));
    assert_eq!(disk.read("ra/saves/WORDS.srm"), shared);

    fs::remove_file(disk.path("ra/saves/Moon.srm")).unwrap();
    library(&disk).succeeds();
    assert_eq!(disk.list("ra/saves"), ["Sun.srm", "VOL.srm", "WORDS.srm"]);
}

#[test]
fn a_save_in_doubt_is_copied_only_if_its_own_game_is_not_at_hand() {
    let disk = Disk::new();
    let [moon, sun, gone] = ["games/moon", "games/sun", "gone"].map(|path| {
        let title = path.trim_start_matches("games/");
        hash_of(disk.folder(path, &titled(title)))
    });
    disk.file("ra/saves/WORDS.srm", saved(&disk, &["games/moon", "games/sun", "gone"], "old"));
    library(&disk).succeeds();
    for (file, own) in [("ra/saves/Moon.srm", moon), ("ra/saves/Sun.srm", sun)] {
        let games: BTreeSet<_> = saves_in(&disk, file).into_iter().map(|(game, _)| game).collect();
        assert_eq!(games, BTreeSet::from([own, gone]));
    }
}

#[test]
fn saves_go_where_retroarchs_settings_will_look_for_them() {
    let by_content = "savefile_directory = \":\\mine\"\r\nsort_savefiles_by_content_enable = \"true\"";
    for (settings, old, new) in [
        ("", "ra/saves/AGI/words.srm", "ra/saves/AGI/Moon.srm"),
        ("sort_savefiles_enable = \"true\"", "ra/saves/.srm", "ra/saves/AGI/Moon.srm"),
        (by_content, "ra/mine/moon/WORDS.srm", "ra/mine/agi-library/Moon.srm"),
        ("savefiles_in_content_dir = true", "games/moon/WORDS.srm", "ra/agi-library/Moon.srm"),
        ("savefile_directory = \"/of/another/machine\"", "ra/saves/VOL.srm", "ra/saves/Moon.srm"),
    ] {
        let disk = Disk::new();
        let moon = hash_of(disk.folder("games/moon", &titled("Moon")));
        disk.file("ra/retroarch.cfg", settings);
        disk.file(old, compressed(&saved(&disk, &["games/moon"], "old")));
        library(&disk).succeeds();
        assert_eq!(saves_in(&disk, new), [(moon, "old".into())], "{settings}");
    }
}
