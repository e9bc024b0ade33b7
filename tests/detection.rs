//! Choosing a game's interpreter version and extensions from its own files.

mod common;

use std::collections::{BTreeSet, HashMap};

use agi_libretro::Game;
use agi_libretro::author::GameBuilder;
use agi_libretro::inspect::{self, Report};
use common::{build, corpus, corpus_game};

fn game(logic: &str) -> GameBuilder {
    GameBuilder::new().items("?; Key").logic(0, logic)
}

fn with_id(id: &str) -> GameBuilder {
    game(&format!("set.game.id(\"{id}\");"))
}

fn overlay(build: &str) -> Vec<u8> {
    [&b"\x90\xFFVersion \0Adventure Game Interpreter\n      Version "[..], build.as_bytes(), b"\0\x31\x32"]
        .concat()
}

#[track_caller]
fn assert_chooses(builder: GameBuilder, version: &str, reason: &str) {
    let game = build(builder);
    let found = Report::of(&game).version_reason;
    assert!(
        game.version().name() == version && found.contains(reason),
        "{}, because {found}",
        game.version().name()
    );
}

#[test]
fn the_overlay_gives_the_family_of_any_build() {
    let own = agi_libretro::Version::ALL.map(|version| (version.name(), version.name()));
    for (build, version) in own.into_iter().chain([("2.425", "2.440"), ("3.002.107", "3.002.102")]) {
        assert_chooses(
            with_id("KQ3").file("agidata.ovl", overlay(build)),
            version,
            &format!("AGIDATA.OVL says {build}"),
        );
    }
}

#[test]
fn a_project_file_gives_the_version_however_it_was_saved() {
    let text = "# Made by an editor\n[Other]\n   Interpreter = 2.089\n[General]\n   GameID = X\n   Interpreter = 2.440\n";
    let wide = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let narrow = [
        text.into(),
        text.replace('\n', "\r\n"),
        text.to_uppercase(),
        text.replace("2.440", "\"2.440\" # old"),
        "\u{FEFF}[General]\nInterpreter=2.440".into(),
    ];
    for file in narrow.map(String::into_bytes).into_iter().chain([wide]) {
        assert_chooses(with_id("KQ3").file("My game.wag", file), "2.440", "MY GAME.WAG says 2.440");
    }
}

#[test]
fn a_project_file_may_spell_the_version_as_a_number() {
    for (spelling, version) in [
        ("3.002086", "3.002.086"),
        ("\"3.002107\"", "3.002.102"),
        ("3,002098", "3.002.102"),
        ("3.002.086", "3.002.086"),
        ("'2,936'", "2.936"),
        ("2.44", "2.440"),
    ] {
        let project = format!("[ general ] ; its own\r\n   Interpreter = {spelling}\r\n");
        assert_chooses(game("").v3("XX").file("game.wag", project), version, "GAME.WAG says");
    }
    let records = b"\x81\0\0\x05\0Quest\x84\0\0\x05\x002.440WINAGI v1.0     ";
    assert_chooses(game("").file("game.wag", records), "2.440", "GAME.WAG says 2.440");
}

#[test]
fn the_overlay_wins_over_a_project_file_unless_it_names_no_version() {
    let project = game("").file("game.wag", "[General]\n   Interpreter = 2.936\n");
    assert_chooses(project.clone().file("AGIDATA.OVL", overlay("2.411")), "2.411", "AGIDATA.OVL");
    assert_chooses(project.file("AGIDATA.OVL", overlay("x")), "2.936", "GAME.WAG");
}

#[test]
fn with_nothing_else_the_container_decides() {
    assert_chooses(game(""), "2.917", "most version 2 games");
    assert_chooses(game("").v3("XX"), "3.002.149", "combined directory");
    assert_chooses(
        game("").file("game.wag", "[General]\nInterpreter = soon"),
        "2.917",
        "most version 2 games",
    );
}

#[test]
fn a_version_3_prefix_names_sierras_game() {
    for (prefix, version) in [
        ("KQ4", "3.002.086"),
        ("DM", "3.002.102"),
        ("BC", "3.002.102"),
        ("MH", "3.002.102"),
        ("MH2", "3.002.149"),
        ("GR", "3.002.149"),
    ] {
        assert_chooses(game("").v3(prefix), version, &format!("prefix is {prefix}"));
    }
    assert_chooses(with_id("KQ4").v3("DM"), "3.002.102", "prefix is DM");
}

