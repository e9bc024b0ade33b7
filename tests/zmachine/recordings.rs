//! Every recording of Frotz, to the letter, and its saves.

use std::fs;
use std::path::Path;

use agi_libretro::zmachine::{Need, StoryFile, TextPlayer};

use crate::real::{self, Recording};
use crate::sofa::{ENTER, Sofa};

/// The body of a Quetzal file's chunk.
pub fn chunk<'a>(save: &'a [u8], id: &str) -> Option<&'a [u8]> {
    let mut rest = &save[12..];
    while let Some((head, after)) = rest.split_first_chunk::<8>() {
        let size = u32::from_be_bytes(head[4..].try_into().unwrap()) as usize;
        if &head[..4] == id.as_bytes() {
            return Some(&after[..size]);
        }
        rest = &after[size.next_multiple_of(2).min(after.len())..];
    }
    None
}

/// How a save's memory differs from the story's, past the header.
fn changes(save: &[u8]) -> Vec<u8> {
    let mut packed = chunk(save, "CMem").unwrap().iter();
    let mut changes = Vec::new();
    while let Some(&byte) = packed.next() {
        changes.extend(vec![byte; if byte == 0 { 1 + usize::from(*packed.next().unwrap()) } else { 1 }]);
    }
    changes.truncate(changes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1));
    changes.split_off(64)
}

fn replay(path: &Path) {
    let recording = Recording::read(path);
    let frotz_save = |name: &str| fs::read(path.with_file_name("../saves").join(name)).unwrap();
    let mut files: Vec<_> =
        recording.field("reads").map(|name| (name, frotz_save(name))).into_iter().collect();
    let mut player =
        TextPlayer::new(StoryFile::from_bytes(&recording.story).unwrap(), recording.seed().parse().unwrap());
    let mut need = Need::Nothing;
    for (number, exchange) in recording.exchanges.iter().enumerate() {
        match need {
            Need::Save(save) => {
                files.insert(0, (&exchange.input, save));
                player.finish_save(true);
            }
            Need::Restore => player
                .restore(files.iter().find(|(name, _)| *name == exchange.input).map(|(_, save)| &save[..]))
                .unwrap(),
            _ => player.answer(&exchange.input),
        }
        need = std::iter::repeat_with(|| player.advance()).find(|need| *need != Need::Nothing).unwrap();
        assert_eq!(
            player.take_text().trim(),
            exchange.reply.trim(),
            "{}, input {number}: {}",
            path.display(),
            exchange.input
        );
    }
    if let Some(name) = recording.field("writes") {
        let [own, frotz] = [files.iter().find(|(it, _)| *it == name).unwrap().1.clone(), frotz_save(name)];
        assert_eq!(
            ["IFhd", "Stks"].map(|id| chunk(&own, id)),
            ["IFhd", "Stks"].map(|id| chunk(&frotz, id)),
            "{name}"
        );
        assert_eq!(changes(&own), changes(&frotz), "{name}");
    }
}

#[test]
fn every_recording_matches() {
    let Some(folder) = real::folder() else { return };
    let paths = real::files_in(&folder.join("reference"));
    assert!(!paths.is_empty());
    paths.iter().for_each(|path| replay(path));
}

/// The core has another screen, a budget for each frame and its own undo, and must play the same for all that.
#[test]
fn the_walkthroughs_end_in_the_core_as_they_do_in_frotz() {
    let Some(folder) = real::folder() else { return };
    for path in real::files_in(&folder.join("reference"))
        .iter()
        .filter(|path| path.to_string_lossy().ends_with("walkthrough.txt"))
    {
        let recording = Recording::read(path);
        let mut sofa = Sofa::with(&recording.story, &[("seed", recording.seed()), ("text_size", "small")]);
        for exchange in recording.answers() {
            while sofa.machine.has_more(0) {
                sofa.key(ENTER);
            }
            sofa.notices.clear();
            match exchange.input.get(..1).filter(|_| exchange.kind == "key") {
                Some(key) => drop(sofa.write(key)),
                None => drop(sofa.say(&exchange.input)),
            }
        }
        let words =
            |text: &str| text.split_whitespace().filter(|word| *word != ">").collect::<Vec<_>>().join(" ");
        let ending = words(&recording.exchanges.last().unwrap().reply);
        crate::assert_has!(
            words(&sofa.told()),
            ending.trim_end_matches('>').rsplit(". ").max_by_key(|it| it.len()).unwrap()
        );
    }
}
