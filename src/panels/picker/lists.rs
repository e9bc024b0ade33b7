//! What the picker keeps in the state beside the command so far.

use crate::flat::flat;

flat! {
    pub struct Lists {
        /// Frames for which the picker has been open.
        pub age: u8,
    }
}

impl Lists {
    pub fn is_valid(&self) -> bool {
        true
    }
}
