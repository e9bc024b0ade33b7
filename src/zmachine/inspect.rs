//! What the `zmachine` command reads from stories and from save RAM.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::files::collection;
use crate::files::location::Location;
use crate::files::name::{extension, is_archive};
pub use crate::store::kept::SavingGame;
use crate::store::kept::{self, KeptKind, SLOT_COUNT};
use crate::store::save_ram;
use crate::zmachine::display::window::Window;
use crate::zmachine::file::{STORY_EXTENSIONS, StoryFile, header, release_name};
use crate::zmachine::keep::moment;
use crate::zmachine::keep::slots;
use crate::zmachine::party::proof::Sharing;
use crate::zmachine::vm::quetzal::{self, Saved};
use crate::zmachine::vm::{Abilities, Vm, Wait};
use crate::zmachine::words::vocabulary::Vocabulary;

/// What a story is, and what the core can do with it.
pub struct Report {
    /// From its Blorb, or else its file's name.
    pub title: String,
    /// It names the story's states and saves.
    pub hash: u32,
    /// Of the Z-machine.
    pub version: u8,
    /// With its serial number.
    pub release: String,
    /// Empty if the story does not say.
    pub compiler: String,
    /// In bytes.
    pub size: usize,
    /// Of the part that play changes.
    pub dynamic_size: usize,
    /// Some published stories have a wrong one, and play well.
    pub has_right_checksum: bool,
    /// How many it has.
    pub objects: usize,
    /// In its dictionary.
    pub words: usize,
    /// `None` if its grammar cannot be read, so that the picker suggests nothing.
    pub verbs: Option<usize>,
    /// Why several players cannot share its world, if they cannot.
    pub unshareable: Option<String>,
}

/// Why save RAM cannot be read or changed.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct SaveError(String);

/// The contents of a `.srm` file, which may hold the saves of several stories.
pub struct SaveRam {
    bytes: Vec<u8>,
}

/// One slot's save.
pub struct SavedGame {
    /// The [`hash`](Report::hash) of its story.
    pub game: u32,
    /// From 1.
    pub slot: u8,
    /// A Quetzal file.
    pub bytes: Vec<u8>,
}

fn machine_for(file: &StoryFile) -> Vm {
    Vm::new(Arc::new(file.clone()), Abilities::PLAIN, 0)
}

/// The files in and below a folder that are named as stories or archives are.
pub fn stories_in(folder: &Path) -> Vec<PathBuf> {
    let is_named = |name: &str| STORY_EXTENSIONS.contains(&extension(name)) || is_archive(name);
    collection::search(&Location::on_disk(folder), |_| false, is_named)
}

fn compiler_of(file: &StoryFile) -> String {
    match &file.bytes[header::COMPILER..header::SIZE] {
        b"ZAPF" => "ZILF".into(),
        version @ [b'0'..=b'9', b'.', b'0'..=b'9', b'0'..=b'9'] => {
            format!("Inform {}", version.escape_ascii())
        }
        _ => String::new(),
    }
}

impl Report {
    /// This plays the story on a copy for up to a fifth of a second.
    pub fn of(file: &StoryFile) -> Self {
        let vm = machine_for(file);
        let vocabulary = Vocabulary::of(&vm);
        Self {
            title: file.title.clone(),
            hash: file.hash,
            version: file.version,
            release: release_name(&file.id()),
            compiler: compiler_of(file),
            size: file.bytes.len(),
            dynamic_size: file.dynamic_size(),
            has_right_checksum: file.has_right_checksum() || file.word(header::CHECKSUM) == 0,
            objects: vm.memory.object_count().into(),
            words: vm.dictionary().count,
            verbs: vocabulary.grammar.as_ref().map(|grammar| grammar.verbs.len()),
            unshareable: Sharing::find(&vm, &vocabulary).err().map(|why| why.to_string()),
        }
    }
}

/// As in a [`Report`], without the trials.
pub fn hash_of(file: &StoryFile) -> u32 {
    file.hash
}

