//! What cannot be played is named, with what it is and what to do.

use agi_libretro::Game;

use crate::disk::{DEFLATED, Disk, ENCRYPTED, Files, STORED, Zip, files, renamed, sample, zip};
use crate::{assert_refused, clean};

#[track_caller]
fn assert_refused_as_folder_and_zip(files: &Files, what: &str, advice: &str) {
    let disk = Disk::new();
    assert_refused(disk.folder("game", files), what, advice);
    assert_refused(disk.file("game.zip", zip(files)), what, advice);
}

fn blank(names: &[&str], size: usize) -> Files {
    names.iter().map(|&name| (name.into(), vec![0; size])).collect()
}

#[test]
fn two_games_are_both_named() {
    let in_folders = ["KQ1", "KQ2"].map(|folder| renamed(&clean(), |name| format!("{folder}/{name}")));
    assert_refused_as_folder_and_zip(
        &in_folders.into_iter().flatten().collect(),
        "more than one game (KQ1, KQ2)",
        "one of them",
    );
    let together = ["AA", "BB"].map(|prefix| files(sample().v3(prefix)));
    assert_refused_as_folder_and_zip(
        &together.into_iter().flatten().collect(),
        "(AADIR, BBDIR)",
        "one of them",
    );
}

#[test]
fn several_zips_are_named() {
    let zips = ["a.zip", "b.zip"].map(|name| (name.into(), zip(&clean())));
    assert_refused_as_folder_and_zip(&zips.into(), "holds zips (A.ZIP, B.ZIP)", "Open one of them");
}

#[test]
fn an_sci_game_is_sent_to_its_own_core() {
    let sci = blank(&["resource.map", "resource.001", "sierra.exe"], 100);
    assert_refused_as_folder_and_zip(&sci, "an SCI game", "the SCI core");
    let disk = Disk::new();
    assert_refused(disk.folder("sci", &sci).join("sierra.exe"), "an SCI game", "the SCI core");
}

#[test]
fn a_disk_image_is_known_by_its_name_or_its_size() {
    let disk = Disk::new();
    for (name, size) in [("KQ1.IMG", 1000), ("SIDE1.WOZ", 1000), ("SQ.ADF", 901_120), ("DISK1.360", 368_640)]
    {
        assert_refused_as_folder_and_zip(
            &blank(&[name], size),
            &format!("{name} is a disk image"),
            "Copy the game's files",
        );
        assert_refused(disk.file(name, vec![0; size]), "is a disk image", "Copy the game's files");
    }
}

#[test]
fn other_archives_are_known_by_their_first_bytes_or_their_names() {
    let disk = Disk::new();
    let rar = b"Rar!\x1A\x07\0\0";
    for (name, start, format) in [("b.zip", rar, "rar"), ("c.rar", rar, "rar"), ("d.lha", b"..-lh5-.", "lha")]
    {
        assert_refused(disk.file(name, start), &format!("an archive in {format} format"), "Unpack it");
    }
    assert_refused_as_folder_and_zip(
        &blank(&["game.rar"], 10),
        "GAME.RAR is an archive in rar format",
        "Unpack it",
    );
}

#[test]
fn an_encrypted_zip_and_an_unknown_method_are_told_apart() {
    let disk = Disk::new();
    let packed = |method, flags| disk.file("game.zip", Zip::new(method, flags).add_all(&clean()).finish());
    assert_refused(packed(DEFLATED, ENCRYPTED), "is encrypted", "with its password");
    assert_refused(packed(99, ENCRYPTED), "is encrypted", "with its password");
    assert_refused(packed(6, 0), "zip method 6", "Unpack the zip");
}

#[test]
fn a_zip_that_is_cut_short_anywhere_is_damaged() {
    let disk = Disk::new();
    let whole = zip(&clean());
    for length in [1, 30, whole.len() / 2, whole.len() - 30, whole.len() - 3] {
        assert_refused(disk.file("game.zip", &whole[..length]), "damaged or incomplete", "fresh copy");
    }
    assert_refused(disk.file("game.zip", ""), "the file is empty", "fresh copy");
    assert_refused(disk.file("game.zip", "<html>Not found</html>"), "damaged or incomplete", "fresh copy");
}

#[test]
fn a_needed_file_that_fails_its_checksum_is_named() {
    let disk = Disk::new();
    for name in ["LOGDIR", "OBJECT", "VOL.0"] {
        let mut zip = Zip::new(STORED, 0).add_all(&clean()).finish();
        let at = zip.windows(name.len()).position(|found| found == name.as_bytes()).unwrap();
        zip[at + name.len()] ^= 1;
        let path = disk.file("game.zip", zip);
        assert_refused(&path, name, "fails the zip's checksum. Get a fresh copy");
    }
}

