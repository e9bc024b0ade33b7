//! The maps of real games, at the ends of their walkthroughs.

use agi_libretro::script::Script;

use crate::common::{self, Player};

fn map_after_winning(name: &str) -> Option<Vec<String>> {
    let mut player = Player::new(common::corpus_game(name)?, &[]);
    let path = format!("{}/tests/walkthroughs/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    let script = Script::parse(&std::fs::read(path).unwrap()).unwrap();
    player.machine.reset(script.settings());
    script.play(&mut player.machine, |_, _| {}).unwrap();
    Some(player.map())
}

fn has_room(map: &[String], number: u8) -> bool {
    map.iter().any(|room| room.split([' ', ',', '.']).nth(1) == Some(&number.to_string()))
}

#[test]
fn the_lost_chapter_has_155_rooms_and_none_of_its_titles_or_close_ups() {
    let Some(map) = map_after_winning("sqx") else { return };
    assert_eq!(map.len(), 155);
    assert!([1, 9, 110, 126, 153, 231, 249].iter().all(|&room| !has_room(&map, room)));
}

#[test]
fn coco_coq_has_32_rooms_and_none_of_its_comic_strips() {
    let Some(map) = map_after_winning("cocoen") else { return };
    assert_eq!(map.len(), 32);
    assert!([22, 43, 220, 221, 222, 223].iter().all(|&room| !has_room(&map, room)));
}
