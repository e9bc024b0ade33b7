//! A project's words and items, from their lists and their ready files.

use super::given::Project;
use crate::agi::author::container::GameFiles;
use crate::agi::author::error::Error;
use crate::agi::author::items::{ItemList, ObjectFormat};
use crate::agi::author::words::{WordList, can_be_listed};
use crate::agi::game::MAX_STUB_SIZE;
use crate::agi::game::items::{ITEMS_FILE, Items};
use crate::agi::game::words::{Dictionary, EXTENDED_WORDS_FILE, WORDS_FILE};

/// The most of a block of items that the core reads, less the Amiga's padding and the header.
const MAX_BLOCK_SIZE: usize = 16_000;

pub struct ProjectWords {
    pub list: WordList,
    pub files: GameFiles,
}

impl ProjectWords {
    pub fn of(project: &Project, errors: &mut Vec<Error>) -> Self {
        let mut files = GameFiles::new();
        for name in [WORDS_FILE, EXTENDED_WORDS_FILE] {
            files.extend(project.ready_files.get(name).map(|file| (name.into(), file.bytes.clone())));
        }
        let ordinary = files.get(WORDS_FILE).cloned().unwrap_or_default();
        let ready = Dictionary::parse(ordinary, files.get(EXTENDED_WORDS_FILE).map(Vec::as_slice));
        let ready_list = WordList::default().with(ready.words());
        // Words that no list can hold are not missed from one.
        let unlisted = ready.words().iter().filter(|word| !can_be_listed(&word.text));

        let Some(source) = &project.words else {
            if files.is_empty() {
                files = ready_list.files().unwrap_or_default();
            }
            return Self { list: ready_list, files };
        };
        let list = WordList::parse(&source.name, &source.text, errors).with(unlisted);
        if list == ready_list && !files.is_empty() {
            return Self { list, files };
        }
        if ready.is_extended() {
            files.insert(EXTENDED_WORDS_FILE.into(), list.extended_file());
        } else {
            let compiled = list.files().map_err(|cause| errors.push(Error::in_file(&source.name, cause)));
            files = compiled.unwrap_or_default();
        }
        Self { list, files }
    }
}

pub struct ProjectItems {
    pub list: ItemList,
    block: Vec<u8>,
    /// That of the ready OBJECT, or the usual one.
    pub format: ObjectFormat,
}

impl ProjectItems {
    pub fn of(project: &Project, errors: &mut Vec<Error>) -> Self {
        let ready = ready_items(project, errors);
        let format = ready.as_ref().map(ObjectFormat::of).unwrap_or_default();
        let listed = project.items.as_ref().map(|source| ItemList::parse(&source.name, &source.text, errors));
        if let Some(ready) = ready
            && listed.as_ref().is_none_or(|listed| *listed == ItemList::of(&ready))
        {
            return Self { list: ItemList::of(&ready), block: ready.block().into(), format };
        }

        let list = listed.unwrap_or_default().or_placeholder();
        let block = list.block().ok().filter(|block| block.len() <= MAX_BLOCK_SIZE);
        if let Some(source) = &project.items
            && block.is_none()
        {
            errors.push(Error::in_file(
                &source.name,
                "the items take more than 16,000 bytes: shorten their names",
            ));
        }
        Self { list, block: block.unwrap_or_default(), format }
    }

    /// Only if there were no errors.
    pub fn file(&self, format: ObjectFormat) -> Vec<u8> {
        format.file(&self.block, self.list.count())
    }
}

fn ready_items(project: &Project, errors: &mut Vec<Error>) -> Option<Items> {
    let file = project.ready_files.get(ITEMS_FILE)?;
    let items = Items::parse(&file.bytes);
    if items.is_none() && file.bytes.len() > MAX_STUB_SIZE {
        errors.push(Error::in_file(&file.name, "it holds no list of items"));
    }
    Some(items.unwrap_or_default())
}
