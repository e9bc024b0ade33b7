//! The options that affect play. They are part of the state, so that netplay peers agree on them.

use super::{U16, flat};
use crate::game::profile::Profile;
use crate::game::view::ViewFormat;
use crate::game::{Extensions, Version};

flat! {
    /// What plays the game's sounds.
    #[derive(Default)]
    pub enum SoundDevice {
        /// The three voices and noise of the PCjr and the Tandy 1000.
        #[default]
        ThreeVoice,
        /// One voice, with no volume.
        PcSpeaker,
    }

    /// How closely the original's timing and limits are kept.
    #[derive(Default)]
    pub enum Timing {
        /// Text stays long enough to read, "fastest" is playable, and known faults of games are worked around.
        #[default]
        Comfortable,
        /// As Sierra's interpreter on an infinitely fast PC.
        Exact,
    }

    #[derive(PartialEq)]
    pub struct Rules {
        pub version: Version,
        pub sound: SoundDevice,
        pub timing: Timing,
        pub extensions: u8,
        /// Zero lets the timing of the player's keys stir the random numbers.
        pub seed: U16,
    }
}

impl Rules {
    pub fn profile(&self) -> &'static Profile {
        self.version.profile()
    }

    /// Whether workarounds for things that the original survived are off.
    pub fn exact(&self) -> bool {
        self.timing == Timing::Exact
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
