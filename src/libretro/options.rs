//! Reading the core options from the frontend, and hiding those that would do nothing.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::ffi::Frontend;
use crate::engine::Engine;
use crate::engine::options::Options;

/// A bit for each option that the frontend has been told to hide, by its place in the table.
static HIDDEN: AtomicU32 = AtomicU32::new(0);

pub fn read<Settings: Options>(frontend: &Frontend) -> Settings {
    let mut settings = Settings::default();
    for option in Settings::DEFINITIONS {
        if let Some(value) = frontend.option(option.key)
            && let Err(error) = settings.set_option(option.key, &value)
        {
            log::warn!("{error}");
        }
    }
    settings
}

/// True if that changes which are shown.
pub fn show_those_that_apply<E: Engine>(
    frontend: &Frontend,
    settings: &E::Settings,
    playing: Option<&E>,
) -> bool {
    const { assert!(E::Settings::DEFINITIONS.len() <= u32::BITS as usize) };
    let mut hidden = 0;
    for (place, option) in E::Settings::DEFINITIONS.iter().enumerate() {
        let applies = E::option_applies(option, settings, playing);
        frontend.show_option(option.key, applies);
        hidden |= u32::from(!applies) << place;
    }
    HIDDEN.swap(hidden, Relaxed) != hidden
}
