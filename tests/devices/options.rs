//! Options that would do nothing are hidden from the frontend's menu.

use crate::frontend::parlour::*;
use crate::frontend::*;

fn hidden(core: &Core) -> String {
    Vec::from_iter(core.host().hidden_options.clone()).join(" ")
}

/// As the frontend's menu does, while no frames run. True if the core says that the list has changed.
fn choose(core: &Core, key: &str, value: &str) -> bool {
    let update = core.set_option(key, value).host().update_options.unwrap();
    core.api();
    // SAFETY: the library is loaded, and its callback takes nothing.
    unsafe { update() }
}

#[test]
fn exact_timing_hides_the_help_with_typing_at_once() {
    let core = Core::new();
    assert!(choose(&core, "agi_timing", "exact"));
    assert_eq!(
        hidden(&core),
        "agi_completion agi_history agi_pause_while_typing agi_phosphor agi_unknown_words"
    );
    assert!(!choose(&core, "agi_sound", "pc_speaker"));
    assert!(choose(&core, "agi_timing", "comfortable"));
    assert_eq!(hidden(&core), "agi_phosphor");
}

#[test]
fn what_a_game_has_no_use_for_is_hidden_once_it_is_loaded() {
    assert_eq!(hidden(&Core::new().loaded(game())), "agi_palettes agi_phosphor");
    let core = Core::new().loaded(game().file("PAL.100", [0; 192]));
    assert_eq!(hidden(&core), "agi_phosphor");
    // A frontend that never calls back is told in the next frame.
    assert_eq!(hidden(core.set_option("agi_mouse", "on").run(1)), "agi_phosphor agi_point_to_walk");
}
