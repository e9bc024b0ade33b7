//! The map in save RAM.

use agi_libretro::Origin;
use agi_libretro::author::GameBuilder;
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::{A_WHILE, OPEN_MAP, begin, world};
use crate::common::{self, Player};

const PAGE: usize = 256;
const HEADER_SIZE: usize = 20;

fn square() -> GameBuilder {
    world(&[("E2 S4", ""), ("S3 W1", ""), ("N2 W4", ""), ("N1 E3", "")])
}

fn with_ram(game: GameBuilder, ram: &[u8]) -> Player {
    let mut player = Player::new(common::build(game), &[]);
    player.machine.save_ram().copy_from_slice(ram);
    player.run(2 * A_WHILE);
    player
}

#[test]
fn the_map_lasts_into_the_next_run_with_its_pictures() {
    let mut first = begin(square());
    let rooms = first.cross("E S W N").map();
    let mut second = with_ram(square(), first.machine.save_ram());
    assert_eq!(second.map(), rooms);
    second.pad(OPEN_MAP);
    assert!((1..=3).all(|colour| second.count(colour) > 1000));
}

#[test]
fn a_rollback_takes_a_room_off_the_map_and_a_rewind_does_not() {
    let mut player = begin(square());
    let state = player.state();
    let ram = player.machine.save_ram().to_vec();
    player.cross("E").machine.load_state(&state, Origin::Rollback).unwrap();
    assert!(player.machine.save_ram() == ram && player.map().len() == 1);
    player.cross("E").machine.load_state(&state, Origin::Player).unwrap();
    assert_eq!(player.map().len(), 2);
}

#[test]
fn netplay_peers_with_different_maps_both_have_the_hosts() {
    let mut host = begin(square());
    let mut client = begin(square());
    client.cross("S E").machine.load_state(&host.cross("E").state(), Origin::Rollback).unwrap();
    assert_eq!(client.cross("S").map(), host.cross("S").map());
    assert!(client.state() == host.state() && host.map().len() == 3);
}

#[test]
fn the_room_of_a_state_from_other_play_joins_the_map() {
    let mut player = begin(square());
    player.machine.load_state(&begin(square()).cross("E S").state(), Origin::Player).unwrap();
    assert_eq!(player.cross("W").map()[1], "Room 3. West to Room 4. Untried: north.");
}

#[test]
fn no_bytes_in_a_sound_record_cause_a_panic() {
    let mut player = begin(square());
    let good = player.cross("E S W N").go_in(3).machine.save_ram().to_vec();
    let start = (0..good.len()).step_by(PAGE).find(|&at| good[at..].starts_with(b"AGMP")).unwrap();
    let length = usize::from(u16::from_le_bytes([good[start + 10], good[start + 11]]));
    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[3; 32]);
    let mut still_read = 0;
    for _ in 0..150 {
        let mut ram = good.clone();
        let record = &mut ram[start..][..HEADER_SIZE + length];
        for _ in 0..2 {
            let [place, value, kind, _] = random.next_u32().to_le_bytes();
            record[HEADER_SIZE + usize::from(place) % length] = if kind < 160 { value % 13 } else { value };
        }
        let checksum = crc32fast::hash(&record[8..]);
        record[4..8].copy_from_slice(&checksum.to_le_bytes());
        let mut player = with_ram(square(), &ram);
        assert!(player.pad(OPEN_MAP).shows("you are here"));
        still_read += usize::from(!player.shows("1 seen"));
        player.pad("r2 a r2 a r2 a r b");
    }
    assert!((20..140).contains(&still_read), "{still_read} were read");
}
