//! A WinAGI project file, which gives resources the names that their files and its logics use.

use std::collections::BTreeMap;
use std::path::Path;

use agi_libretro::author::project::Text;
use agi_libretro::inspect::{Kind, Property, properties};

use super::findings::Findings;
use super::names::{NumberedStem, Role};
use super::texts::{RESOURCE_IDS, read_text};

/// The project's own defines. Before WinAGI 3, logics had these and the resources' names without asking.
pub const GLOBALS: &str = "globals.txt";
/// The reserved names that stand for properties of the project.
const PROPERTY_NAMES: [(&str, &str); 3] =
    [("GAMEID", "gameID"), ("GAMEVERSION", "gameVersionMsg"), ("ABOUT", "gameAboutMsg")];
const LOGIC_EXTENSIONS: [&str; 2] = ["LGC", "TXT"];

#[derive(Default)]
pub struct WinAgiProject {
    /// The number of each logic, by its name in capitals.
    logics: BTreeMap<String, u8>,
    /// A `#define` for each resource and property.
    defines: String,
}

impl WinAgiProject {
    /// It is an INI file, with a line such as `ID = rm.Title` under `[Logic1]`.
    pub fn read(path: &Path, findings: &mut Findings) -> Self {
        let mut project = Self::default();
        let Ok(Text { text, .. }) = read_text(path) else {
            findings.warn(path, "it is passed over: only a WinAGI project that is text can be read");
            return project;
        };
        for Property { section, key, value } in properties(&text) {
            project.note(&section.to_uppercase(), &key.to_uppercase(), value);
        }
        project
    }

    fn note(&mut self, section: &str, key: &str, value: &str) {
        if section == "GENERAL"
            && let Some((_, name)) = PROPERTY_NAMES.iter().find(|(property, _)| *property == key)
        {
            let text = value.replace("\\\"", "\"").replace('"', "\\\"");
            self.defines += &format!("#define {name} \"{text}\"\n");
        }
        if key == "ID"
            && let Some(NumberedStem { kind: Some(kind), number, .. }) = NumberedStem::parse(section)
        {
            self.defines += &format!("#define {value} {number}\n");
            if kind == Kind::Logic {
                self.logics.insert(value.to_uppercase(), number);
            }
        }
    }

    /// The role of a file that is named after a logic.
    pub fn role(&self, name: &str) -> Option<Role> {
        let (stem, extension) = name.rsplit_once('.')?;
        let &number = self.logics.get(stem)?;
        LOGIC_EXTENSIONS.contains(&extension).then_some(Role::Source(Kind::Logic, number))
    }

    /// What stands in for the list of resources' names, which only later versions write.
    pub fn resource_ids(&self, project_file: &Path) -> Text {
        Text::of_unicode(project_file.join(RESOURCE_IDS).display().to_string(), &self.defines)
    }
}
