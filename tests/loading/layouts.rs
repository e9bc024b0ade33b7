//! Other platforms' files, and the oddities of real games' own.

use agi_libretro::inspect::{self, Kind};
use agi_libretro::{Game, NoticeKind};

use crate::disk::{Files, STORED, Zip, files, renamed, sample};
use crate::volumes::{SIERRA_KEY, combine, lzw, pack_picture, repack, text_of, xor};
use crate::{assert_same_play, assert_same_states, clean, load, player};

fn clean_v3() -> Files {
    files(sample().v3("XX"))
}

/// Gives OBJECT the Amiga's four-byte header and entries.
fn with_amiga_items(mut files: Files, encrypted: bool) -> Files {
    let object = files.get_mut("OBJECT").unwrap();
    xor(object, SIERRA_KEY);
    let count = usize::from(object[0]) / 3;
    let (table, names) = object.split_at(3 + 3 * count);
    let padded = table.chunks(3).flat_map(|entry| [entry[0] + count as u8, entry[1], entry[2], 0]);
    *object = padded.chain(names.iter().copied()).collect();
    xor(object, if encrypted { SIERRA_KEY } else { &[0] });
    renamed(&files, str::to_lowercase)
}

#[test]
fn amiga_version_2_files_have_four_byte_items() {
    for encrypted in [true, false] {
        assert_same_states(with_amiga_items(clean(), encrypted), clean());
    }
}

#[test]
fn amiga_version_3_files_are_dirs_and_plain_volumes() {
    let names = renamed(&clean_v3(), |name| name.replace("XXDIR", "dirs").replace("XX", ""));
    assert_same_states(with_amiga_items(names, true), clean_v3());
}

#[test]
fn macintosh_version_3_files_have_a_prefix_only_on_the_directory() {
    assert_same_states(renamed(&clean_v3(), |name| name.replace("XXVOL", "VOL")), clean_v3());
}

#[test]
fn the_click_adjustment_has_two_operands_on_the_amiga_and_the_atari_st_only() {
    let game =
        |bytes: &str| files(sample().logic(1, format!("if (new_room) {{ #bytes {bytes}\n v40 = 7; }}")));
    let vars = |files| {
        let mut player = player(load(files));
        (player.var(40), player.var(41))
    };
    // On DOS, 1 41 is increment(v41).
    assert_eq!(vars(game("0xB6 1 41")), (7, 1));
    assert_eq!(vars(with_amiga_items(game("0xB6 1 41"), true)), (7, 0));
    for offsets in ["0 0", "0xFB 0xF0", "3 0"] {
        assert_eq!(vars(game(&format!("0xB6 {offsets}"))), (7, 0), "the Atari ST's {offsets}");
    }
}

#[test]
fn split_directories_may_have_version_3_records() {
    assert_same_states(repack(None, true, |_| {}), clean());
}

#[test]
fn compressed_resources_and_packed_pictures_play_as_stored_ones() {
    let mut resets = 0;
    let compressed = repack(Some("XX"), true, |record| {
        if record.kind == Kind::Logic {
            xor(text_of(&mut record.bytes), SIERRA_KEY);
        }
        let (mut codes, count) = lzw(&record.bytes);
        // Equal lengths would mean that it is stored as it is.
        codes.extend((codes.len() == record.bytes.len()).then_some(0));
        record.compressed = Some((codes, false));
        resets += count;
    });
    assert!(resets > 0, "no resource is long enough to use every width of code");
    assert_same_play(compressed, clean_v3());

    let packed = repack(Some("XX"), true, |record| {
        record.compressed = (record.kind == Kind::Picture).then(|| (pack_picture(&record.bytes), true));
    });
    assert_same_states(packed, clean_v3());
}

#[test]
fn volumes_may_go_past_9_with_gaps() {
    let mut volumes = [0, 3, 10, 12, 14].into_iter().cycle();
    assert_same_states(
        repack(Some("XX"), true, |record| record.volume = volumes.next().unwrap()),
        clean_v3(),
    );
    assert_same_states(repack(None, false, |record| record.volume = volumes.next().unwrap()), clean());
}

#[test]
fn entries_may_point_at_nothing_or_into_missing_volumes() {
    let mut files = clean();
    for directory in ["LOGDIR", "PICDIR", "VIEWDIR", "SNDDIR"] {
        files
            .get_mut(directory)
            .unwrap()
            .extend([0x00, 0x00, 0x01, 0x0F, 0xFF, 0xFF, 0x70, 0, 0, 0xF0, 0, 0, 0x00]);
    }
    assert_same_states(files, clean());
}

#[test]
fn entries_past_the_256th_are_ignored() {
    let mut split = clean();
    let mut combined = clean_v3();
    let overfill = |directory: &[u8]| [directory, &vec![0xFF; 768 - directory.len()], &[0; 90]].concat();
    let logics = split.get_mut("LOGDIR").unwrap();
    *logics = overfill(logics);
    assert_same_states(split, clean());

    let directory = combined.get_mut("XXDIR").unwrap();
    let starts =
        [directory[0], directory[2], directory[4], directory[6], directory.len() as u8].map(usize::from);
    *directory = combine(
        &starts.windows(2).map(|section| overfill(&directory[section[0]..section[1]])).collect::<Vec<_>>(),
    );
    assert_same_states(combined, clean_v3());
}