#[test]
fn a_missing_file_is_named() {
    let cases = ["LOGDIR", "PICDIR", "VIEWDIR", "OBJECT", "WORDS.TOK", "VOL.0"].map(|name| (sample(), name));
    for (game, name) in cases.into_iter().chain(["GRDIR", "GRVOL.0"].map(|name| (sample().v3("GR"), name))) {
        let mut files = files(game);
        files.remove(name);
        let what = if name.contains("VOL") {
            format!("{name}, which is missing")
        } else {
            format!("{name} is missing")
        };
        assert_refused_as_folder_and_zip(&files, &what, "all of");
    }
}

#[test]
fn a_damaged_file_is_named() {
    let cases = [
        (sample().file("OBJECT", [0xEE; 50]), "OBJECT is damaged"),
        (sample().v3("GR").file("GRDIR", [8, 0]), "GRDIR is damaged"),
        (sample().file("VOL.0", [0; 5000]), "logic 0 in VOL.0 is damaged"),
        (sample().logic_bytes(0, [200, 0, 0]), "logic 0 in VOL.0 is damaged"),
        (sample().file("LOGDIR", []), "logic 0 is not in this game"),
    ];
    for (game, what) in cases {
        assert_refused_as_folder_and_zip(&files(game), what, "fresh copy");
    }
}

#[test]
fn something_that_is_no_game_says_what_a_game_has() {
    assert_refused_as_folder_and_zip(&blank(&["notes.txt"], 10), "no AGI game", "LOGDIR");
    let disk = Disk::new();
    assert_refused(disk.file("none.zip", zip(&Files::new())), "no AGI game", "LOGDIR");
    // The zips beside a file are not what was chosen.
    disk.file("other.zip", zip(&clean()));
    assert_refused(disk.file("empty.agi", ""), "no AGI game", "LOGDIR");
}

#[test]
fn a_path_that_leads_nowhere_is_refused_even_in_a_games_folder() {
    let disk = Disk::new();
    disk.folder("game", &clean());
    for path in ["typo.zip", "typo.zip#VOL.0", "no/such/folder", "game/typo", "game/VOL.0/more"] {
        assert_refused(disk.path(path), "no such file or folder", "");
    }
}

#[test]
#[cfg(unix)]
fn a_pipe_is_never_waited_for_and_a_circle_of_links_ends() {
    let disk = Disk::new();
    let mut files = clean();
    files.remove("OBJECT");
    disk.folder("game", &files);
    let pipes = ["pipe.zip", "game/OBJECT"].map(|name| disk.path(name));
    assert!(std::process::Command::new("mkfifo").args(pipes).status().unwrap().success());
    assert_refused(disk.path("pipe.zip"), "a pipe or a device", "Save the game as a file");
    assert_refused(disk.path("game"), "OBJECT is missing", "Copy all");
    std::os::unix::fs::symlink("knot.zip", disk.path("knot.zip")).unwrap();
    assert_refused(disk.path("knot.zip"), "cannot be read", "link");
}

#[test]
fn a_message_holds_no_control_characters_from_names() {
    let two = ["\x1B[2J/", "\u{9B}1m\n/"].map(|folder| renamed(&clean(), |name| format!("{folder}{name}")));
    let errors =
        [Game::from_zip(zip(&two.into_iter().flatten().collect())).err(), Game::open("\x1B]0;\x07").err()];
    for message in errors.map(|error| error.unwrap().to_string()) {
        assert!(!message.contains(char::is_control), "{message:?}");
    }
}

#[test]
#[cfg(all(unix, feature = "cli"))]
fn a_file_that_may_not_be_read_is_named() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    const NOBODY: u32 = 65_534;

    let disk = Disk::new();
    disk.folder("a", &clean());
    disk.folder("b", &clean());
    disk.file("c.zip", zip(&clean()));
    // Copied by another process, since a program that this one has had open for writing may not run.
    disk.run(std::process::Command::new("cp").args([crate::disk::command::AGI, "agi"])).succeeds();
    disk.run(std::process::Command::new("chmod").args(["-R", "a+rX", "."])).succeeds();
    let cases = [
        ("a", "a/OBJECT", "OBJECT cannot be read"),
        ("b", "b/VOL.0", "VOL.0, which you have no permission"),
        ("c.zip", "c.zip", "c.zip: cannot be read"),
    ];
    for (game, file, message) in cases {
        fs::set_permissions(disk.path(file), Permissions::from_mode(0o000)).unwrap();
        let mut command = std::process::Command::new(disk.path("agi"));
        // Root may read anything.
        if disk.path("").metadata().unwrap().uid() == 0 {
            command.uid(NOBODY);
        }
        disk.run(command.args(["info", game])).fails(3, message);
    }
}
