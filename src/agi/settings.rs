//! The player's options.

use std::num::NonZeroU16;

use crate::agi::game::{Extensions, Game, Version};
use crate::agi::graphics::look::Appearance;
use crate::agi::state::{Card, Habits, Rules, SoundDevice, Timing};
use crate::engine::options::{OptionCategory, OptionDefinition, OptionValue, Options, SettingError, pick};
use crate::screen::computers::{AMIGA, APPLE_IIGS, ATARI_ST};
use crate::screen::signal::Phosphor;

/// The player's options, each set by its core option's key and value.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    version: Option<Version>,
    sound: SoundDevice,
    timing: Timing,
    seed: u16,
    forced_on: Extensions,
    forced_off: Extensions,
    habits: Habits,
    narrate: bool,
    card: Card,
    pub(crate) look: Appearance,
}

/// No other card has their colours.
const NEED_VGA: Extensions = Extensions::PICTURES_256.union(Extensions::VIEWS_256);

const CATEGORIES: &[OptionCategory] = &[
    OptionCategory { key: "system", name: "System", info: "The interpreter, its timing and its sound." },
    OptionCategory { key: "video", name: "Video", info: "The graphics card, its colours and its shape." },
    OptionCategory {
        key: "controls",
        name: "Controls",
        info: "The gamepad, the mouse and the touch screen.",
    },
    OptionCategory {
        key: "typing",
        name: "Typing",
        info: "Help on the input line. Exact timing turns all of it off.",
    },
    OptionCategory {
        key: "extensions",
        name: "Fan Extensions",
        info: "Patches to Sierra's interpreter that some fan games need.",
    },
];

const AUTO_ON_OFF: &[OptionValue] =
    &[OptionValue::new("auto", "Auto"), OptionValue::new("on", "On"), OptionValue::new("off", "Off")];

const ON_OFF: &[OptionValue] = &[OptionValue::new("on", "On"), OptionValue::new("off", "Off")];
const OFF_ON: &[OptionValue] = &[OptionValue::new("off", "Off"), OptionValue::new("on", "On")];
/// For a setting that is true when its option is on, and for one that is true when it is off.
const IF_ON: [(&str, bool); 2] = [("off", false), ("on", true)];
const IF_OFF: [(&str, bool); 2] = [("on", false), ("off", true)];

