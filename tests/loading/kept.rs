//! One game, kept in the ways that people keep games.

use agi_libretro::Game;

use crate::disk::{DATA_DESCRIPTOR, DEFLATED, Disk, Files, STORED, Zip, files, renamed, sample, zip};
use crate::{another, assert_opens_as_clean, clean, inside, load, play};

#[track_caller]
fn assert_clean_as_folder_and_zip(files: &Files) {
    let disk = Disk::new();
    assert_opens_as_clean(disk.folder("game", files));
    assert_opens_as_clean(disk.file("game.zip", zip(files)));
}

#[test]
fn a_game_opens_from_any_file_in_its_folder() {
    let disk = Disk::new();
    let mut files = clean();
    files.extend(["start.agi", "SIERRA.COM", "readme.txt"].map(|name| (name.into(), Vec::new())));
    let folder = disk.folder("game", &files);
    for name in files.keys() {
        assert_opens_as_clean(folder.join(name));
    }
    assert_opens_as_clean(folder.join("words.tok"));
}

#[test]
fn a_scummvm_file_opens_the_folder_that_it_lies_in_or_is_named_for_or_names() {
    let disk = Disk::new();
    disk.folder("Quest", &clean());
    disk.folder("Other", &another());
    for (name, text) in
        [("Quest/a.scummvm", "other"), ("quest.scummvm", ""), ("b.SCUMMVM", "\u{FEFF}agi:quest\r\n")]
    {
        assert_opens_as_clean(disk.file(name, text));
    }
    crate::assert_refused(disk.file("c.scummvm", "../Quest"), "no AGI game", "");
}

#[test]
fn a_game_opens_from_a_subfolder() {
    assert_clean_as_folder_and_zip(&inside("Sierra/Quest 1.0/", &clean()));
}

#[test]
fn names_may_be_in_any_letter_case() {
    assert_clean_as_folder_and_zip(&renamed(&clean(), str::to_lowercase));
    assert_clean_as_folder_and_zip(&renamed(&clean(), |name| {
        format!("{}{}", &name[..1], name[1..].to_lowercase())
    }));
}

#[test]
fn names_from_a_cd_may_end_in_a_dot_and_a_version() {
    let dotted = renamed(&clean(), |name| if name.contains('.') { name.into() } else { format!("{name}.") });
    assert_clean_as_folder_and_zip(&dotted);
    assert_clean_as_folder_and_zip(&renamed(&dotted, |name| format!("{name};1")));
}

#[test]
fn stray_files_are_ignored() {
    let mut files = inside("Quest/", &clean());
    let forks = |folder: &str| {
        clean()
            .into_keys()
            .map(|name| (format!("{folder}{name}"), b"\0\x05\x16\x07".to_vec()))
            .collect::<Files>()
    };
    files.extend(["__MACOSX/Quest/._", "__MACOSX/Quest/", "Quest/._"].into_iter().flat_map(forks));
    let strays = [
        ".DS_Store",
        "Quest/Thumbs.db",
        "Quest/TMPDIR",
        "Quest/VOL.0.bak",
        "Quest/disk1.img",
        "Quest/manual.zip",
    ];
    files.extend(strays.map(|name| (name.into(), vec![7; 100])));
    assert_clean_as_folder_and_zip(&files);
}

#[test]
fn a_backup_inside_the_games_folder_is_not_a_second_game() {
    let mut files = inside("Quest/", &clean());
    files.extend(inside("Quest/backup/", &another()));
    assert_clean_as_folder_and_zip(&files);
}

#[test]
fn a_zips_names_may_have_backslashes_dots_and_folder_entries() {
    let disk = Disk::new();
    for folder in ["Games\\Quest\\", "./", "/Quest/", "../Quest/"] {
        let zip = Zip::new(STORED, 0).add(folder, b"").add_all(&inside(folder, &clean()));
        assert_opens_as_clean(disk.file("game.zip", zip.finish()));
    }
}

#[test]
fn entries_may_be_stored_or_deflated_and_have_data_descriptors() {
    let disk = Disk::new();
    for (method, flags) in
        [(STORED, 0), (DEFLATED, 0), (STORED, DATA_DESCRIPTOR), (DEFLATED, DATA_DESCRIPTOR)]
    {
        assert_opens_as_clean(disk.file("game.zip", Zip::new(method, flags).add_all(&clean()).finish()));
    }
}

#[test]
fn a_zip_opens_from_memory_and_under_any_name() {
    assert!(play(Game::from_zip(zip(&clean())).unwrap()) == play(load(clean())));
    let disk = Disk::new();
    for name in ["GAME.ZIP", "game.dosz", "game", "game.7z"] {
        assert_opens_as_clean(disk.file(name, zip(&clean())));
    }
}

