//! Rewind, save states and saved games.

use std::process::Command;

use crate::frontend::parlour::*;
use crate::program::{RetroArch, Setup, has};
use crate::rig::{output, scenarios, wait_until};

impl RetroArch {
    /// Types a line, and waits until the game has taken it.
    fn command(&self, line: &str) -> &Self {
        let lines = self.ram()[LINES];
        self.display.enter(line, 12);
        self.expect(&[(LINES, lines + 1)])
    }

    /// Presses the key that opens a dialog, and those that finish it.
    pub fn dialog(&self, key: &str, answers: &str) -> &Self {
        self.keys(key).expect(&[(IN_DIALOG, 1)]).keys(answers).expect(&[(IN_DIALOG, 0)])
    }

    /// Lets the game stay as it is for a while, so that rewinding cannot skip it unseen.
    pub fn linger(&self) -> &Self {
        self.await_polls(30);
        self
    }

    #[track_caller]
    pub fn rewind_to(&self, vars: &[(usize, u8)]) -> &Self {
        wait_until(&format!("rewinding to {vars:?}"), || has(&self.hotkey("REWIND"), vars));
        self
    }

    pub fn quit_and_count_saves(&mut self) -> usize {
        self.quit();
        saves_in(&self.file_in("savefile").unwrap())
    }

    pub fn save_state(&self) -> &Self {
        let is_whole = |state: &Vec<u8>| state.ends_with(b"END \0\0\0\0");
        self.hotkey_until("SAVE_STATE", || self.file_in("savestate").filter(is_whole));
        self
    }

    #[track_caller]
    pub fn load_state(&self, vars: &[(usize, u8)]) -> &Self {
        self.hotkey_until("LOAD_STATE", || has(&self.ram(), vars).then_some(self))
    }
}

scenarios! {
    fn rewind_crosses_a_restore_a_message_box_and_a_room_change_and_keeps_the_save() {
        let retroarch = Setup::new().set("rewind_enable", true).parlour();
        retroarch.linger().command("ring bell").dialog("F5", "Return Return").linger();
        retroarch.command("upstairs").expect(&[(ROOM, 2)]).linger();
        retroarch.command("read sign").expect(&[(SIGN, 1)]).linger().keys("Return").expect(&[(SIGN, 2)]).linger();
        retroarch.dialog("F7", "Return").expect(&[(ROOM, 1), (SIGN, 0), (RESTORES, 1)]);

        retroarch.rewind_to(&[(ROOM, 2), (SIGN, 2), (RESTORES, 0)]).rewind_to(&[(ROOM, 2), (SIGN, 1)]);
        retroarch.linger().expect(&[(SIGN, 1)]).keys("Return").expect(&[(SIGN, 2)]);

        retroarch.rewind_to(&[(ROOM, 2), (SIGN, 0)]).rewind_to(&[(ROOM, 1), (RINGS, 1)]).rewind_to(&[(RINGS, 0)]);
        retroarch.dialog("F7", "Return").expect(&[(ROOM, 1), (RINGS, 1), (RESTORES, 1)]);
    }

    fn a_state_from_inside_a_message_box_loads_in_this_process_and_in_a_new_one() {
        let setup = Setup::new();
        let game = setup.home.game(game());
        let retroarch = setup.start(Some(&game));
        let in_the_box = [(ROOM, 2), (SIGN, 1), (RINGS, 0)];
        retroarch.command("upstairs").command("read sign").expect(&in_the_box).save_state();
        retroarch.keys("Return").expect(&[(SIGN, 2)]).command("ring bell").load_state(&in_the_box);

        let retroarch = retroarch.relaunch(&game);
        retroarch.expect(&[(ROOM, 1)]).load_state(&in_the_box).keys("Return").expect(&[(SIGN, 2)]);
    }

    fn a_saved_game_reaches_the_srm_and_is_restored_in_a_new_process() {
        let setup = Setup::new();
        let game = setup.home.game(game());
        let retroarch = setup.start(Some(&game));
        retroarch.command("ring bell").command("upstairs").dialog("F5", "Return Return");

        let retroarch = retroarch.relaunch(&game);
        assert_eq!(saves_in(&retroarch.file_in("savefile").unwrap()), 1);
        retroarch.expect(&[(ROOM, 1), (RINGS, 0)]).dialog("F7", "Return").expect(&[(ROOM, 2), (RINGS, 1)]);
    }

    fn the_agi_command_reads_and_writes_a_compressed_srm() {
        let setup = Setup::new().set("save_file_compression", true);
        let game = setup.home.game(game());
        let mut retroarch = setup.start(Some(&game));
        retroarch.command("ring bell").dialog("F5", "Return Return");
        retroarch.quit();

        let only_file = |folder| retroarch.home().join(folder).read_dir().unwrap().next().unwrap().unwrap().path();
        let agi = |action: &str| {
            let mut command = Command::new(env!("CARGO_BIN_EXE_agi"));
            command.args(["saves", action]).arg(only_file("savefile")).arg("--game").arg(&game);
            command
        };
        output(agi("export").arg("-o").arg(retroarch.home().join("dos")));
        // The copy becomes the newest save. Its variables follow a description, a length and the game's ID.
        let mut save = std::fs::read(only_file("dos")).unwrap();
        save[31 + 2 + 7 + RINGS] = 7;
        std::fs::write(only_file("dos"), save).unwrap();
        output(agi("import").arg(only_file("dos")).args(["--slot", "2"]));
        assert!(retroarch.file_in("savefile").unwrap().starts_with(b"#RZIPv"));

        retroarch.relaunch(&game).dialog("F7", "Return").expect(&[(RINGS, 7), (RESTORES, 1)]);
    }
}
