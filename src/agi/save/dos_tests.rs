//! The saves that Sierra's interpreter wrote, in the corpus. These tests are here because they look
//! at a restored game before its logic has run.

use std::path::Path;

use super::envelope::{self, Envelope};
use crate::agi::game::Game;
use crate::agi::input::Input;
use crate::agi::machine::Machine;
use crate::agi::settings::Settings;
use crate::agi::state::{OBJECT_RECORD, flag, var};

/// The places in an object's record that hold addresses.
const ADDRESSES: [std::ops::Range<usize>; 3] = [8..10, 12..14, 16..22];
/// Those that choosing a view sets: the baseline, the counts of loops and cels, and the size.
const VIEW_FIELDS: [usize; 5] = [5, 11, 15, 26, 28];

fn each_save(mut check: impl FnMut(&str, &Path, Machine, Vec<u8>)) {
    let Some(corpus) = crate::corpus::corpus() else { return };
    let folders: Vec<_> =
        corpus.join("reference/saves").read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!folders.is_empty());
    for folder in folders {
        let (name, save) =
            (folder.file_name().unwrap().to_str().unwrap(), std::fs::read(folder.join("SG.1")).unwrap());
        let mut settings = Settings::default();
        let version = if crate::agi::game::word_at(&save, 31) == Some(0x5DF) { "2.440" } else { "2.917" };
        for (key, value) in [("agi_timing", "exact"), ("agi_sound", "pc_speaker"), ("agi_profile", version)] {
            settings.set(key, value).unwrap();
        }
        let mut machine =
            Machine::new(Game::open(corpus.join(format!("games/{name}.zip"))).unwrap(), &settings);
        machine.set_font(include_bytes!("../../../tests/probes/font.bin"));
        machine.frame(&Input::default());
        assert_eq!(machine.slots.check_foreign(&machine.game, &save), Ok(()), "{name}");
        machine.interpreter().restore(&save).unwrap();
        check(name, &folder, machine, save);
    }
}

/// A save's blocks without addresses, and without what the original's restore changes too: free
/// memory, the restored flag, the sizes of objects that are not drawn, and logics that the log does not load.
fn lasting_parts(machine: &Machine, save: &[u8]) -> Vec<Vec<u8>> {
    let envelope = Envelope::parse(&machine.game, save).unwrap();
    let mut blocks = envelope.blocks.map(<[u8]>::to_vec);
    blocks[0][7 + usize::from(var::FREE_PAGES)] = 0;
    blocks[0][0x107 + usize::from(flag::RESTORED / 8)] &= !(0x80 >> (flag::RESTORED % 8));
    for record in blocks[1].chunks_mut(OBJECT_RECORD) {
        ADDRESSES.into_iter().for_each(|address| record[address].fill(0));
        if record[37] & 1 == 0 {
            VIEW_FIELDS.into_iter().for_each(|at| record[at] = 0);
        }
    }
    let replayed = envelope
        .scan_starts()
        .filter(|(logic, _)| *logic == 0 || blocks[3].chunks(2).any(|pair| pair == [0, *logic]));
    blocks[4] =
        replayed.flat_map(|(logic, start)| [logic, start.to_bytes()[0], start.to_bytes()[1]]).collect();
    blocks.into_iter().chain([save[..31].to_vec()]).collect()
}

#[test]
fn dos_saves_encode_again_to_the_same_bytes() {
    each_save(|name, _, machine, save| {
        let mut again = vec![0; envelope::capacity(&machine.game)];
        let length =
            envelope::encode(&machine.game, &machine.state, envelope::description(&save), &mut again);
        assert_eq!(lasting_parts(&machine, &again[..length]), lasting_parts(&machine, &save), "{name}");
    });
}

#[test]
fn dos_saves_restore_to_the_screen_that_the_original_showed() {
    each_save(|name, folder, mut machine, _| {
        let mut decoder =
            png::Decoder::new(std::io::Cursor::new(std::fs::read(folder.join("restored.png")).unwrap()));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut doubled = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut doubled).unwrap();
        let expected: Vec<_> = doubled
            .chunks(640 * 3)
            .step_by(2)
            .flat_map(|row| row.chunks(3).step_by(2))
            .map(|rgb| u16::from(rgb[0] >> 3) << 11 | u16::from(rgb[1] >> 2) << 5 | u16::from(rgb[2] >> 3))
            .collect();
        // The picture was taken a fifth of a second after the restore.
        let matches = (0..12).any(|_| {
            machine.frame(&Input::default());
            machine.pixels() == expected
        });
        assert!(matches, "{name}");
    });
}
