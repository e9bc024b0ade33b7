//! Core options: one table for each engine serves the frontend's menu, scripts and the command line.

/// An option that does not exist, or a value that it does not take.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct SettingError(String);

pub struct OptionCategory {
    pub key: &'static str,
    pub name: &'static str,
    pub info: &'static str,
}

pub struct OptionValue {
    pub value: &'static str,
    pub label: &'static str,
}

impl OptionValue {
    pub const fn new(value: &'static str, label: &'static str) -> Self {
        Self { value, label }
    }

    /// A value that is its own label.
    pub const fn plain(value: &'static str) -> Self {
        Self::new(value, value)
    }
}

pub struct OptionDefinition<Settings> {
    pub key: &'static str,
    pub name: &'static str,
    pub info: &'static str,
    pub category: &'static str,
    /// The first is the default.
    pub values: &'static [OptionValue],
    /// Takes a value, and gives `None` if it is not one of this option's.
    pub apply: fn(&mut Settings, &str) -> Option<()>,
}

impl<Settings> OptionDefinition<Settings> {
    pub fn default_value(&self) -> &'static str {
        self.values[0].value
    }

    pub fn values_joined_by(&self, separator: &str) -> String {
        let values: Vec<_> = self.values.iter().map(|listed| listed.value).collect();
        values.join(separator)
    }
}

/// An engine's settings.
pub trait Options: Default + 'static {
    const CATEGORIES: &[OptionCategory];
    const DEFINITIONS: &[OptionDefinition<Self>];

    /// Whether the game's messages go to the frontend too. It does not affect play.
    fn narrates(&self) -> bool;

    fn set_option(&mut self, key: &str, value: &str) -> Result<(), SettingError> {
        let Some(option) = Self::DEFINITIONS.iter().find(|option| option.key == key) else {
            let keys: Vec<_> = Self::DEFINITIONS.iter().map(|option| option.key).collect();
            let keys = keys.join(", ");
            return Err(SettingError(format!("there is no option {key:?}; the options are {keys}")));
        };
        (option.apply)(self, value).ok_or_else(|| {
            let values = option.values_joined_by(", ");
            SettingError(format!("{key} cannot be {value:?}; it takes values such as {values}"))
        })
    }
}

/// Stores the choice that a value names.
pub fn pick<T, const N: usize>(place: &mut T, value: &str, choices: [(&str, T); N]) -> Option<()> {
    let (_, choice) = choices.into_iter().find(|(name, _)| *name == value)?;
    *place = choice;
    Some(())
}