const DEFINITIONS: &[OptionDefinition<Settings>] = &[
    OptionDefinition {
        key: "agi_profile",
        name: "Interpreter Version (Restart)",
        info: "Which of Sierra's interpreters to behave as. Auto chooses from the game's files, and logs why.",
        category: "system",
        values: &[
            OptionValue::new("auto", "Auto"),
            OptionValue::plain("2.089"),
            OptionValue::plain("2.230"),
            OptionValue::plain("2.272"),
            OptionValue::plain("2.411"),
            OptionValue::plain("2.440"),
            OptionValue::plain("2.917"),
            OptionValue::plain("2.936"),
            OptionValue::plain("3.002.086"),
            OptionValue::plain("3.002.102"),
            OptionValue::plain("3.002.149"),
        ],
        apply: |settings, value| {
            settings.version = if value == "auto" { None } else { Some(Version::of_build(value)?) };
            Some(())
        },
    },
    OptionDefinition {
        key: "agi_sound",
        name: "Sound",
        info: "The PCjr's and Tandy's three voices and noise, or the PC speaker's one voice.",
        category: "system",
        values: &[
            OptionValue::new("three_voice", "Three Voices"),
            OptionValue::new("pc_speaker", "PC Speaker"),
        ],
        apply: |settings, value| {
            pick(
                &mut settings.sound,
                value,
                [("three_voice", SoundDevice::ThreeVoice), ("pc_speaker", SoundDevice::PcSpeaker)],
            )
        },
    },
    OptionDefinition {
        key: "agi_timing",
        name: "Timing",
        info: "Comfortable keeps text readable where a game relied on slow disks, keeps \"fastest\" playable, and \
               works around known faults of games. Exact is Sierra's interpreter on an infinitely fast PC.",
        category: "system",
        values: &[OptionValue::new("comfortable", "Comfortable"), OptionValue::new("exact", "Exact")],
        apply: |settings, value| {
            pick(
                &mut settings.timing,
                value,
                [("comfortable", Timing::Comfortable), ("exact", Timing::Exact)],
            )
        },
    },
    OptionDefinition {
        key: "agi_random_seed",
        name: "Random Seed",
        info: "Auto varies chance with the timing of your keys. A number gives the same luck every time.",
        category: "system",
        values: &[
            OptionValue::new("auto", "Auto"),
            OptionValue::plain("1"),
            OptionValue::plain("2"),
            OptionValue::plain("3"),
            OptionValue::plain("42"),
            OptionValue::plain("1984"),
            OptionValue::plain("65535"),
        ],
        apply: |settings, value| {
            settings.seed = if value == "auto" { 0 } else { value.parse::<NonZeroU16>().ok()?.get() };
            Some(())
        },
    },
    OptionDefinition {
        key: "agi_display",
        name: "Display",
        info: "The PC's graphics card. On a CGA, Ctrl-R in Sierra's games turns on composite colour. \
               Hercules has a box in place of the input line. Games in 256 colours keep their VGA.",
        category: "video",
        values: &[
            OptionValue::new("ega", "EGA"),
            OptionValue::new("cga", "CGA"),
            OptionValue::new("hercules", "Hercules"),
        ],
        apply: |settings, value| {
            pick(
                &mut settings.card,
                value,
                [("ega", Card::Ega), ("cga", Card::Cga), ("hercules", Card::Hercules)],
            )
        },
    },
    OptionDefinition {
        key: "agi_colours",
        name: "Colours",
        info: "The EGA's sixteen, or another computer's in their place. A game's own palettes come first.",
        category: "video",
        values: &[
            OptionValue::new("pc", "PC"),
            OptionValue::new("amiga", "Amiga"),
            OptionValue::new("atari_st", "Atari ST"),
            OptionValue::new("apple_iigs", "Apple IIgs"),
        ],
        apply: |settings, value| {
            let choices = [
                ("pc", None),
                ("amiga", Some(&AMIGA)),
                ("atari_st", Some(&ATARI_ST)),
                ("apple_iigs", Some(&APPLE_IIGS)),
            ];
            pick(&mut settings.look.colours, value, choices)
        },
    },
    OptionDefinition {
        key: "agi_phosphor",
        name: "Hercules Colour",
        info: "What the monochrome monitor glows in.",
        category: "video",
        values: &[
            OptionValue::new("white", "White"),
            OptionValue::new("green", "Green"),
            OptionValue::new("amber", "Amber"),
        ],
        apply: |settings, value| {
            let choices =
                [("white", Phosphor::White), ("green", Phosphor::Green), ("amber", Phosphor::Amber)];
            pick(&mut settings.look.phosphor, value, choices)
        },
    },
    OptionDefinition {
        key: "agi_aspect",
        name: "Aspect Ratio",
        info: "4:3 fills a monitor of the time. Square pixels are wider, and scale evenly.",
        category: "video",
        values: &[OptionValue::plain("4:3"), OptionValue::new("square", "Square Pixels")],
        apply: |settings, value| {
            pick(&mut settings.look.has_square_pixels, value, [("4:3", false), ("square", true)])
        },
    },
    OptionDefinition {
        key: "agi_walking",
        name: "Gamepad Walking",
        info: "Walk while a direction is held, or tap it to start and again to stop, as in the original.",
        category: "controls",
        values: &[OptionValue::new("hold", "Hold"), OptionValue::new("tap", "Tap")],
        apply: |settings, value| {
            pick(&mut settings.habits.tap_to_walk, value, [("hold", false), ("tap", true)])
        },
    },
    OptionDefinition {
        key: "agi_word_picker",
        name: "Word Picker",
        info: "Helpful offers the words that the room understands. Purist offers the whole dictionary by its \
               letters, and gives no puzzle away.",
        category: "controls",
        values: &[OptionValue::new("helpful", "Helpful"), OptionValue::new("purist", "Purist")],
        apply: |settings, value| {
            pick(&mut settings.habits.purist, value, [("helpful", false), ("purist", true)])
        },
    },
    OptionDefinition {
        key: "agi_hints",
        name: "Hints",
        info: "The core's menu can search the game for something to do.",
        category: "controls",
        values: ON_OFF,
        apply: |settings, value| pick(&mut settings.habits.hints_off, value, IF_OFF),
    },
    OptionDefinition {
        key: "agi_point_to_walk",
        name: "Point to Walk",
        info: "A click or a touch on the picture walks there.",
        category: "controls",
        values: ON_OFF,
        apply: |settings, value| pick(&mut settings.habits.no_point_to_walk, value, IF_OFF),
    },
    OptionDefinition {
        key: "agi_dead_zone",
        name: "Stick Dead Zone",
        info: "How far a stick must lean to count. Auto is what calibration measured, or else 30%.",
        category: "controls",
        values: &[
            OptionValue::new("auto", "Auto"),
            OptionValue::new("5", "5%"),
            OptionValue::new("10", "10%"),
            OptionValue::new("15", "15%"),
            OptionValue::new("20", "20%"),
            OptionValue::new("30", "30%"),
            OptionValue::new("40", "40%"),
            OptionValue::new("50", "50%"),
            OptionValue::new("60", "60%"),
        ],
        apply: |settings, value| {
            let percent = || value.parse().ok().filter(|percent| (1..100).contains(percent));
            settings.habits.dead_zone = if value == "auto" { 0 } else { percent()? };
            Some(())
        },
    },
    OptionDefinition {
        key: "agi_narrate",
        name: "Messages as Notifications",
        info: "Also sends the game's messages, its text and what is selected in menus and lists to the frontend, \
               whose narrator can read them aloud.",
        category: "controls",
        values: OFF_ON,
        apply: |settings, value| pick(&mut settings.narrate, value, IF_ON),
    },
    OptionDefinition {
        key: "agi_pause_while_typing",
        name: "Pause While Typing",
        info: "The game waits while there is text on the input line.",
        category: "typing",
        values: OFF_ON,
        apply: |settings, value| pick(&mut settings.habits.typing_pauses, value, IF_ON),
    },
    OptionDefinition {
        key: "agi_history",
        name: "Earlier Commands",
        info: "Ctrl-Up and Ctrl-Down bring earlier commands back to the input line.",
        category: "typing",
        values: ON_OFF,
        apply: |settings, value| pick(&mut settings.habits.no_history, value, IF_OFF),
    },
    OptionDefinition {
        key: "agi_completion",
        name: "Complete Words",
        info: "Shows the rest of a word from the game's dictionary in grey. Tab takes it.",
        category: "typing",
        values: OFF_ON,
        apply: |settings, value| pick(&mut settings.habits.completion, value, IF_ON),
    },
    OptionDefinition {
        key: "agi_unknown_words",
        name: "Mark Unknown Words",
        info: "A word that the game does not know turns red before you press Enter.",
        category: "typing",
        values: OFF_ON,
        apply: |settings, value| pick(&mut settings.habits.unknown_words_marked, value, IF_ON),
    },
    OptionDefinition {
        key: "agi_mouse",
        name: "AGI Mouse",
        info: "Gives the game the position and buttons of a mouse or a touch screen.",
        category: "extensions",
        values: AUTO_ON_OFF,
        apply: |settings, value| settings.force(Extensions::MOUSE, value),
    },
    OptionDefinition {
        key: "agi_palettes",
        name: "AGIPAL",
        info: "Lets the game replace the sixteen colours from its PAL files.",
        category: "extensions",
        values: AUTO_ON_OFF,
        apply: |settings, value| settings.force(Extensions::PALETTES, value),
    },
    OptionDefinition {
        key: "agi_256_pictures",
        name: "AGI256",
        info: "Pictures in 256 colours.",
        category: "extensions",
        values: AUTO_ON_OFF,
        apply: |settings, value| settings.force(Extensions::PICTURES_256, value),
    },
    OptionDefinition {
        key: "agi_256_views",
        name: "AGI256-2",
        info: "Views in 256 colours.",
        category: "extensions",
        values: AUTO_ON_OFF,
        apply: |settings, value| settings.force(Extensions::VIEWS_256, value),
    },
];