/// Another interpreter's save gets a label for the lists: its status line where that follows from its memory, and
/// otherwise `name`. One that is the core's own, or that is not this story's, stays as it is.
pub fn as_stored(save: Vec<u8>, name: &str, file: &StoryFile) -> Vec<u8> {
    let mut vm = machine_for(file);
    let Some(saved) = Saved::decode(&vm, &save).ok().filter(|_| moment::standing(&save).is_none()) else {
        return save;
    };
    saved.restore(&mut vm);
    let mut window = Window::new(0, 0);
    vm.show_status(&mut window);
    let headline = if file.version <= 3 { window.headline() } else { vec![name.into()] };
    let mut stored = quetzal::encode(&vm);
    moment::add_label(&mut stored, &headline);
    stored
}

impl SavedGame {
    /// The slot that a file's name, such as `zork1-3.qzl`, stands for.
    pub fn slot_of(file_name: &str) -> Option<u8> {
        let (stem, _) = file_name.rsplit_once('.')?;
        let (_, number) = stem.rsplit_once('-')?;
        number.parse().ok().filter(|slot| (1..=SLOT_COUNT).contains(slot))
    }

    /// Its status line.
    pub fn description(&self) -> String {
        moment::description(&self.bytes)
    }
}

impl SaveRam {
    /// How many slots each story has.
    pub const SLOTS: u8 = SLOT_COUNT;

    /// Takes a file's bytes. No bytes make an empty save RAM.
    pub fn new(bytes: Vec<u8>) -> Result<Self, SaveError> {
        save_ram::of_file(bytes).map(|bytes| Self { bytes }).map_err(|why| SaveError(why.to_string()))
    }

    /// What to write to the file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// By story and slot. Another core's saves, in a file that the two share, are left out.
    pub fn saves(&self) -> Vec<SavedGame> {
        let records =
            save_ram::records(&self.bytes).filter(|record| record.is_readable(KeptKind::Save.record_kind()));
        let own = records.filter(|record| quetzal::is_quetzal(record.body));
        let saved = |record: save_ram::Record| SavedGame {
            game: record.header.game.get(),
            slot: record.header.slot,
            bytes: record.body.into(),
        };
        let mut saves: Vec<_> = own.map(saved).collect();
        saves.sort_by_key(|save| (save.game, save.slot));
        saves
    }

    /// How many saves a newer build wrote. They are kept as they are.
    pub fn newer(&self) -> usize {
        save_ram::records(&self.bytes).filter(|record| record.is_newer(KeptKind::Save.record_kind())).count()
    }

    /// Whether it holds anything but sound records. [`put`](Self::put) drops that.
    pub fn is_damaged(&self) -> bool {
        save_ram::is_damaged(&self.bytes)
    }

    /// Puts a Quetzal file into a slot, in place of what is there. After an error nothing has changed.
    pub fn put(&mut self, file: &StoryFile, slot: u8, save: &[u8]) -> Result<(), SaveError> {
        Saved::decode(&machine_for(file), save).map_err(|why| SaveError(why.to_string()))?;
        if moment::standing(save).is_some_and(|standing| standing.request.wait != Wait::Save) {
            return Err(SaveError("it is an autosave, which no slot can hold".into()));
        }
        let mut slots = slots::of_story(file, self.bytes.clone().into());
        let name = Some(slots.catalogue().slot(slot)).filter(|name| name.is_valid());
        let name = name.ok_or_else(|| SaveError(format!("there is no slot {slot}")))?;
        slots.save(name, save).map_err(|full| SaveError(full.to_string()))?;
        self.bytes.copy_from_slice(slots.keeper.ram());
        Ok(())
    }

    /// Every story that keeps something here, the largest first.
    pub fn games(&self) -> Vec<SavingGame> {
        let describe = |holder: kept::Holder| {
            let id = holder.id.escape_ascii().to_string();
            SavingGame::new(holder, id)
        };
        kept::holders(&self.bytes).into_iter().map(describe).collect()
    }

    /// One that is free stays so.
    pub fn delete_slot(&mut self, game: u32, slot: u8) {
        kept::remove_game(&mut self.bytes, game, |name| name == KeptKind::Save.named(game, slot));
    }

    /// Its saves, its autosaves and its map.
    pub fn delete_game(&mut self, game: u32) {
        kept::remove_game(&mut self.bytes, game, |name| name.kind != KeptKind::Identity);
    }
}
