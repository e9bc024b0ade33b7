//! The two generations of SCI that are played.

use std::fmt;

/// Which of Sierra's interpreters a game needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    /// Sixteen colours and a parser, as in interpreter 0.000.685.
    Sci0,
    /// 256 colours and icons, as in interpreter 1.001.113.
    Sci11,
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Sci0 => "SCI0",
            Self::Sci11 => "SCI1.1",
        })
    }
}
