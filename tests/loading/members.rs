//! `game.zip#member` opens that member, or says why not. It never opens another game.

use crate::disk::{Disk, Files, zip};
use crate::{another, assert_opens_as_clean, assert_refused, clean, inside};

/// A zip in which the only loose AGI game is not the clean one.
fn mixed() -> Disk {
    let mut files = inside("other/", &another());
    files.extend([
        ("sci/RESOURCE.MAP".into(), vec![1; 60]),
        ("sci/SIERRA.EXE".into(), vec![1; 60]),
        ("Clean.zip".into(), zip(&inside("deep/", &clean()))),
        ("other/manual.zip".into(), zip(&Files::from([("page.txt".into(), vec![1])]))),
        ("cut.zip".into(), zip(&clean())[..90].into()),
        ("disk.img".into(), vec![0; 9]),
        ("docs/hints.txt".into(), vec![1]),
        ("readme.txt".into(), vec![1]),
    ]);
    let disk = Disk::new();
    disk.file("all.zip", zip(&files));
    disk
}

#[test]
fn an_inner_zip_opens_though_another_game_lies_beside_it() {
    let disk = mixed();
    assert_opens_as_clean(disk.path("all.zip#Clean.zip"));
    assert_opens_as_clean(disk.path("all.zip#CLEAN.ZIP"));
}

#[test]
fn a_member_that_is_no_agi_game_is_refused_for_what_it_is() {
    let disk = mixed();
    for (member, what) in [
        ("sci/RESOURCE.MAP", "an SCI game"),
        ("sci/SIERRA.EXE", "an SCI game"),
        ("sci", "an SCI game"),
        ("disk.img", "a disk image"),
        ("cut.zip", "damaged or incomplete"),
        ("other/manual.zip", "no AGI game"),
        ("docs", "no AGI game"),
        ("docs/hints.txt", "hints.txt belongs to no game"),
        ("readme.txt", "readme.txt belongs to no game"),
        ("gone/WORDS.TOK", "nothing named gone/WORDS.TOK"),
        ("other/VOL.9", "nothing named other/VOL.9"),
        ("oth", "nothing named oth"),
    ] {
        assert_refused(disk.path(format!("all.zip#{member}")), what, "");
    }
}

#[test]
fn where_there_is_one_game_a_member_need_not_spell_out_its_folder() {
    let disk = Disk::new();
    let mut files = inside("Games/Quest/", &clean());
    files.insert("quest.scummvm".into(), b"quest".into());
    disk.file("one.zip", zip(&files));
    disk.file("twice.zip", zip(&Files::from([("inner.zip".into(), zip(&clean()))])));
    for path in ["", "words.tok", "quest.scummvm", "games", "Games\\Quest\\", "./GAMES/QUEST/vol.0"] {
        assert_opens_as_clean(disk.path(format!("one.zip#{path}")));
    }
    assert_opens_as_clean(disk.path("twice.zip#WORDS.TOK"));
}

#[test]
fn a_member_may_be_a_backup_or_in_a_folder_that_differs_only_in_case() {
    let disk = Disk::new();
    let mut files = inside("QUEST/", &another());
    files.extend(inside("QUEST/old/", &clean()));
    files.extend(inside("quest/", &clean()));
    disk.file("all.zip", zip(&files));
    for member in ["QUEST/old/VOL.0", "QUEST/old", "quest", "quest/VOL.0"] {
        assert_opens_as_clean(disk.path(format!("all.zip#{member}")));
    }
    assert_refused(disk.path("all.zip#VOL.0"), "nothing named VOL.0", "");
}