#[test]
fn the_id_names_sierras_game_within_its_container() {
    for (id, version) in [
        ("KQ2", "2.440"),
        ("KQ3", "2.936"),
        ("SQ2", "2.936"),
        ("LLLLL", "2.440"),
        ("PQ", "2.917"),
        ("BC", "2.440"),
    ] {
        assert_chooses(with_id(id), version, &format!("ID is {id}"));
    }
    assert_chooses(with_id("BC").v3("XX"), "3.002.102", "ID is BC");
}

#[test]
fn a_plain_object_means_an_early_version_unless_later_commands_are_used() {
    assert_chooses(with_id("KQ3").plain_object(), "2.272", "OBJECT is not encrypted");
    assert_chooses(game("close.window();").plain_object(), "2.917", "most version 2 games");
    assert_chooses(
        game("if (f40) { #bytes 0x86\n } v40 = 200;").plain_object(),
        "2.089",
        "quit has no operand",
    );
    let packed_loop = [1, 1, 1, 0, 0, 7, 0, 0xC1, 3, 0, 1, 1, 0, 0x11, 0];
    assert_chooses(game("").view_bytes(0, packed_loop).plain_object(), "2.230", "loop headers");
}

#[test]
fn an_extension_is_found_only_where_the_game_uses_it() {
    let raw = [7; 160 * 168];
    let cases = [
        (game("push.script(); if (v27 == 1) { v40 = v28; }"), "AGI Mouse"),
        (game("push.script(); pop.script(); v28 = 3;"), ""),
        (game("v27 = v28; v29++;"), ""),
        (game("shake.screen(101);"), "AGIPAL"),
        (game("shake.screen(2);").file("PAL.101", [0; 192]), ""),
        (game("set.simple(s1);").picture_bytes(1, raw), "AGI256"),
        (game("set.simple(s1);").picture_bytes(1, [0xFF]), ""),
        (game("").picture_bytes(1, raw), ""),
        (game("").view_bytes(0, [0x0F, 0xF0, 0, 0, 0]), "AGI256-2"),
    ];
    for (place, (builder, extension)) in cases.into_iter().enumerate() {
        assert_eq!(Report::of(&build(builder)).extensions.concat(), extension, "case {place}");
    }
}

/// A view of one loop with a header byte, or of two that share it.
fn view(loops: u8, header: u8, control: u8) -> [u8; 17] {
    [1, 1, loops, 0, 0, 9, 0, 9, 0, header, 3, 0, 1, 1, control, 0x11, 0]
}

#[test]
fn a_damaged_view_decides_nothing() {
    let sound = || game("").plain_object().view_bytes(0, view(1, 1, 0)).view_bytes(1, view(1, 1, 0));
    let mirroring = sound().view_bytes(2, view(2, 1, 0x80));
    for (game, damaged) in [
        (sound(), &[1, 1, 1, 0, 0, 7, 0, 0xF0, 0x3B, 0x12, 0xF7][..]),
        (game("").plain_object(), &[1, 1, 1, 0, 0, 7, 0, 0xC3, 0x3B, 0x12, 0xF7]),
        (sound(), &view(1, 0xC1, 0)),
        (mirroring, &view(2, 0xC1, 0x80)),
        (sound(), &[0x0F, 0xF0, 1, 0, 0, 7, 0, 9, 9]),
    ] {
        let game = build(game.view_bytes(9, damaged));
        assert_eq!(
            (game.version().name(), Report::of(&game).extensions),
            ("2.272", Vec::new()),
            "{damaged:X?}"
        );
    }
    assert_chooses(sound().view_bytes(9, view(2, 0xC1, 0)), "2.230", "loop headers");
    assert_chooses(game("close.window();").plain_object().view_bytes(9, view(2, 0xC1, 0)), "2.917", "most");
}

#[test]
fn a_damaged_logic_speaks_only_if_another_leads_to_it() {
    let damaged = |code: &str| format!("{code} #bytes 0xEE\n");
    let found = |game: GameBuilder| {
        let game = build(game);
        format!("{} {}", game.version().name(), Report::of(&game).extensions.concat())
    };
    for (is_plain, logic, unused, used) in [
        (true, damaged("close.window();"), "2.272 ", "2.917 "),
        (true, "if (f40) { #bytes 0x86\n } v40 = 200;".into(), "2.272 ", "2.089 "),
        (false, damaged("set.game.id(\"KQ3\");"), "2.917 ", "2.936 "),
        (false, damaged("push.script(); v27 = 0;"), "2.917 ", "2.917 AGI Mouse"),
        (false, damaged("shake.screen(101);"), "2.917 ", "2.917 AGIPAL"),
    ] {
        for (start, wanted) in [("", unused), ("call(9);", used), ("v40 = 9; new.room.v(v40);", used)] {
            let game = game(start).logic(9, &logic);
            assert_eq!(found(if is_plain { game.plain_object() } else { game }), wanted, "{start} {logic}");
        }
    }
}