impl Options for Settings {
    const CATEGORIES: &[OptionCategory] = CATEGORIES;
    const DEFINITIONS: &[OptionDefinition<Self>] = DEFINITIONS;

    fn narrates(&self) -> bool {
        self.narrate
    }
}

impl Settings {
    /// Sets a core option, such as `agi_timing` to `exact`.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), SettingError> {
        self.set_option(key, value)
    }

    fn force(&mut self, extension: Extensions, value: &str) -> Option<()> {
        if !AUTO_ON_OFF.iter().any(|known| known.value == value) {
            return None;
        }
        self.forced_on.set(extension, value == "on");
        self.forced_off.set(extension, value == "off");
        Some(())
    }

    /// The version that the player insists on.
    pub(crate) fn forced_version(&self) -> Option<Version> {
        self.version
    }

    /// Whether an option can change anything, given the others and the game, if one is open.
    pub(crate) fn has_use_for(&self, option: &OptionDefinition<Self>, game: Option<&Game>) -> bool {
        let card = game.map_or(self.card, |game| self.rules(game).card);
        match (option.key, game) {
            ("agi_display", Some(game)) => !self.extensions(game).intersects(NEED_VGA),
            ("agi_colours", _) => card == Card::Ega,
            ("agi_phosphor", _) => card == Card::Hercules,
            _ if option.category == "typing" => self.timing != Timing::Exact,
            ("agi_point_to_walk", Some(game)) => !self.rules(game).has(Extensions::MOUSE),
            ("agi_point_to_walk", None) => !self.forced_on.contains(Extensions::MOUSE),
            ("agi_palettes", Some(game)) => {
                game.has_palettes() || game.extensions.contains(Extensions::PALETTES)
            }
            _ => true,
        }
    }

    fn extensions(&self, game: &Game) -> Extensions {
        (game.extensions | self.forced_on).difference(self.forced_off)
    }

    /// What these options come to for a game.
    pub(crate) fn rules(&self, game: &Game) -> Rules {
        let extensions = self.extensions(game);
        Rules {
            version: self.version.unwrap_or(game.version()),
            sound: self.sound,
            timing: self.timing,
            extensions: extensions.bits(),
            seed: self.seed.into(),
            habits: self.habits,
            card: if extensions.intersects(NEED_VGA) { Card::Ega } else { self.card },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_listed_value_is_accepted_and_only_the_first_is_the_default() {
        for option in DEFINITIONS {
            for (place, OptionValue { value, .. }) in option.values.iter().enumerate() {
                let mut settings = Settings::default();
                settings.set(option.key, value).unwrap();
                assert_eq!(settings == Settings::default(), place == 0, "{} = {value}", option.key);
            }
            assert!(Settings::default().set(option.key, "nonsense").is_err());
        }
    }
}
