//! Packs resources into volumes and directories.

use std::collections::BTreeMap;

use super::encoding::{WORD_SIZE, word};
use super::error::Error;
use crate::agi::game::Kind;

/// A directory entry has 4 bits for the volume, and these for the offset in it.
const OFFSET_BITS: u32 = 20;
const ENTRY_SIZE: usize = 3;
/// Fills the entry of a resource that the game does not have.
const ABSENT: u8 = 0xFF;

const VOLUME_SIZE: usize = 1 << OFFSET_BITS;
/// Volume 15 marks an absent resource.
const MAX_VOLUMES: usize = 15;
/// Starts each resource in a volume. The volume's number and the lengths follow.
const SIGNATURE: [u8; 2] = [0x12, 0x34];

/// In the order of [`Kind::ALL`].
const V2_DIRECTORY_NAMES: [&str; Kind::ALL.len()] = ["LOGDIR", "PICDIR", "VIEWDIR", "SNDDIR"];

/// The bytes of each resource, by its kind and number.
pub type CompiledResources = BTreeMap<(Kind, u8), Vec<u8>>;

/// The directories and volumes by name: version 3 with a prefix, otherwise version 2.
pub fn pack(
    resources: &CompiledResources,
    v3_prefix: Option<&str>,
) -> Result<BTreeMap<String, Vec<u8>>, Error> {
    let mut packer = VolumePacker { is_v3: v3_prefix.is_some(), ..VolumePacker::default() };
    for (&(kind, number), payload) in resources {
        packer.add(kind, number, payload).map_err(|cause| Error::in_file(&kind.label(number), cause))?;
    }
    packer.close_volume();

    let mut files = BTreeMap::new();
    for (number, volume) in packer.closed_volumes.into_iter().enumerate() {
        files.insert(format!("{}VOL.{number}", v3_prefix.unwrap_or("")), volume);
    }
    if let Some(prefix) = v3_prefix {
        files.insert(format!("{prefix}DIR"), combined_directory(&packer.directories));
    } else {
        for (name, directory) in V2_DIRECTORY_NAMES.into_iter().zip(packer.directories) {
            files.insert(name.into(), directory);
        }
    }
    Ok(files)
}

#[derive(Default)]
struct VolumePacker {
    is_v3: bool,
    directories: [Vec<u8>; Kind::ALL.len()],
    closed_volumes: Vec<Vec<u8>>,
    open_volume: Vec<u8>,
}

impl VolumePacker {
    /// The resources of a kind must come in the order of their numbers.
    fn add(&mut self, kind: Kind, number: u8, payload: &[u8]) -> Result<(), String> {
        let length = word(payload.len())?;
        // Version 3 gives the expanded length and the stored one. Nothing is compressed, so they are equal.
        let lengths = if self.is_v3 { length.repeat(2) } else { length.to_vec() };
        let header_size = SIGNATURE.len() + size_of::<u8>() + lengths.len();
        if self.open_volume.len() + header_size + payload.len() > VOLUME_SIZE {
            self.close_volume();
        }
        let volume_number = self.closed_volumes.len();
        if volume_number == MAX_VOLUMES {
            return Err("does not fit: all 15 volumes are full".into());
        }

        let directory = &mut self.directories[kind as usize];
        directory.resize(ENTRY_SIZE * usize::from(number), ABSENT);
        directory.extend(directory_entry(volume_number, self.open_volume.len()));

        self.open_volume.extend(SIGNATURE);
        self.open_volume.push(volume_number as u8);
        self.open_volume.extend(lengths);
        self.open_volume.extend(payload);
        Ok(())
    }

    fn close_volume(&mut self) {
        self.closed_volumes.push(std::mem::take(&mut self.open_volume));
    }
}

fn directory_entry(volume_number: usize, offset: usize) -> [u8; ENTRY_SIZE] {
    let address = (volume_number << OFFSET_BITS) + offset;
    let [_, entry @ ..] = (address as u32).to_be_bytes();
    entry
}

/// Version 3's one directory file: the offset of each kind's directory, and then the directories.
fn combined_directory(directories: &[Vec<u8>]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut offset = WORD_SIZE * directories.len();
    for directory in directories {
        file.extend((offset as u16).to_le_bytes());
        offset += directory.len();
    }
    file.extend(directories.concat());
    file
}
