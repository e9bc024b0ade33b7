//! A small game in which a command opens each kind of modal, two calls deep, while music plays and
//! objects move.

use agi_libretro::author::GameBuilder;

const MAIN: &str = r#"
    if (room == 0) {
        if (!restarted) {
            set.game.id("TOUR"); configure.screen(1, 22, 0); set.string(prompt, ">"); set.cursor.char("_");
            set.menu("File"); set.menu.item("Save   ", c1); set.menu.item("Restore", c2);
            set.menu("Game"); set.menu.item("Items", c3); set.menu.item("Never", c4); submit.menu();
            set.key(0, 63, c1); set.key(0, 65, c2); set.key(9, 0, c3); set.key(27, 0, c5);
        }
        disable.item(c4); set(menu_allowed); set(inventory_selects); set(trace_allowed);
        max_score = 9; status.line.on(); accept.input();
        new.room(1);
    }
    if (controller(c5)) { menu.input(); }
    call.v(room);
"#;

const ROOM: &str = r#"
    if (new_room) {
        load.pic(room); draw.pic(room); discard.pic(room);
        load.view(0); load.view(1); load.sound(1); load.logics(3);
        add.to.pic(1, 0, 0, 100, 150, 0, 0);
        animate.obj(ego); set.view(ego, 0); position(ego, 20, 120); draw(ego);
        animate.obj(o1); set.view(o1, 0); position(o1, 80, 90); draw(o1); wander(o1);
        animate.obj(o2); set.view(o2, 1); position(o2, 50, 100); draw(o2); stop.update(o2);
        show.pic(); set(f40);
    }
    if (f40) { sound(1, f40); }
    call(3);
"#;

const COMMANDS: &str = r#"
    v50++;
    if (said("print")) { print("Score %v3, and %s1."); score++; }
    if (said("timed")) { window_timeout = 1; print.at("Soon gone.", 2, 3, 12); }
    if (said("stay")) { set(leave_window); print("Still here."); }
    if (said("close")) { close.window(); }
    if (said("string")) { get.string(s1, "Name? ", 23, 0, 12); clear.lines(23, 23, 0); }
    if (said("number")) { get.num("Number? ", v60); }
    if (said("take")) { get("Lamp"); get("Rope"); }
    if (controller(c3)) { status(); }
    if (said("object")) { show.obj(1); }
    if (said("priority")) { show.pri.screen(); }
    if (said("shake")) { shake.screen(1); }
    if (said("pause")) { pause(); }
    if (said("spin")) { text.screen(); display(3, 3, "Any key."); key_pressed = 0; spin: if (!have.key()) { goto(spin); } graphics(); }
    if (said("leave")) { display(5, 5, "Goodbye, room."); v61 = 3; v61 -= room; new.room.v(v61); }
    if (said("trace")) { trace.on(); v62++; v62++; }
    if (said("version")) { version(); show.mem(); obj.status.v(v63); }
    if (controller(c1)) { save.game(); }
    if (controller(c2)) { restore.game(); }
    if (said("restart")) { restart.game(); }
    if (said("quit")) { quit(0); }
    if (said("break")) { load.view(99); }
"#;

pub const WORDS: &str = "print;timed;stay;close;string;number;take;object;priority;shake;pause;spin;leave;trace;version;restart;quit;break";

pub fn tour() -> GameBuilder {
    GameBuilder::new()
        .words(WORDS)
        .items("?; Lamp = 1; Rope = 2")
        .logic(0, MAIN)
        .logic(1, ROOM)
        .logic(2, ROOM)
        .logic(3, COMMANDS)
        .picture(1, "color 1; priority 0; line 0,60 159,60; priority off; color 2; fill 5,100; color 11; fill 5,5")
        .picture(2, "color 6; priority 12; line 70,80 90,80 90,140 70,140 70,80; fill 80,100")
        .view(0, "loop\n.ee. .ee.\n.44. 4444\n1..1 .11.\nmirror 0")
        .view(1, "description \"A box.\"\nbox 8 12 5")
        .sound(1, "unit 5; voice 0; c5:2 e5 g5:3; voice 1; e4:7; voice 2; c3:3 g3:4; noise; white1:2 periodic3:3 white3:2")
}
