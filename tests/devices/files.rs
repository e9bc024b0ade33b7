//! Content that only the frontend's virtual file system can open, as on Android.

use std::path::Path;

use crate::common::{ENTER, F7, envelope_range};
use crate::disk::{Disk, Files, files, renamed, seven_zip, zip};
use crate::frontend::parlour::*;
use crate::frontend::vfs::{self, TREE};
use crate::frontend::*;

fn android(disk: &Disk) -> Core {
    vfs::mount(&disk.path(""));
    Core::with(|host| {
        host.vfs_version = 3;
        host.system_folder = c_path(&Path::new(TREE).join("system"));
    })
}

fn load(core: &Core, name: &str) -> bool {
    let loaded = core.load(&Path::new(TREE).join(name));
    assert_eq!(vfs::OPEN_HANDLES.get(), 0, "{name} was left open");
    loaded
}

fn refusal(core: &Core, name: &str) -> String {
    assert!(!load(core, name), "{name}");
    core.host().messages.pop().unwrap()
}

#[test]
fn every_kind_of_content_plays_as_it_does_from_the_disk() {
    let disk = Disk::new();
    let parlour = files(game());
    disk.folder("games/Quest", &renamed(&parlour, str::to_lowercase));
    disk.folder("deep/down/here", &parlour);
    disk.file("a #1.zip", zip(&parlour));
    disk.file("game.7z", seven_zip(&parlour, true));
    disk.file("games/quest.scummvm", "");
    disk.file("launchers/near.agi", "../game.7z");
    disk.file("launchers/far.agi", format!("{TREE}/games/Quest"));
    let expected = Core::parlour().state(PLAYER);
    let archives = ["a #1.zip", "a #1.zip#WORDS.TOK", "game.7z"];
    let folders = ["games/Quest", "games/Quest/", "games/Quest/words.tok", "games/Quest/VOL.0", "deep"];
    let pointers = ["games/quest.scummvm", "launchers/near.agi", "launchers/far.agi"];
    for name in [&archives[..], &folders, &pointers].concat() {
        let core = android(&disk);
        assert!(load(&core, name), "{:?}", core.host().messages);
        assert!(core.run(6).state(PLAYER) == expected, "{name}");
    }
}

#[test]
fn the_font_and_dos_saves_come_the_same_way() {
    let state = Core::parlour().poke(SCORE, 42).state(PLAYER);
    let save = &state[envelope_range(&state)];
    let disk = Disk::new();
    let parlour = files(game());
    disk.file("system/agi/font.bin", [0; 2048]);
    disk.file("zips/game.zip", zip(&parlour));
    disk.folder("folder", &parlour);
    for folder in ["zips", "folder"] {
        disk.folder(folder, &Files::from([("PARLORSG.1".into(), save.to_vec())]));
    }
    for name in ["zips/game.zip", "folder"] {
        let core = android(&disk);
        assert!(load(&core, name));
        let status_line = core.run(6).host().pixels[..8 * 320].to_vec();
        assert!(status_line.iter().all(|&pixel| pixel == 0xFFFF), "the blank font is not in use");
        assert_eq!(core.tap(F7).tap(ENTER).run(6).peek(SCORE), 42, "{name}");
    }
}

#[test]
fn what_cannot_be_read_is_named_with_its_cause() {
    let disk = Disk::new();
    disk.file("empty.zip", "");
    disk.file("game.zip", zip(&files(game())));
    disk.folder("folder", &files(game()));
    let core = android(&disk);
    assert_eq!(refusal(&core, "absent.zip"), "saf://tree/absent.zip: there is no such file or folder");
    assert!(refusal(&core, "empty.zip").contains("the file is empty"));
    vfs::READS_FAIL.set(true);
    for name in ["game.zip", "folder"] {
        assert!(refusal(&core, name).contains("the frontend could not read it"), "{name}");
    }
}

#[cfg(unix)]
#[test]
fn a_pipe_is_not_waited_for() {
    let disk = Disk::new();
    let folder = disk.folder("folder", &files(game()));
    for pipe in [disk.path("pipe.zip"), folder.join("PAL.100")] {
        assert!(std::process::Command::new("mkfifo").arg(pipe).status().unwrap().success());
    }
    let core = android(&disk);
    assert!(refusal(&core, "pipe.zip").contains("empty"));
    assert!(load(&core, "folder"));
}

#[test]
fn a_file_system_that_cannot_list_folders_is_passed_over_for_the_disk() {
    assert_eq!(Core::with(|host| host.vfs_version = 2).playing(game()).peek(ROOM), 1);
}

#[test]
fn a_later_refusal_does_not_take_the_file_system_away() {
    let disk = Disk::new();
    disk.folder("folder", &files(game()));
    let core = android(&disk);
    core.host().vfs_version = 0;
    core.connect();
    assert!(load(&core, "folder"));
}
