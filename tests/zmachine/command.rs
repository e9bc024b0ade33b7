//! The `zmachine` command.

use std::fs::{self, File};
use std::process::Command;

use crate::assembler::cellar;
use crate::frontend::Scratch;
use crate::sofa::{ENTER, Sofa};
use crate::{assert_has, assert_lacks};

struct Shell {
    folder: Scratch,
}

struct Outcome {
    code: i32,
    text: String,
    errors: String,
}

impl Shell {
    fn new() -> Self {
        let shell = Self { folder: Scratch::new() };
        shell.write("cellar.z3", &cellar(3));
        shell
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        fs::write(self.folder.join(name), bytes).unwrap();
    }

    fn run(&self, arguments: &str, input: &str) -> Outcome {
        self.write("input", input.as_bytes());
        let mut command = Command::new(env!("CARGO_BIN_EXE_zmachine"));
        command.current_dir(&*self.folder).args(arguments.split(' '));
        let output = command.stdin(File::open(self.folder.join("input")).unwrap()).output().unwrap();
        let [text, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Outcome { code: output.status.code().unwrap(), text, errors }
    }

    fn play(&self, input: &str) -> Outcome {
        self.run("text cellar.z3 --seed 1", input)
    }
}

#[test]
fn text_prints_the_main_window_and_ends_with_its_input() {
    let outcome = Shell::new().play("take lantern\nnorth\n");
    assert_eq!((outcome.code, outcome.errors.as_str()), (0, ""));
    assert!(outcome.text.starts_with("CELLAR\n") && outcome.text.ends_with('>'), "{}", outcome.text);
    assert_has!(outcome.text, ">Taken.");
    assert_lacks!(outcome.text, "Score");
}

#[test]
fn commands_from_windows_or_with_no_last_line_break_play_the_same() {
    let shell = Shell::new();
    assert_eq!(shell.play("\u{FEFF}roll\r\nNorth").text, shell.play("roll\nnorth\n").text);
}

#[test]
fn a_seed_decides_the_dice() {
    let shell = Shell::new();
    let rolls = |seed: u32| shell.run(&format!("text cellar.z3 --seed {seed}"), &"roll\n".repeat(9)).text;
    assert!(rolls(1) == rolls(1) && rolls(1) != rolls(2));
}

#[test]
fn a_save_is_restored_in_a_later_run_and_replaces_no_other_file() {
    let shell = Shell::new();
    shell.play("take lantern\nsave\nmine.qzl\n");
    assert_has!(shell.play("restore\nmine.qzl\ninventory\n").text, "You carry:\n  A brass lantern");
    assert_has!(shell.play("restore\nmissing.qzl\n").errors, "missing.qzl");
    assert_has!(shell.play("save\ncellar.z3\n").errors, "cellar.z3: it is not a saved game");
    assert!(fs::read(shell.folder.join("cellar.z3")).unwrap() == cellar(3));
}

#[test]
fn a_fault_and_a_bad_file_each_have_their_message_and_code() {
    let shell = Shell::new();
    let fault = shell.play("crash\nlook\n");
    assert_eq!(fault.code, 1);
    assert_has!(fault.errors, "cellar.z3: ");
    shell.write("six.z6", &[&[6], &cellar(5)[1..]].concat());
    let refusal = shell.run("text six.z6", "");
    assert_eq!((refusal.code, refusal.text.as_str()), (3, ""));
    assert_has!(refusal.errors, "six.z6: this is a Z-machine story of version 6");
}

#[test]
fn info_describes_a_story_and_lists_a_folder() {
    let shell = Shell::new();
    assert_has!(shell.run("info cellar.z3", "").text, "261231");
    let json: serde_json::Value = serde_json::from_str(&shell.run("info cellar.z3 --json", "").text).unwrap();
    assert_has!(json.to_string(), "\"version\":3");
    shell.write("other.z8", &cellar(8));
    shell.write("half.z5", &cellar(5)[..1400]);
    let table = shell.run("info .", "");
    assert_eq!(table.code, 1);
    for part in ["cellar", "other", "half.z5", "cut short"] {
        assert_has!([table.text.as_str(), &table.errors].concat(), part);
    }
}

#[test]
fn saves_move_between_the_core_and_the_terminal() {
    let shell = Shell::new();
    let mut sofa = Sofa::cellar(3);
    sofa.play("north; save");
    shell.write("cellar.srm", sofa.key(ENTER).machine.save_ram());
    assert_has!(shell.run("saves list cellar.srm", "").text, "Garden");
    assert_eq!(shell.run("saves export cellar.srm --game cellar.z3 -o out", "").code, 0);
    shell.play("restore\nout/story-1.qzl\nnortheast\nsave\nlater.qzl\n");

    let import = |slot: u8| {
        shell.run(&format!("saves import cellar.srm later.qzl --game cellar.z3 --slot {slot}"), "")
    };
    assert_eq!([import(1).code, import(2).code], [4, 0]);
    let mut later = Sofa::unstarted(&cellar(3), &[]);
    later.machine.save_ram().copy_from_slice(&fs::read(shell.folder.join("cellar.srm")).unwrap());
    later.settle().play("look; restore");
    assert!(later.choose("2 Orchard").screen().starts_with("Orchard"));
}
