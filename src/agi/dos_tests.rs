//! The saves that Sierra's interpreter wrote, in the corpus. These tests are here because they look
//! at a restored game before its logic has run.

use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::agi::game::{Game, word_at};
use crate::agi::input::Input;
use crate::agi::machine::Machine;
use crate::agi::save::envelope::{self, DESCRIPTION_SIZE, Envelope};
use crate::agi::settings::Settings;
use crate::agi::state::{OBJECT_RECORD, ObjectFlags, flag, var};

/// The places in an object's record that hold addresses.
const ADDRESSES: [Range<usize>; 3] = [8..10, 12..14, 16..22];
/// Those that choosing a view sets: the baseline, the counts of loops and cels, and the size.
const VIEW_FIELDS: [usize; 5] = [5, 11, 15, 26, 28];
const OBJECT_FLAGS: usize = 37;
/// In the first block.
const VARS: usize = 7;
const FLAGS: usize = VARS + 256;
const FIRST_BLOCK_OF_2_440: usize = 0x5DF;
const LOAD_LOGIC: u8 = 0;
/// Each picture was taken a fifth of a second after its restore.
const FRAMES_TO_PICTURE: usize = 12;

/// A machine that has just restored a DOS save.
struct Restored {
    name: String,
    folder: PathBuf,
    machine: Machine,
    save: Vec<u8>,
}

fn restore(corpus: &Path, folder: PathBuf) -> Restored {
    let name = folder.file_name().unwrap().to_str().unwrap().to_owned();
    let save = std::fs::read(folder.join("SG.1")).unwrap();
    let version =
        if word_at(&save, DESCRIPTION_SIZE) == Some(FIRST_BLOCK_OF_2_440) { "2.440" } else { "2.917" };
    let mut settings = Settings::default();
    for (key, value) in [("agi_timing", "exact"), ("agi_sound", "pc_speaker"), ("agi_profile", version)] {
        settings.set(key, value).unwrap();
    }
    let game = Game::open(corpus.join(format!("games/{name}.zip"))).unwrap();
    let mut machine = Machine::new(game, &settings);
    machine.set_font(include_bytes!("../../tests/probes/font.bin"));
    machine.frame(&Input::default());
    assert_eq!(machine.slots.check_foreign(&machine.game, &save), Ok(()), "{name}");
    machine.interpreter().restore(&save).unwrap();
    machine.interpreter().rebuild_room();
    Restored { name, folder, machine, save }
}

fn restore_each() -> Vec<Restored> {
    let Some(corpus) = crate::corpus::corpus() else { return Vec::new() };
    let folders = corpus.join("reference/saves").read_dir().unwrap();
    let all: Vec<_> = folders.map(|entry| restore(&corpus, entry.unwrap().path())).collect();
    assert!(!all.is_empty());
    all
}

/// A save's parts without addresses, and without what the original's restore changes too: free
/// memory, the restored flag, the sizes of objects that are not drawn, and logics that the log does not load.
fn lasting_parts(machine: &Machine, save: &[u8]) -> Vec<Vec<u8>> {
    let envelope = Envelope::parse(&machine.game, save).unwrap();
    let blocks = envelope.blocks;

    let mut globals = blocks.globals.to_vec();
    globals[VARS + usize::from(var::FREE_PAGES)] = 0;
    globals[FLAGS + usize::from(flag::RESTORED / 8)] &= !(0x80 >> (flag::RESTORED % 8));

    let mut objects = blocks.objects.to_vec();
    for record in objects.chunks_mut(OBJECT_RECORD) {
        for address in ADDRESSES {
            record[address].fill(0);
        }
        if u16::from(record[OBJECT_FLAGS]) & ObjectFlags::DRAWN.bits() == 0 {
            for field in VIEW_FIELDS {
                record[field] = 0;
            }
        }
    }

    let mut scan_starts = Vec::new();
    for (logic, start) in envelope.scan_starts() {
        if logic == 0 || blocks.replay_log.chunks(2).any(|pair| pair == [LOAD_LOGIC, logic]) {
            scan_starts.push(logic);
            scan_starts.extend(start.to_bytes());
        }
    }
    let description = save[..DESCRIPTION_SIZE].to_vec();
    vec![description, globals, objects, blocks.items.to_vec(), blocks.replay_log.to_vec(), scan_starts]
}

/// From a PNG of twice the screen's size.
fn read_screen(path: &Path) -> Vec<u16> {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(std::fs::read(path).unwrap()));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut doubled = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut doubled).unwrap();
    let (pixels, _) = doubled.as_chunks();
    let rgb565 = |&[red, green, blue]: &[u8; 3]| {
        u16::from(red >> 3) << 11 | u16::from(green >> 2) << 5 | u16::from(blue >> 3)
    };
    let rows = pixels.chunks(2 * Machine::WIDTH).step_by(2);
    rows.flat_map(|row| row.iter().step_by(2)).map(rgb565).collect()
}

#[test]
fn dos_saves_encode_again_to_the_same_bytes() {
    for Restored { name, machine, save, .. } in restore_each() {
        let mut again = vec![0; envelope::capacity(&machine.game)];
        let length =
            envelope::encode(&machine.game, &machine.state, envelope::description(&save), &mut again);
        assert_eq!(lasting_parts(&machine, &again[..length]), lasting_parts(&machine, &save), "{name}");
    }
}

#[test]
fn dos_saves_restore_to_the_screen_that_the_original_showed() {
    for Restored { name, folder, mut machine, .. } in restore_each() {
        let expected = read_screen(&folder.join("restored.png"));
        let matches = (0..FRAMES_TO_PICTURE).any(|_| {
            machine.frame(&Input::default());
            machine.pixels() == expected
        });
        assert!(matches, "{name}");
    }
}
