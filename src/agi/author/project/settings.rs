//! The settings list: what a game needs that is in no resource.

use std::collections::BTreeMap;
use std::fmt;

use super::text::Text;
use crate::agi::author::container::{Container, Loss, ResourceId};
use crate::agi::author::error::Error;
use crate::agi::author::items::ObjectFormat;
use crate::agi::author::source::{self, Passage};
use crate::agi::game::{Flaw, Game, Kind, Platform, Version};

/// With `VOL` after it, it must fit a DOS name.
const LONGEST_PREFIX: usize = 5;
/// With `DIR` after them, these are version 2's directories.
const TAKEN_PREFIXES: [&str; 4] = ["LOG", "PIC", "VIEW", "SND"];
const LAST_VOLUME: u8 = 15;

#[derive(Default)]
pub struct BuildSettings {
    /// A build such as `2.915`. Without one, the game's files decide.
    pub interpreter: Option<String>,
    pub is_for_iigs: bool,
    /// The letters before `DIR` in the version 3 container. Version 2 has none.
    v3_prefix: Option<String>,
    pub object: ObjectFormat,
    pub lost: BTreeMap<ResourceId, Loss>,
}

impl BuildSettings {
    pub fn of(game: &Game) -> Self {
        let mut lost = BTreeMap::new();
        for damage in &game.damage {
            let volume = match &damage.flaw {
                Flaw::NoVolume { volume, .. } => volume.rsplit('.').next().and_then(|end| end.parse().ok()),
                _ => None,
            };
            lost.insert((damage.kind, damage.number), volume.map_or(Loss::Damaged, Loss::MissingVolume));
        }
        let mut object = ObjectFormat::of(&game.items);
        object.is_padded = game.platform == Platform::Amiga;
        let is_for_iigs = game.platform == Platform::AppleIigs;
        let letters = game.layout.prefix().chars().filter(|&letter| is_in_prefixes(letter));
        let v3_prefix = (game.layout.version() == 3).then(|| letters.take(LONGEST_PREFIX).collect());
        Self { interpreter: Some(game.build.clone()), is_for_iigs, v3_prefix, object, lost }
    }

    pub fn container(&self) -> Container<'_> {
        match self.v3_prefix.as_deref() {
            None => Container::V2,
            Some("") if self.object.is_padded => Container::AmigaV3,
            Some(prefix) => Container::V3 { prefix },
        }
    }

    /// Changes what a list names, and adds its mistakes to `errors`.
    pub fn read(&mut self, list: &Text, errors: &mut Vec<Error>) {
        for Passage { line, text } in source::statements(&list.text) {
            if let Err(cause) = self.set(&text.to_ascii_lowercase()) {
                errors.push(Error::at(&list.name, line, cause));
            }
        }
    }

    fn set(&mut self, statement: &str) -> Result<(), String> {
        let (name, value) = statement.split_once('=').ok_or("write a setting as `name = value`")?;
        let value = value.trim().trim_matches('"');
        let words: Vec<_> = value.split([' ', '\t', ',']).filter(|word| !word.is_empty()).collect();
        match (name.trim(), words.as_slice()) {
            ("interpreter", _) => {
                let unknown = || format!("`{value}` is no version such as 2.917 or 3.002.149");
                Version::of_build(value).ok_or_else(unknown)?;
                self.interpreter = Some(value.into());
            }
            ("container", ["v2"]) => self.v3_prefix = None,
            ("container", ["v3"]) => self.v3_prefix = Some(String::new()),
            ("container", ["v3", prefix]) => self.v3_prefix = Some(read_prefix(prefix)?),
            ("container", _) => {
                return Err("the container is `v2`, or `v3` and a prefix, as in `v3 GR`".into());
            }
            ("max_objects", _) => self.object.max_objects = source::byte(value, 0..=u8::MAX)?,
            ("object_file", ["encrypted"]) => self.object.is_encrypted = true,
            ("object_file", ["plain"]) => self.object.is_encrypted = false,
            ("object_file", _) => return Err("the object file is `encrypted` or `plain`".into()),
            ("platform", [platform @ ("dos" | "amiga" | "iigs")]) => {
                self.object.is_padded = *platform == "amiga";
                self.is_for_iigs = *platform == "iigs";
            }
            ("platform", _) => return Err("the platform is `dos`, `amiga` or `iigs`".into()),
            ("lost", [kind, numbers @ .., "in", "volume", volume]) => {
                self.lose(kind, numbers, Loss::MissingVolume(source::byte(volume, 0..=LAST_VOLUME)?))?;
            }
            ("lost", [kind, numbers @ ..]) => self.lose(kind, numbers, Loss::Damaged)?,
            ("lost", []) => return Err("name what is lost, as in `lost = view 3, 4`".into()),
            (unknown, _) => {
                let known = "interpreter, container, max_objects, object_file, platform and lost";
                return Err(format!("`{unknown}` is no setting: there are {known}"));
            }
        }
        Ok(())
    }

    fn lose(&mut self, kind: &str, numbers: &[&str], loss: Loss) -> Result<(), String> {
        let named = Kind::ALL.into_iter().find(|known| known.name() == kind.trim_end_matches('s'));
        let kind = named.ok_or_else(|| format!("expected logic, picture, view or sound, found `{kind}`"))?;
        for number in numbers {
            self.lost.insert((kind, source::byte(number, 0..=u8::MAX)?), loss);
        }
        Ok(())
    }
}

fn is_in_prefixes(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '_' | '-')
}

fn read_prefix(prefix: &str) -> Result<String, String> {
    let prefix = prefix.to_ascii_uppercase();
    if prefix.len() > LONGEST_PREFIX || !prefix.chars().all(is_in_prefixes) {
        return Err(format!("the prefix `{prefix}` must be {LONGEST_PREFIX} letters or digits at most"));
    }
    if TAKEN_PREFIXES.contains(&prefix.as_str()) {
        return Err(format!("{prefix}DIR is a file of version 2: choose another prefix"));
    }
    Ok(prefix)
}

/// The list that reads back as these settings.
impl fmt::Display for BuildSettings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "// What `agi build` needs to know besides the resources.")?;
        if let Some(build) = &self.interpreter {
            writeln!(f, "interpreter = {build}")?;
        }
        match &self.v3_prefix {
            None => writeln!(f, "container = v2")?,
            Some(prefix) => writeln!(f, "container = v3 {prefix}")?,
        }
        writeln!(f, "max_objects = {}", self.object.max_objects)?;
        writeln!(f, "object_file = {}", if self.object.is_encrypted { "encrypted" } else { "plain" })?;
        if self.object.is_padded {
            writeln!(f, "platform = amiga")?;
        } else if self.is_for_iigs {
            writeln!(f, "platform = iigs")?;
        }

        let mut alike = BTreeMap::<_, Vec<_>>::new();
        for (&(kind, number), &loss) in &self.lost {
            alike.entry((loss, kind)).or_default().push(number.to_string());
        }
        if !alike.is_empty() {
            writeln!(
                f,
                "\n// Listed by the game, but unreadable. A source or a .bin takes the place of any."
            )?;
        }
        for ((loss, kind), numbers) in alike {
            write!(f, "lost = {} {}", kind.name(), numbers.join(", "))?;
            match loss {
                Loss::MissingVolume(volume) => writeln!(f, " in volume {volume}")?,
                Loss::Damaged => writeln!(f)?,
            }
        }
        Ok(())
    }
}
