//! How operands are spelt: `v3`, or a name that every logic knows, such as `score`.

use std::rc::Rc;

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

pub struct NamedOperand {
    pub kind: Operand,
    pub number: u8,
}

/// What an operand comes to once its names are looked up.
pub enum Value {
    Number(i32),
    Text(Rc<[u8]>),
    Operand(NamedOperand),
}

/// The operand that `name` spells.
pub fn resolve(name: &str) -> Option<NamedOperand> {
    for (prefix, kind) in PREFIXES {
        if let Some(digits) = name.strip_prefix(prefix)
            && let Ok(number) = digits.parse()
        {
            return Some(NamedOperand { kind, number });
        }
    }
    for (kind, names) in RESERVED {
        if let Some(number) = names.iter().position(|&reserved| reserved == name) {
            return Some(NamedOperand { kind, number: number as u8 });
        }
    }
    None
}

/// An operand's spelling by number.
pub fn numbered(kind: Operand, number: u8) -> String {
    for (prefix, prefixed_kind) in PREFIXES {
        if prefixed_kind == kind {
            return format!("{prefix}{number}");
        }
    }
    number.to_string()
}

/// An operand's spelling by name, or by number if it has none.
pub fn spell(kind: Operand, number: u8) -> String {
    for (named_kind, names) in RESERVED {
        if named_kind == kind
            && let Some(&name) = names.get(usize::from(number))
        {
            return name.into();
        }
    }
    numbered(kind, number)
}
