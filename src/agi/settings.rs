//! The player's options: one table that serves the frontend's menu, scripts and the command line.

use crate::agi::game::{Extensions, Game, Version};
use crate::agi::state::{Habits, Rules, SoundDevice, Timing};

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
}

/// An option that does not exist, or a value that it does not take.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct SettingError(String);

pub(crate) struct Category {
    pub key: &'static str,
    pub name: &'static str,
    pub info: &'static str,
}

pub(crate) struct Definition {
    pub key: &'static str,
    pub name: &'static str,
    pub info: &'static str,
    pub category: &'static str,
    /// Each with its label. The first is the default.
    pub values: &'static [(&'static str, &'static str)],
    /// Takes a value, and gives `None` if it is not one of this option's.
    apply: fn(&mut Settings, &str) -> Option<()>,
}

pub(crate) const CATEGORIES: &[Category] = &[
    Category { key: "system", name: "System", info: "The interpreter, its timing and its sound." },
    Category { key: "controls", name: "Controls", info: "The gamepad, the mouse and the touch screen." },
    Category {
        key: "extensions",
        name: "Fan Extensions",
        info: "Patches to Sierra's interpreter that some fan games need.",
    },
];

const AUTO_ON_OFF: &[(&str, &str)] = &[("auto", "Auto"), ("on", "On"), ("off", "Off")];

pub(crate) const DEFINITIONS: &[Definition] = &[
    Definition {
        key: "agi_profile",
        name: "Interpreter Version (Restart)",
        info: "Which of Sierra's interpreters to behave as. Auto chooses from the game's files, and logs why.",
        category: "system",
        values: &[
            ("auto", "Auto"),
            ("2.089", "2.089"),
            ("2.230", "2.230"),
            ("2.272", "2.272"),
            ("2.411", "2.411"),
            ("2.440", "2.440"),
            ("2.917", "2.917"),
            ("2.936", "2.936"),
            ("3.002.086", "3.002.086"),
            ("3.002.102", "3.002.102"),
            ("3.002.149", "3.002.149"),
        ],
        apply: |settings, value| {
            settings.version = if value == "auto" { None } else { Some(Version::of_build(value)?) };
            Some(())
        },
    },
    Definition {
        key: "agi_sound",
        name: "Sound",
        info: "The PCjr's and Tandy's three voices and noise, or the PC speaker's one voice.",
        category: "system",
        values: &[("three_voice", "Three Voices"), ("pc_speaker", "PC Speaker")],
        apply: |settings, value| {
            pick(
                &mut settings.sound,
                value,
                [("three_voice", SoundDevice::ThreeVoice), ("pc_speaker", SoundDevice::PcSpeaker)],
            )
        },
    },
    Definition {
        key: "agi_timing",
        name: "Timing",
        info: "Comfortable keeps text readable where a game relied on slow disks, keeps \"fastest\" playable, and \
               works around known faults of games. Exact is Sierra's interpreter on an infinitely fast PC.",
        category: "system",
        values: &[("comfortable", "Comfortable"), ("exact", "Exact")],
        apply: |settings, value| {
            pick(
                &mut settings.timing,
                value,
                [("comfortable", Timing::Comfortable), ("exact", Timing::Exact)],
            )
        },
    },
    Definition {
        key: "agi_random_seed",
        name: "Random Seed",
        info: "Auto varies chance with the timing of your keys. A number gives the same luck every time.",
        category: "system",
        values: &[
            ("auto", "Auto"),
            ("1", "1"),
            ("2", "2"),
            ("3", "3"),
            ("42", "42"),
            ("1984", "1984"),
            ("65535", "65535"),
        ],
        apply: |settings, value| {
            settings.seed = if value == "auto" { 0 } else { value.parse().ok().filter(|&seed| seed != 0)? };
            Some(())
        },
    },
    Definition {
        key: "agi_walking",
        name: "Gamepad Walking",
        info: "Walk while a direction is held, or tap it to start and again to stop, as in the original.",
        category: "controls",
        values: &[("hold", "Hold"), ("tap", "Tap")],
        apply: |settings, value| {
            pick(&mut settings.habits.tap_to_walk, value, [("hold", false), ("tap", true)])
        },
    },
    Definition {
        key: "agi_word_picker",
        name: "Word Picker",
        info: "Helpful offers the words that the room understands. Purist offers the whole dictionary by its \
               letters, and gives no puzzle away.",
        category: "controls",
        values: &[("helpful", "Helpful"), ("purist", "Purist")],
        apply: |settings, value| {
            pick(&mut settings.habits.purist, value, [("helpful", false), ("purist", true)])
        },
    },
    Definition {
        key: "agi_point_to_walk",
        name: "Point to Walk",
        info: "A click or a touch on the picture walks there.",
        category: "controls",
        values: &[("on", "On"), ("off", "Off")],
        apply: |settings, value| {
            pick(&mut settings.habits.no_point_to_walk, value, [("on", false), ("off", true)])
        },
    },
    Definition {
        key: "agi_narrate",
        name: "Messages as Notifications",
        info: "Also sends each of the game's messages to the frontend, whose narrator can read it aloud.",
        category: "controls",
        values: &[("off", "Off"), ("on", "On")],
        apply: |settings, value| pick(&mut settings.narrate, value, [("off", false), ("on", true)]),
    },
    Definition {
        key: "agi_mouse",
        name: "AGI Mouse",
        info: "Gives the game the position and buttons of a mouse or a touch screen.",
        category: "extensions",
        values: AUTO_ON_OFF,
        apply: |settings, value| settings.force(Extensions::MOUSE, value),
    },
    Definition {
        key: "agi_palettes",
        name: "AGIPAL",
        info: "Lets the game replace the sixteen colours from its PAL files.",
        category: "extensions",
        values: AUTO_ON_OFF,
        apply: |settings, value| settings.force(Extensions::PALETTES, value),
    },
    Definition {
        key: "agi_256_pictures",
        name: "AGI256",
        info: "Pictures in 256 colours.",
        category: "extensions",
        values: AUTO_ON_OFF,
        apply: |settings, value| settings.force(Extensions::PICTURES_256, value),
    },
    Definition {
        key: "agi_256_views",
        name: "AGI256-2",
        info: "Views in 256 colours.",
        category: "extensions",
        values: AUTO_ON_OFF,
        apply: |settings, value| settings.force(Extensions::VIEWS_256, value),
    },
];

