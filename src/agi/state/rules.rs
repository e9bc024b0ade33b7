//! The options that affect play. They are part of the state, so that netplay peers agree on them.

use crate::agi::game::profile::Profile;
use crate::agi::game::view::ViewFormat;
use crate::agi::game::{Extensions, Version};
use crate::flat::{U16, flat, offsets};

flat! {
    /// What plays the game's sounds.
    #[derive(Default)]
    pub enum SoundDevice {
        /// The three voices and noise of the PCjr and the Tandy 1000.
        #[default]
        ThreeVoice = 0,
        /// One voice, with no volume.
        PcSpeaker = 1,
    }

    /// How closely the original's timing and limits are kept.
    #[derive(Default)]
    pub enum Timing {
        /// Text stays long enough to read, "fastest" is playable, and known faults of games are worked around.
        #[default]
        Comfortable = 0,
        /// As Sierra's interpreter on an infinitely fast PC.
        Exact = 1,
    }

    /// The PC's graphics card.
    #[derive(Default)]
    pub enum Card {
        /// Or a VGA, for the games that need one.
        #[default]
        Ega = 0,
        Cga = 1,
        Hercules = 2,
    }

    /// The options of the controls.
    #[derive(Debug, Default, PartialEq)]
    pub struct Habits {
        /// A direction starts ego and the same one stops it, as the original's keys do.
        pub tap_to_walk: bool,
        /// The word picker offers only the dictionary, so that it gives no puzzle away.
        pub purist: bool,
        /// A click on the picture does not walk there.
        pub no_point_to_walk: bool,
        /// A stick's, in percent of its range. Zero leaves it to calibration.
        pub dead_zone: u8,
        pub typing_pauses: bool,
        /// Ctrl-Up walks, and brings back no earlier command.
        pub no_history: bool,
        pub completion: bool,
        pub unknown_words_marked: bool,
        /// The core's menu does not offer to search the game for something to do.
        pub hints_off: bool,
    }

    #[derive(PartialEq)]
    pub struct Rules {
        pub version: Version,
        pub sound: SoundDevice,
        pub timing: Timing,
        pub extensions: u8,
        /// Zero lets the timing of the player's keys stir the random numbers.
        pub seed: U16,
        pub habits: Habits,
        pub card: Card,
    }
}

offsets! {
    Habits[9] {
        tap_to_walk: 0, purist: 1, no_point_to_walk: 2, dead_zone: 3, typing_pauses: 4, no_history: 5,
        completion: 6, unknown_words_marked: 7, hints_off: 8,
    }
    Rules[16] { version: 0, sound: 1, timing: 2, extensions: 3, seed: 4, habits: 6, card: 15 }
}

impl Rules {
    pub fn profile(&self) -> &'static Profile {
        self.version.profile()
    }

    /// Whether workarounds for things that the original survived are off.
    pub fn exact(&self) -> bool {
        self.timing == Timing::Exact
    }

    pub fn pauses_for_typing(&self) -> bool {
        self.habits.typing_pauses && !self.exact()
    }

    pub fn recalls_commands(&self) -> bool {
        !self.habits.no_history && !self.exact()
    }

    pub fn completes_words(&self) -> bool {
        self.habits.completion && !self.exact()
    }

    pub fn marks_unknown_words(&self) -> bool {
        self.habits.unknown_words_marked && !self.exact()
    }

    pub fn has(&self, extension: Extensions) -> bool {
        self.extensions & extension.bits() != 0
    }

    pub fn view_format(&self) -> ViewFormat {
        ViewFormat {
            packed_loops: self.profile().packed_loops,
            many_colours: self.has(Extensions::VIEWS_256),
        }
    }
}
