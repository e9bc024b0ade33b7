//! Packs resources into volumes and directories.

use std::collections::BTreeMap;

use super::{Error, word};
use crate::agi::game::Kind;

/// A directory entry has 20 bits for the offset.
const VOLUME_SIZE: usize = 1 << 20;
/// Volume 15 marks an absent resource.
const MAX_VOLUMES: usize = 15;

/// The directories and volumes: version 3 with a `prefix`, otherwise version 2.
pub fn pack(
    resources: &BTreeMap<(Kind, u8), Vec<u8>>,
    prefix: Option<&str>,
) -> Result<BTreeMap<String, Vec<u8>>, Error> {
    let mut directories: [Vec<u8>; 4] = Default::default();
    let mut volumes = Vec::new();
    let mut volume = Vec::new();
    for (&(kind, number), payload) in resources {
        let fail = |cause: String| Error::in_file(&kind.label(number), cause);
        let lengths = word(payload.len()).map_err(fail)?.repeat(if prefix.is_some() { 2 } else { 1 });
        if volume.len() + 3 + lengths.len() + payload.len() > VOLUME_SIZE {
            volumes.push(std::mem::take(&mut volume));
        }
        if volumes.len() == MAX_VOLUMES {
            return Err(fail("does not fit: all 15 volumes are full".into()));
        }
        let directory = &mut directories[kind as usize];
        directory.resize(3 * usize::from(number), 0xFF);
        directory.extend(&((volumes.len() * VOLUME_SIZE + volume.len()) as u32).to_be_bytes()[1..]);
        volume.extend([0x12, 0x34, volumes.len() as u8]);
        volume.extend(lengths);
        volume.extend(payload);
    }
    volumes.push(volume);

    let name = |number| format!("{}VOL.{number}", prefix.unwrap_or(""));
    let mut files: BTreeMap<_, _> = (0..).map(name).zip(volumes).collect();
    if let Some(prefix) = prefix {
        let mut combined = vec![0; 8];
        for (section, directory) in directories.iter().enumerate() {
            let offset = combined.len() as u16;
            combined[2 * section..][..2].copy_from_slice(&offset.to_le_bytes());
            combined.extend(directory);
        }
        files.insert(format!("{prefix}DIR"), combined);
    } else {
        files
            .extend(["LOGDIR", "PICDIR", "VIEWDIR", "SNDDIR"].map(String::from).into_iter().zip(directories));
    }
    Ok(files)
}