/// Stores the choice that a value names.
fn pick<T, const N: usize>(place: &mut T, value: &str, choices: [(&str, T); N]) -> Option<()> {
    choices.into_iter().find(|(name, _)| *name == value).map(|(_, choice)| *place = choice)
}

impl Settings {
    /// Sets a core option, such as `agi_timing` to `exact`.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), SettingError> {
        let Some(option) = DEFINITIONS.iter().find(|option| option.key == key) else {
            let keys: Vec<_> = DEFINITIONS.iter().map(|option| option.key).collect();
            return Err(SettingError(format!(
                "there is no option {key:?}; the options are {}",
                keys.join(", ")
            )));
        };
        (option.apply)(self, value).ok_or_else(|| {
            let values: Vec<_> = option.values.iter().map(|(value, _)| *value).collect();
            SettingError(format!("{key} cannot be {value:?}; it takes values such as {}", values.join(", ")))
        })
    }

    fn force(&mut self, extension: Extensions, value: &str) -> Option<()> {
        AUTO_ON_OFF.iter().find(|(known, _)| *known == value)?;
        self.forced_on.set(extension, value == "on");
        self.forced_off.set(extension, value == "off");
        Some(())
    }

    /// The version that the player insists on.
    pub(crate) fn forced_version(&self) -> Option<Version> {
        self.version
    }

    /// Whether messages go to the frontend too. It does not affect play.
    pub(crate) fn narrates(&self) -> bool {
        self.narrate
    }

    /// What these options come to for a game.
    pub(crate) fn rules(&self, game: &Game) -> Rules {
        Rules {
            version: self.version.unwrap_or(game.version()),
            sound: self.sound,
            timing: self.timing,
            extensions: (game.extensions | self.forced_on).difference(self.forced_off).bits(),
            seed: self.seed.into(),
            habits: self.habits,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_listed_value_is_accepted_and_only_the_first_is_the_default() {
        for option in DEFINITIONS {
            for (place, (value, _)) in option.values.iter().enumerate() {
                let mut settings = Settings::default();
                settings.set(option.key, value).unwrap();
                assert_eq!(settings == Settings::default(), place == 0, "{} = {value}", option.key);
            }
            assert!(Settings::default().set(option.key, "nonsense").is_err());
        }
    }
}
