//! The core options.

use zerocopy::FromZeros;

use crate::engine::options::{OptionCategory, OptionDefinition, OptionValue, Options, SettingError, pick};
use crate::flat::{U32, flat, offsets};
use crate::zmachine::display::size::TextSize;

flat! {
    /// The options that a story or a netplay peer could tell, which are therefore in the state.
    #[derive(PartialEq)]
    pub struct Rules {
        pub text_size: TextSize,
        pub shares_world: bool,
        pub is_purist: bool,
        /// Otherwise random numbers depend on when the player first answers.
        pub has_seed: bool,
        pub seed: U32,
    }
}

offsets! {
    Rules[8] { text_size: 0, shares_world: 1, is_purist: 2, has_seed: 3, seed: 4 }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Theme {
    #[default]
    Dark,
    Paper,
    Blue,
    Amber,
}

/// The options that are each player's own, even under netplay.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Look {
    pub theme: Theme,
    /// In a shared world, the only seat whose side is shown.
    pub only_seat: Option<usize>,
}

/// The values of the core options.
#[derive(Clone, Copy)]
pub struct Settings {
    pub(crate) rules: Rules,
    pub(crate) look: Look,
    narrates: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { rules: Rules::new_zeroed(), look: Look::default(), narrates: false }
    }
}

impl Settings {
    /// By the key and a value that a frontend has for it.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), SettingError> {
        self.set_option(key, value)
    }
}

pub const SIDES_KEY: &str = "zmachine_sides";
const OFF_ON: &[OptionValue] = &[OptionValue::new("off", "Off"), OptionValue::new("on", "On")];

fn switch(place: &mut bool, value: &str) -> Option<()> {
    pick(place, value, [("off", false), ("on", true)])
}

fn set_seed(settings: &mut Settings, value: &str) -> Option<()> {
    let seed = if value == "varied" { None } else { Some(value.parse::<u32>().ok()?) };
    settings.rules.has_seed = seed.is_some();
    settings.rules.seed.set(seed.unwrap_or(0));
    Some(())
}

impl Options for Settings {
    const CATEGORIES: &[OptionCategory] = &[
        OptionCategory { key: "text", name: "Text", info: "How the story looks and sounds." },
        OptionCategory { key: "play", name: "Play", info: "The picker, chance and other players." },
    ];

    const DEFINITIONS: &[OptionDefinition<Self>] = &[
        OptionDefinition {
            key: "zmachine_text_size",
            name: "Text Size",
            info: "Large and Huge are for a handheld or a far television. A few stories need Small's 80 columns.",
            category: "text",
            values: &[
                OptionValue::new("medium", "Medium (62 columns)"),
                OptionValue::new("small", "Small (80 columns)"),
                OptionValue::new("large", "Large (52 columns)"),
                OptionValue::new("huge", "Huge (41 columns)"),
            ],
            apply: |settings, value| {
                use TextSize::*;
                let sizes = [("medium", Medium), ("small", Small), ("large", Large), ("huge", Huge)];
                pick(&mut settings.rules.text_size, value, sizes)
            },
        },
        OptionDefinition {
            key: "zmachine_colours",
            name: "Colours",
            info: "For text whose colours the story leaves to the interpreter.",
            category: "text",
            values: &[
                OptionValue::new("dark", "Light on Dark"),
                OptionValue::new("paper", "Ink on Paper"),
                OptionValue::new("blue", "White on Blue"),
                OptionValue::new("amber", "Amber"),
            ],
            apply: |settings, value| {
                use Theme::*;
                pick(
                    &mut settings.look.theme,
                    value,
                    [("dark", Dark), ("paper", Paper), ("blue", Blue), ("amber", Amber)],
                )
            },
        },
        OptionDefinition {
            key: "zmachine_narrate",
            name: "Narration",
            info: "Gives each reply and each selection to the frontend, for its narrator to read aloud.",
            category: "text",
            values: OFF_ON,
            apply: |settings, value| switch(&mut settings.narrates, value),
        },
        OptionDefinition {
            key: "zmachine_picker",
            name: "Word Picker",
            info: "Purist suggests nothing, and leaves the dictionary and what you carry.",
            category: "play",
            values: &[OptionValue::new("suggest", "Suggest Words"), OptionValue::new("purist", "Purist")],
            apply: |settings, value| {
                pick(&mut settings.rules.is_purist, value, [("suggest", false), ("purist", true)])
            },
        },
        OptionDefinition {
            key: "zmachine_seed",
            name: "Random Numbers",
            info: "With a seed, the same commands always play the same, as in Frotz. It takes effect on a restart.",
            category: "play",
            values: &[
                OptionValue::new("varied", "Different Each Time"),
                OptionValue::new("1", "Seed 1"),
                OptionValue::new("2", "Seed 2"),
                OptionValue::new("3", "Seed 3"),
                OptionValue::new("7", "Seed 7"),
                OptionValue::new("12", "Seed 12"),
            ],
            apply: set_seed,
        },
        OptionDefinition {
            key: "zmachine_shared_world",
            name: "Shared World",
            info: "Each of up to four pads is an adventurer of its own. A player presses any button to join.",
            category: "play",
            values: OFF_ON,
            apply: |settings, value| switch(&mut settings.rules.shares_world, value),
        },
        OptionDefinition {
            key: SIDES_KEY,
            name: "Shared World: Show",
            info: "Under netplay, one player's side can fill this screen.",
            category: "play",
            values: &[
                OptionValue::new("all", "Every Player"),
                OptionValue::new("1", "Player 1"),
                OptionValue::new("2", "Player 2"),
                OptionValue::new("3", "Player 3"),
                OptionValue::new("4", "Player 4"),
            ],
            apply: |settings, value| {
                let seats = [("all", None), ("1", Some(0)), ("2", Some(1)), ("3", Some(2)), ("4", Some(3))];
                pick(&mut settings.look.only_seat, value, seats)
            },
        },
    ];

    fn narrates(&self) -> bool {
        self.narrates
    }
}
