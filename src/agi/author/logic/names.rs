//! How operands are spelt: `v3`, or a name that every logic knows, such as `score`.

use crate::agi::game::opcodes::Operand;

const PREFIXES: [(char, Operand); 8] = [
    ('v', Operand::Var),
    ('f', Operand::Flag),
    ('o', Operand::Object),
    ('i', Operand::Item),
    ('m', Operand::Message),
    ('s', Operand::Text),
    ('w', Operand::Word),
    ('c', Operand::Controller),
];

/// The names of each kind, from number 0.
#[rustfmt::skip]
const RESERVED: [(Operand, &[&str]); 4] = [
    (Operand::Object, &["ego"]),
    (Operand::Text, &["prompt"]),
    (Operand::Var, &[
        "room", "previous_room", "ego_edge", "score", "edge_object", "object_edge", "ego_direction",
        "max_score", "free_memory", "unknown_word", "cycle_delay", "seconds", "minutes", "hours", "days",
        "double_click_time", "ego_view", "error_code", "error_detail", "key_pressed", "computer",
        "window_timeout", "voices", "attenuation", "input_limit", "chosen_item", "monitor",
    ]),
    (Operand::Flag, &[
        "ego_on_water", "ego_hidden", "line_entered", "ego_on_trigger", "said_matched", "new_room",
        "restarted", "replay_off", "double_click", "sound_on", "trace_allowed", "noise_present",
        "restored", "inventory_selects", "menu_allowed", "leave_window", "restart_unprompted",
    ]),
];

/// The operand that `name` spells.
pub fn resolve(name: &str) -> Option<(Operand, u8)> {
    let numbered =
        PREFIXES.iter().find_map(|&(prefix, kind)| Some((kind, name.strip_prefix(prefix)?.parse().ok()?)));
    numbered.or_else(|| {
        RESERVED.iter().find_map(|&(kind, names)| Some((kind, names.iter().position(|&n| n == name)? as u8)))
    })
}

/// An operand's spelling by number.
pub fn numbered(kind: Operand, number: u8) -> String {
    match PREFIXES.iter().find(|entry| entry.1 == kind) {
        Some((prefix, _)) => format!("{prefix}{number}"),
        None => number.to_string(),
    }
}

/// An operand's spelling by name, if it has one.
pub fn spell(kind: Operand, number: u8) -> String {
    let name =
        RESERVED.iter().find(|entry| entry.0 == kind).and_then(|entry| entry.1.get(usize::from(number)));
    name.map_or_else(|| numbered(kind, number), |&name| name.into())
}