#[test]
fn the_sound_directory_may_be_empty_or_absent() {
    let empty = files(sample().file("SNDDIR", []));
    let mut absent = empty.clone();
    absent.remove("SNDDIR");
    assert_same_states(absent, empty);
}

#[test]
fn object_may_be_plain_in_either_container() {
    assert_same_states(files(sample().plain_object()), clean());
    assert_same_states(files(sample().v3("XX").plain_object()), clean_v3());
}

#[test]
fn text_may_be_hidden_with_the_agds_key() {
    let rekey = |bytes: &mut [u8]| {
        xor(bytes, SIERRA_KEY);
        xor(bytes, b"Alex Simkin");
    };
    let mut files = repack(None, false, |record| {
        if record.kind == Kind::Logic {
            rekey(text_of(&mut record.bytes));
        }
    });
    rekey(files.get_mut("OBJECT").unwrap());
    assert_same_play(files, clean());
}

#[test]
fn the_agds_tools_stubs_stand_for_no_words_and_no_items() {
    let game = load(files(sample().file("OBJECT", b"*****\x1A").file("WORDS.TOK", b"*****\x1A")));
    assert_eq!((inspect::items(&game).count(), inspect::words(&game).count()), (0, 0));
    assert_eq!(player(game).var(0), 1);
}

#[test]
fn a_sounds_first_voice_need_not_follow_its_header() {
    let files = repack(None, false, |record| {
        if record.kind == Kind::Sound {
            for voice in 0..4 {
                record.bytes[2 * voice] += 3;
            }
            record.bytes.splice(8..8, [1, 2, 3]);
        }
    });
    assert_same_play(files, clean());
}

/// WORDS.TOK with its words in the order given, the first at `start`.
fn dictionary(words: &[(String, u16)], start: usize) -> Vec<u8> {
    let mut file = vec![0; start];
    let mut previous = "";
    for (word, group) in words {
        let shared = word.bytes().zip(previous.bytes()).take_while(|(a, b)| a == b).count();
        let letter = word.as_bytes()[0];
        if shared == 0 && letter.is_ascii_lowercase() {
            let offset = (file.len() as u16).to_be_bytes();
            file[2 * usize::from(letter - b'a')..][..2].copy_from_slice(&offset);
        }
        file.push(shared as u8);
        file.extend(word.bytes().skip(shared).map(|letter| letter ^ 0x7F));
        *file.last_mut().unwrap() |= 0x80;
        file.extend(group.to_be_bytes());
        previous = word;
    }
    file
}

#[test]
fn a_dictionary_may_be_unsorted_start_early_and_hold_words_that_start_with_no_letter() {
    let words: Vec<_> = inspect::words(&load(clean())).collect();
    let odd = [("007".into(), 50), ("1st".into(), 51), (format!("2{}", " long".repeat(9)), 52)];
    let mut unsorted = words.clone();
    unsorted.reverse();
    for (mut words, start) in
        [(unsorted, 52), ([&odd[..], &words].concat(), 52), ([&odd[..], &words].concat(), 51)]
    {
        let files = files(sample().file("WORDS.TOK", dictionary(&words, start)));
        let mut found: Vec<_> = inspect::words(&load(files.clone())).collect();
        found.sort();
        words.sort();
        assert_eq!(found, words);
        assert_same_play(files, clean());
    }
}

/// The sample game with its second room's picture alone in VOL.3.
fn second_room_apart() -> Files {
    let mut pictures = 0;
    repack(None, false, |record| {
        pictures += u8::from(record.kind == Kind::Picture);
        record.volume = if record.kind == Kind::Picture && pictures == 2 { 3 } else { 0 };
    })
}

#[track_caller]
fn assert_stops_only_in_the_second_room(game: Game, cause: &str) {
    let mut player = player(game);
    assert_eq!(player.command("get key").key(crate::ENTER).var(3), 5);
    assert!(player.heard(NoticeKind::Fault).is_empty());
    let faults = player.command("leave").run(3).heard(NoticeKind::Fault).concat();
    assert!(faults.contains(cause), "{faults}");
}

#[test]
fn a_missing_volume_matters_only_when_it_is_used() {
    let mut files = second_room_apart();
    files.remove("VOL.3");
    assert_stops_only_in_the_second_room(load(files), "picture 2 is in VOL.3, which is missing");
}

#[test]
fn a_damaged_resource_matters_only_when_it_is_used() {
    let mut files = second_room_apart();
    files.get_mut("VOL.3").unwrap().truncate(9);
    assert_stops_only_in_the_second_room(load(files), "picture 2 in VOL.3 is damaged");
}

#[test]
fn a_volume_that_fails_the_zips_checksum_matters_only_when_it_is_used() {
    let mut zip = Zip::new(STORED, 0).add_all(&second_room_apart()).finish();
    let name = zip.windows(5).position(|name| name == b"VOL.3").unwrap();
    zip[name + 15] ^= 1;
    assert_stops_only_in_the_second_room(
        Game::from_zip(zip).unwrap(),
        "VOL.3, which fails the zip's checksum",
    );
}
