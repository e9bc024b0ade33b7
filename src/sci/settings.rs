//! The core options.

use std::num::NonZeroU16;

use zerocopy::FromZeros;

use crate::engine::options::{OptionCategory, OptionDefinition, OptionValue, Options, SettingError, pick};
use crate::sci::game::score::Instrument;
use crate::sci::state::rules::{Rules, Timing};

pub const PICKER_KEY: &str = "sci_picker";

/// The values of the core options.
#[derive(Clone, Copy)]
pub struct Settings {
    pub(crate) rules: Rules,
    pub(crate) has_square_pixels: bool,
    narrates: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { rules: Rules::new_zeroed(), has_square_pixels: false, narrates: false }
    }
}

impl Settings {
    /// By the key and a value that a frontend has for it.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), SettingError> {
        self.set_option(key, value)
    }
}

impl Options for Settings {
    const CATEGORIES: &[OptionCategory] = &[
        OptionCategory {
            key: "system",
            name: "System",
            info: "The interpreter's timing, its sound and its picture.",
        },
        OptionCategory { key: "play", name: "Play", info: "The picker, autosaves and narration." },
    ];

    const DEFINITIONS: &[OptionDefinition<Self>] = &[
        OptionDefinition {
            key: "sci_sound",
            name: "Sound",
            info: "With the AdLib come a game's samples too. Music that is playing starts again.",
            category: "system",
            values: &[OptionValue::new("adlib", "AdLib"), OptionValue::new("speaker", "PC Speaker")],
            apply: |settings, value| {
                pick(
                    &mut settings.rules.instrument,
                    value,
                    [("adlib", Instrument::AdLib), ("speaker", Instrument::Speaker)],
                )
            },
        },
        OptionDefinition {
            key: "sci_timing",
            name: "Timing",
            info: "Exact is Sierra's interpreter on an infinitely fast PC with no device for samples. It reads keys \
                   slowly, shows no transition in SCI0, and may drop frames.",
            category: "system",
            values: &[OptionValue::new("normal", "Normal"), OptionValue::new("exact", "Exact")],
            apply: |settings, value| {
                pick(
                    &mut settings.rules.timing,
                    value,
                    [("normal", Timing::Normal), ("exact", Timing::Exact)],
                )
            },
        },
        OptionDefinition {
            key: "sci_random_seed",
            name: "Random Seed",
            info: "Auto varies chance with the timing of your input. A number gives the same luck from every start.",
            category: "system",
            values: &[
                OptionValue::new("auto", "Auto"),
                OptionValue::plain("1"),
                OptionValue::plain("7"),
                OptionValue::plain("1988"),
            ],
            apply: |settings, value| {
                settings.rules.seed.set(if value == "auto" {
                    0
                } else {
                    value.parse::<NonZeroU16>().ok()?.get()
                });
                Some(())
            },
        },
        OptionDefinition {
            key: "sci_aspect",
            name: "Shape",
            info: "The games were drawn for a 4:3 screen, on which pixels are tall.",
            category: "system",
            values: &[OptionValue::new("4:3", "4:3"), OptionValue::new("square", "Square Pixels")],
            apply: |settings, value| {
                pick(&mut settings.has_square_pixels, value, [("4:3", false), ("square", true)])
            },
        },
        OptionDefinition {
            key: PICKER_KEY,
            name: "Word Picker",
            info: "Suggestions are the commands that the room's script tests for. Purist gives away none.",
            category: "play",
            values: &[OptionValue::new("suggest", "Suggest Words"), OptionValue::new("purist", "Purist")],
            apply: |settings, value| {
                pick(&mut settings.rules.is_purist, value, [("suggest", false), ("purist", true)])
            },
        },
        OptionDefinition {
            key: "sci_autosave",
            name: "Autosave",
            info: "Saves in each room and as you play, and offers to go on from there at the next start.",
            category: "play",
            values: &[OptionValue::new("on", "On"), OptionValue::new("off", "Off")],
            apply: |settings, value| {
                pick(&mut settings.rules.never_autosaves, value, [("on", false), ("off", true)])
            },
        },
        OptionDefinition {
            key: "sci_narrate",
            name: "Narration",
            info: "Gives each message and each selection to the frontend, for its narrator to read aloud.",
            category: "play",
            values: &[OptionValue::new("off", "Off"), OptionValue::new("on", "On")],
            apply: |settings, value| pick(&mut settings.narrates, value, [("off", false), ("on", true)]),
        },
    ];

    fn narrates(&self) -> bool {
        self.narrates
    }
}