#[test]
fn a_zip_may_have_data_before_and_after_it() {
    let disk = Disk::new();
    let wrapped = [&b"MZ"[..], &[0x90; 5000], &zip(&clean()), &[0x1A; 100]].concat();
    assert_opens_as_clean(disk.file("game.zip", &wrapped));
    assert_opens_as_clean(disk.file("GAME.EXE", &wrapped));
}

#[test]
fn a_lone_zip_inside_a_zip_or_a_folder_is_opened() {
    assert_clean_as_folder_and_zip(&Files::from([
        ("dl/game.zip".into(), zip(&clean())),
        ("readme.txt".into(), b"Hi".into()),
    ]));
}

#[test]
fn a_member_after_a_hash_chooses_among_games() {
    let disk = Disk::new();
    let mut two = inside("A/", &another());
    two.extend(inside("b #2/", &clean()));
    disk.file("two #1.zip", zip(&two));
    disk.file("one.zip", zip(&clean()));
    disk.file(
        "zips.zip",
        zip(&Files::from([("a.zip".into(), zip(&another())), ("b.zip".into(), zip(&clean()))])),
    );
    for path in ["one.zip#WORDS.TOK", "two #1.zip#b #2/WORDS.TOK", "two #1.zip#b #2", "zips.zip#b.zip"] {
        assert_opens_as_clean(disk.path(path));
    }
}

#[test]
fn a_path_may_have_accents_and_hashes() {
    let disk = Disk::new();
    assert_opens_as_clean(disk.file("Jeux d'été #1/Quête #2.zip", zip(&inside("Quête/", &clean()))));
    assert_opens_as_clean(disk.folder("game.zip#1", &clean()).join("VOL.0"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_path_need_not_be_utf_8() {
    use std::os::unix::ffi::OsStrExt;
    let disk = Disk::new();
    let name = std::ffi::OsStr::from_bytes;
    assert_opens_as_clean(disk.folder(name(b"qu\xEAte/\xFF"), &clean()).parent().unwrap());

    // Two names that differ only in such bytes are two folders.
    let add = |zip: Zip, folder: &[u8], files: Files| {
        files.iter().fold(zip, |zip, (name, bytes)| zip.add([folder, name.as_bytes()].concat(), bytes))
    };
    disk.file(
        name(b"\xE9.zip"),
        add(add(Zip::new(STORED, 0), b"\x82/", another()), b"\x83/", clean()).finish(),
    );
    assert_opens_as_clean(disk.path(name(b"\xE9.zip#\x83/VOL.0")));
}

#[test]
#[cfg(unix)]
fn links_are_followed_but_not_in_circles() {
    use std::os::unix::fs::symlink;
    let disk = Disk::new();
    disk.folder("shelf/game", &clean());
    for (target, link) in
        [(".", "shelf/again"), ("game", "shelf/latest"), ("knot", "shelf/game/knot"), ("shelf", "link")]
    {
        symlink(target, disk.path(link)).unwrap();
    }
    assert_opens_as_clean(disk.path("link"));
}

#[test]
fn volumes_and_directories_may_be_padded() {
    for (padding, size) in [(0, 360 * 1024), (0x1A, 3 << 20), (0xFF, 1 << 17)] {
        let mut files = clean();
        files.get_mut("VOL.0").unwrap().resize(size, padding);
        files.get_mut("LOGDIR").unwrap().resize(128, 0xFF);
        assert_clean_as_folder_and_zip(&files);
    }
}

#[test]
fn a_font_beside_the_game_is_used() {
    let white_pixels = |files: Files| {
        let mut player = crate::player(load(files));
        player.command("leave").run(3);
        (16..24)
            .flat_map(|y| (16..24).map(move |x| (x, y)))
            .filter(|&(x, y)| player.colour(x, y) == 15)
            .count()
    };
    assert_eq!(white_pixels(files(sample().file("agi-font-dos.bin", [0xFF; 2048]))), 64);
    assert_eq!(white_pixels(files(sample().file("agi-font-dos.bin", [0xFF; 100]))), white_pixels(clean()));
}

#[test]
fn an_extended_dictionary_is_used_with_or_without_the_ordinary_one() {
    let game = sample().words("2: get; 3: key; 4: leave; 5: save; 6: restore");
    for line_end in ["\n", "\r\n", "\r"] {
        let words = [&b"Unofficial extended format"[..], b"prendre\x002", b"cl\x82\x003", b""]
            .join(line_end.as_bytes());
        let mut files = files(game.clone().file("words.tok.extended", words));
        for _ in 0..2 {
            assert_eq!(crate::player(load(files.clone())).command("Prendre clé").run(3).var(3), 5);
            files.remove("WORDS.TOK");
        }
    }
}

#[test]
fn an_extended_dictionary_with_no_words_is_ignored() {
    let words = |files| agi_libretro::inspect::words(&load(files)).collect::<Vec<_>>();
    assert_eq!(words(files(sample().file("WORDS.TOK.EXTENDED", "Header\n"))), words(clean()));
}
