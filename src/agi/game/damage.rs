//! Why one resource cannot be used.

use std::fmt;

use super::kind::Kind;

/// A resource that cannot be used. It matters only once the game asks for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Damage {
    pub kind: Kind,
    pub number: u8,
    pub flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// The directory has no entry for it.
    Unlisted,
    /// None of its volume can be used, for a reason such as "is missing".
    NoVolume { volume: String, why: &'static str },
    /// Something is wrong with its own record.
    BadRecord { volume: String, why: &'static str },
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} ", self.kind.name(), self.number)?;
        match &self.flaw {
            Flaw::Unlisted => write!(f, "is not in this game"),
            Flaw::NoVolume { volume, why } => write!(f, "is in {volume}, which {why}"),
            Flaw::BadRecord { volume, why } => write!(f, "in {volume} is damaged ({why})"),
        }
    }
}