#[test]
fn a_damaged_logic_chooses_neither_the_key_nor_the_code_page() {
    let junk = |filling: &[u8]| {
        let table = (0..=200u16).flat_map(|number| (403 + number).to_le_bytes());
        [1, 0, 0xEE, 200]
            .into_iter()
            .chain(table)
            .chain(filling.iter().copied().cycle().take(900))
            .collect::<Vec<_>>()
    };
    let cyrillic: Vec<_> = b"Avis Durgan".iter().map(|key| key ^ 0xA5).collect();
    for filling in [&[0][..], &cyrillic] {
        let report = Report::of(&build(with_id("KQ3").logic_bytes(9, junk(filling))));
        assert_eq!((report.id.as_str(), report.code_page), ("KQ3", 437));
    }
}

#[test]
fn a_picture_of_agi256s_size_does_not_take_an_automatic_save_away() {
    let game = game(r#"set.string(s1, "Alice"); set.simple(s1);"#).picture_bytes(9, [7; 160 * 168]);
    assert_eq!(Report::of(&build(game)).extensions, [""; 0]);
}

/// Every real game, with its row of the corpus's index by column.
fn indexed_games() -> Vec<(HashMap<String, String>, Game)> {
    let Some(corpus) = corpus() else { return Vec::new() };
    let index = std::fs::read_to_string(corpus.join("games/index.tsv")).unwrap();
    let mut rows = index.lines().map(|line| line.split('\t').map(String::from));
    let columns = rows.next().unwrap();
    let rows = rows.map(|row| columns.clone().zip(row).collect::<HashMap<_, _>>());
    rows.map(|row| (row.clone(), corpus_game(&row["id"]).unwrap())).collect()
}

#[test]
fn real_games_have_just_the_extensions_that_the_index_lists() {
    for (row, game) in indexed_games() {
        let notes = row["extensions"].split("; ").map(|note| note.split(" (").next().unwrap());
        let mut listed: BTreeSet<_> = notes.filter(|note| note.starts_with("AGI")).collect();
        // The second patch includes the first, and the one game that has it uses both.
        if listed.contains("AGI256-2") {
            listed.insert("AGI256");
        }
        let report = Report::of(&game);
        assert_eq!(BTreeSet::from_iter(report.extensions), listed, "{}", row["id"]);
        assert_eq!(report.code_page == 866, row["extensions"].contains("CP866"), "{}", row["id"]);
    }
}

#[test]
fn real_games_without_their_overlays_get_a_version_of_their_own_era() {
    // Nothing in a game's data tells 2.440 from 2.917 or 2.936, which run the same commands.
    let era =
        |version: &str| if ("2.411".."3").contains(&version) { "late 2".into() } else { version.to_owned() };
    for (row, game) in indexed_games() {
        let listed = row["interpreter"].split(' ').next().unwrap();
        assert_eq!(era(game.version().name()), era(listed), "{}", row["id"]);
    }
}

#[test]
fn every_real_dictionary_decodes_whole() {
    for (row, game) in indexed_games() {
        let problems = Report::of(&game).problems;
        assert!(!problems.iter().any(|problem| problem.contains("WORDS.TOK")), "{}: {problems:?}", row["id"]);
        if row["oddities"].contains("first=51") {
            // Read from offset 52, as the index's count was, the words under A are garbled.
            assert!(inspect::words(&game).any(|word| word == ("anyword".into(), 1)), "{}", row["id"]);
            continue;
        }
        let listed =
            row["oddities"].split("; ").find_map(|note| note.strip_suffix(" words not starting a-z"));
        let found = inspect::words(&game)
            .filter(|(word, _)| !word.starts_with(|first: char| first.is_ascii_lowercase()));
        let found: Vec<_> = found.collect();
        assert_eq!(found.len(), listed.map_or(0, |count| count.parse().unwrap()), "{}: {found:?}", row["id"]);
    }
}
