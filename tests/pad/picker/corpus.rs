//! What the picker suggests in the rooms of real games.

use agi_libretro::picking::{suggested_commands, visit_rooms};
use agi_libretro::{Game, Machine, Settings};

use crate::common;

const SWEARING: &str =
    "ass asshole bastard bitch cock cum cunt dick fuck fucker fucking piss pussy shit tits";
const DEBUGGING: &str = "tp gimme coords coordinates debug trace pos pri mem var";
/// As whole commands, with or without "game" or "speed" after them.
const TWINS: &str = "save restore quit pause inventory inv slow normal fast fastest clock about version help";

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

fn is_unfit(command: &[String]) -> bool {
    let words: Vec<_> = command.iter().flat_map(|label| label.split(' ')).collect();
    let is_twin = is_in(TWINS, words[0]) && matches!(words[1..], [] | ["game" | "speed"]);
    is_twin || words.iter().any(|word| is_in(SWEARING, word) || is_in(DEBUGGING, word))
}

#[test]
fn no_room_of_a_real_game_suggests_swearing_debugging_or_a_twin_of_a_menu_item() {
    let Some(corpus) = common::corpus() else { return };
    let mut unfit = Vec::new();
    let mut count = 0;
    for entry in corpus.join("games").read_dir().unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_none_or(|extension| extension != "zip") {
            continue;
        }
        let mut machine = Machine::new(Game::open(&path).unwrap(), &Settings::default());
        visit_rooms(&mut machine, &mut |machine| {
            let room = machine.system_ram()[0];
            for command in suggested_commands(machine) {
                count += 1;
                unfit.extend(
                    is_unfit(&command).then(|| format!("{}, room {room}: {command:?}", path.display())),
                );
            }
        });
    }
    assert_eq!(unfit, [""; 0]);
    assert!(count > 10_000, "only {count} commands were suggested");
}
