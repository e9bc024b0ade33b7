//! A small game that counts what happens to it, in variables that a frontend can read.

use agi_libretro::Buttons;
use agi_libretro::author::GameBuilder;

pub const ROOM: usize = 0;
pub const SCORE: usize = 3;
pub const DIRECTION: usize = 6;
pub const COMPUTER: usize = 20;
pub const VOICES: usize = 22;
/// How often "ring the bell" was entered, and how many lines in all.
pub const RINGS: usize = 100;
pub const LINES: usize = 101;
/// 1 while the sign's message box is open, and 2 afterwards.
pub const SIGN: usize = 102;
/// How often Esc, Tab and Alt-E were pressed.
pub const ESCAPES: usize = 103;
pub const TABS: usize = 104;
pub const ALT_ES: usize = 105;
/// Cycles, and cycles in which a key was typed.
pub const CYCLES: usize = 106;
pub const KEYS: usize = 107;
pub const EGO_X: usize = 108;
/// 1 while the save or the restore dialog is open.
pub const IN_DIALOG: usize = 110;
/// 1 if the game sees flag 60 set, and 1 if it sees the coin carried.
pub const SEES_FLAG: usize = 111;
pub const SEES_COIN: usize = 112;
pub const RESTORES: usize = 113;

pub const SAVE_KEY: u16 = 286;
pub const RESTORE_KEY: u16 = 288;

pub const LOGIC: &str = r#"
    if (room == 0) {
      set.game.id("PARLOR");
      configure.screen(1, 22, 0);
      set.key(27, 0, c1); set.key(9, 0, c2); set.key(0, 18, c3); set.key(0, 63, c4); set.key(0, 65, c5);
      cycle_delay = 1; input_limit = 41;
      new.room(1);
    }
    if (new_room) {
      load.pic(room); draw.pic(room); show.pic();
      load.view(0); animate.obj(ego); set.view(ego, 0); position(ego, 80, 120); draw(ego);
      load.sound(0);
      status.line.on(); accept.input();
    }
    v106++;
    if (key_pressed > 0) { v107++; }
    if (line_entered) { v101++; }
    if (restored) { v113++; }
    get.posn(ego, v108, v109);
    v110 = 0; v111 = 0; v112 = 0;
    if (f60) { v111 = 1; }
    if (has("coin")) { v112 = 1; }
    if (controller(c1)) { v103++; }
    if (controller(c2)) { v104++; }
    if (controller(c3)) { v105++; }
    if (controller(c4)) { v110 = 1; save.game(); }
    if (controller(c5)) { v110 = 1; restore.game(); }
    call.v(room);
"#;

const ROOM_LOGIC: &str = r#"
    if (said("ring", "bell")) { v100++; sound(0, f61); }
    if (said("read", "sign")) { v102 = 1; print("Ring for service."); v102 = 2; }
    if (said("write", "diary")) { log("All true."); }
    if (said("upstairs")) { new.room(2); }
    if (said("quit")) { quit(1); }
"#;

pub fn game() -> GameBuilder {
    with_rooms(ROOM_LOGIC)
}

/// The same with one command, which these buttons enter through the word picker.
pub fn bell_only() -> GameBuilder {
    with_rooms(r#"if (said("ring", "bell")) { v100++; }"#)
}
pub const PICK_THE_BELL: [Buttons; 3] = [Buttons::X, Buttons::A, Buttons::A];

/// The same, with other logic in its two rooms.
pub fn with_rooms(logic: &str) -> GameBuilder {
    GameBuilder::new()
        .words("0: the; ring; bell; read; sign; write; diary; upstairs; quit")
        .items("?; coin = 2")
        .logic(0, LOGIC)
        .logic(1, logic)
        .logic(2, logic)
        .picture(1, "color 2; fill 0,0")
        .picture(2, "color 1; fill 0,0")
        .view(0, "box 6 20 4")
        .sound(0, "voice 0; c5:30; voice 1; e5:30")
}

/// libretro's codes for the keys of lower-case text, in which a line break is Enter.
pub fn codes(text: &str) -> impl Iterator<Item = u16> {
    text.bytes().map(|byte| if byte == b'\n' { 13 } else { byte.into() })
}

/// How many saved games there are in save RAM, where each starts on a page.
pub fn saves_in(ram: &[u8]) -> usize {
    ram.chunks(256).filter(|page| page.starts_with(b"AGSV")).count()
}
