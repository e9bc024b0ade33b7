//! A hint, as an engine gives it to be shown.

/// One part of a hint, which gives more away than those before it.
pub struct HintStep {
    /// In the game's code page.
    pub text: Vec<u8>,
    /// A pixel of the screen that it points to.
    pub mark: Option<[i32; 2]>,
}

/// How far the search for a hint has come. Netplay peers may differ in it, so nothing in a state may depend on it.
pub enum HintProgress {
    Searching {
        percent: u8,
    },
    /// With no steps, nothing was found.
    Found(Vec<HintStep>),
}

impl Default for HintProgress {
    fn default() -> Self {
        Self::Searching { percent: 0 }
    }
}
