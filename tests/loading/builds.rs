//! Two builds in one folder. The file that is opened chooses, and where it cannot the player is warned.

use agi_libretro::Game;
use agi_libretro::author::GameBuilder;
use agi_libretro::inspect::Report;

use crate::disk::{Disk, Files, STORED, Zip, files, renamed, zip};

fn build(id: &str) -> GameBuilder {
    GameBuilder::new().logic(0, format!("set.game.id(\"{id}\");"))
}

/// The report on a file of a folder, or with no name on the folder. A zip's member must give the same.
#[track_caller]
fn opened_by(files: &Files, name: &str) -> Report {
    let disk = Disk::new();
    disk.file("game.zip", zip(files));
    let paths = [disk.folder("game", files).join(name), disk.path(format!("game.zip#{name}"))];
    let [in_folder, in_zip] = paths.map(|path| Report::of(&Game::open(path).unwrap()));
    assert_eq!((&in_folder.id, &in_folder.problems), (&in_zip.id, &in_zip.problems));
    in_folder
}

#[track_caller]
fn assert_chosen(files: &Files, name: &str, id: &str) {
    let report = opened_by(files, name);
    assert_eq!((report.id.as_str(), report.problems), (id, Vec::new()), "by {name}");
}

#[track_caller]
fn assert_guessed(files: &Files, name: &str, id: &str, warning: &str) {
    let report = opened_by(files, name);
    assert!(report.id == id && report.problems.concat().contains(warning), "by {name}: {report:?}");
}

fn both_versions() -> Files {
    files(build("TWO")).into_iter().chain(files(build("THREE").v3("AGI"))).collect()
}

#[test]
fn a_directory_or_a_volume_chooses_between_versions_2_and_3() {
    for name in ["LOGDIR", "VIEWDIR", "VOL.0"] {
        assert_chosen(&both_versions(), name, "TWO");
    }
    for name in ["AGIDIR", "AGIVOL.0"] {
        assert_chosen(&both_versions(), name, "THREE");
    }
}

#[test]
fn a_file_of_both_versions_gets_version_3_and_a_warning() {
    for name in ["", "WORDS.TOK"] {
        assert_guessed(&both_versions(), name, "THREE", "Open LOGDIR or VOL.0 to play version 2's");
    }
}

#[test]
fn a_project_chooses_its_own_version_and_says_nothing_of_the_other() {
    let mut files = both_versions();
    files.insert("game.wag".into(), b"[General]\nInterpreter = 2.440".into());
    assert_chosen(&files, "game.wag", "TWO");
    assert_eq!(opened_by(&files, "LOGDIR").version_reason, "GAME.WAG says 2.440");
    assert_eq!(opened_by(&files, "AGIDIR").version_reason, "it has a combined directory");
}

#[test]
fn of_two_projects_the_one_that_is_opened_speaks() {
    let project = |version| format!("[General]\nInterpreter = {version}");
    let files = files(build("TWO").file("a.wag", project("2.440")).file("b.wag", project("2.936")));
    assert_eq!(opened_by(&files, "b.wag").version_reason, "B.WAG says 2.936");
}

#[test]
fn a_directory_without_volumes_is_no_second_build() {
    let mut files = both_versions();
    files.remove("VOL.0");
    assert_chosen(&files, "LOGDIR", "THREE");
}

/// Only there can a folder hold names that differ in case alone.
#[cfg(target_os = "linux")]
mod twins {
    use super::*;

    fn patched(old: GameBuilder, new: GameBuilder) -> Files {
        let mut all = files(old);
        all.extend(renamed(&files(new), str::to_lowercase));
        all.insert("readme.txt".into(), vec![1]);
        all
    }

    #[test]
    fn the_case_of_the_opened_file_chooses_among_them() {
        for files in
            [patched(build("OLD"), build("NEW")), patched(build("OLD").v3("X"), build("NEW").v3("X"))]
        {
            assert_chosen(&files, "words.tok", "NEW");
            assert_chosen(&files, "WORDS.TOK", "OLD");
        }
    }

    #[test]
    fn a_patch_of_one_file_is_used_with_the_rest_of_the_game() {
        let mut all = files(build("OLD"));
        all.insert("vol.0".into(), files(build("NEW"))["VOL.0"].clone());
        assert_chosen(&all, "vol.0", "NEW");
        assert_guessed(&all, "WORDS.TOK", "OLD", "VOL.0 is used and not vol.0. Open vol.0");
    }

    #[test]
    fn where_nothing_chooses_the_capitals_are_used_with_a_warning() {
        for name in ["", "readme.txt"] {
            assert_guessed(&patched(build("OLD"), build("NEW")), name, "OLD", "differ only in case");
        }
    }

    #[test]
    fn those_that_are_alike_or_no_part_of_the_game_are_not_worth_a_warning() {
        let mut files = patched(build("OLD"), build("OLD"));
        files.insert("README.TXT".into(), vec![2]);
        assert_chosen(&files, "", "OLD");
    }
}

#[test]
fn a_zip_that_holds_a_name_twice_says_so() {
    let zip = Zip::new(STORED, 0).add_all(&files(build("OLD"))).add("VOL.0", &files(build("NEW"))["VOL.0"]);
    let report = Report::of(&Game::from_zip(zip.finish()).unwrap());
    assert_eq!(report.id, "OLD");
    assert_eq!(report.problems, ["the archive holds VOL.0 twice, and the first is used"]);
}
