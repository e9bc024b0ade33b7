//! The names and constants that WinAGI reserves.

use super::names::{NamedOperand, Value};
use crate::agi::game::opcodes::Operand;

/// Runs of names: their kind, and the number of the first.
#[rustfmt::skip]
const RUNS: &[(Operand, u8, &[&str])] = &[
    (Operand::Var, 0, &[
        "currentRoom", "previousRoom", "edgeEgoHit", "currentScore", "objHitEdge", "edgeObjHit", "egoDir",
        "maxScore", "memoryLeft", "unknownWord", "animationInterval", "elapsedSeconds", "elapsedMinutes",
        "elapsedHours", "elapsedDays", "dblClickDelay", "currentEgoView", "errorNumber", "errorParameter",
        "lastChar", "machineType", "printTimeout", "numberOfVoices", "attenuation", "inputLength",
        "selectedItem", "monitorType",
    ]),
    // As version 2 has it.
    (Operand::Var, 9, &["unknownWordNum"]),
    (Operand::Flag, 0, &[
        "egoOnWater", "egoHidden", "haveInput", "egoHitSpecial", "haveMatch", "newRoom", "gameRestarted",
        "noScript", "enableDblClick", "soundOn", "enableTrace", "hasNoiseChannel", "gameRestored",
        "enableItemSelect", "enableMenu", "leaveWindow", "noPromptRestart",
    ]),
    (Operand::Flag, 20, &["forceAutoloop"]),
    (Operand::Text, 0, &["inputPrompt"]),
    (Operand::Text, 0, &["input_prompt"]),
    (Operand::Number, 0, &["NOT_HIT", "TOP_EDGE", "RIGHT_EDGE", "BOTTOM_EDGE", "LEFT_EDGE"]),
    (Operand::Number, 0, &[
        "STOPPED", "UP", "UP_RIGHT", "RIGHT", "DOWN_RIGHT", "DOWN", "DOWN_LEFT", "LEFT", "UP_LEFT",
    ]),
    (Operand::Number, 0, &["CGA", "RGB", "MONO", "EGA", "VGA"]),
    (Operand::Number, 0, &["PC", "PCJR", "TANDY", "APPLEII", "ATARI", "AMIGA", "MACINTOSH", "CORTLAND", "PS2"]),
    (Operand::Number, 0, &[
        "BLACK", "BLUE", "GREEN", "CYAN", "RED", "MAGENTA", "BROWN", "LT_GRAY", "DK_GRAY", "LT_BLUE",
        "LT_GREEN", "LT_CYAN", "LT_RED", "LT_MAGENTA", "YELLOW", "WHITE",
    ]),
];

/// Properties of a WinAGI project, which are empty until something defines them.
const GAME_TEXTS: [&str; 3] = ["gameID", "gameVersionMsg", "gameAboutMsg"];
/// Item 0 is not counted: a game built by WinAGI with 25 entries in OBJECT has 24 for it.
const ITEM_COUNT: &str = "numberOfItems";

/// The value of the reserved name that `matches` this one.
pub fn value(name: &str, matches: fn(&str, &str) -> bool, item_count: usize) -> Option<Value> {
    for &(kind, first, names) in RUNS {
        if let Some(index) = names.iter().position(|reserved| matches(reserved, name)) {
            let number = first + index as u8;
            return Some(match kind {
                Operand::Number => Value::Number(number.into()),
                _ => Value::Operand(NamedOperand { kind, number }),
            });
        }
    }
    if GAME_TEXTS.iter().any(|reserved| matches(reserved, name)) {
        return Some(Value::Text([].into()));
    }
    matches(ITEM_COUNT, name).then_some(Value::Number(item_count.saturating_sub(1) as i32))
}
