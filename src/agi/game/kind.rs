//! The families of resource.

/// The four families of resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// A script and its messages.
    Logic,
    /// A room's background and priorities.
    Picture,
    /// Loops of cels.
    View,
    /// Notes for three voices and noise.
    Sound,
}

impl Kind {
    /// In the order of a game's directories.
    pub const ALL: [Self; 4] = [Self::Logic, Self::Picture, Self::View, Self::Sound];

    /// In lower case, such as `logic`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Logic => "logic",
            Self::Picture => "picture",
            Self::View => "view",
            Self::Sound => "sound",
        }
    }

    /// What messages call a resource.
    pub fn label(self, number: u8) -> String {
        format!("{} {number}", self.name())
    }
}
