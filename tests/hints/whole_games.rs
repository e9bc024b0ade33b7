//! Games won by their own hints.

use agi_libretro::script::{HintFollower, Script};
use agi_libretro::{Game, Machine, Settings};

use crate::common::{self, Player};

#[test]
fn hints_lead_from_the_built_in_games_title_to_its_ending() {
    let mut player = Player::new(Game::built_in().unwrap(), &[]);
    let told = player.follow_all();
    assert!(
        told.starts_with("There is something to do here.It takes a key"),
        "no one walks on a title: {told}"
    );
    assert_eq!((player.score(), player.var(0)), (50, 7));
}

/// Its one-way rooms and its axe cost a greedy player most of the score.
#[test]
fn hints_win_dr_jummybummy_and_their_script_replays_to_the_same_state() {
    let Some(game) = common::corpus_game("drjumm") else { return };
    let mut machine = Machine::new(game, &Settings::default());
    let mut follower = HintFollower::new(&mut machine);
    let hints = std::iter::from_fn(|| follower.follow(&mut machine, &mut || true));
    let script: String = hints.map(|hint| hint.script).collect::<String>() + "expect score 26";

    let mut replayed = Machine::new(common::corpus_game("drjumm").unwrap(), &Settings::default());
    Script::parse(script.as_bytes()).unwrap().play(&mut replayed, |_, _| {}).unwrap();
    assert!(common::state_of(&mut replayed) == common::state_of(&mut machine));
}

#[test]
fn hints_win_a_game_that_is_played_with_the_mouse() {
    let Some(game) = common::corpus_game("dgagms") else { return };
    let mut player = Player::new(game, &[]);
    assert!(player.follow_all().contains("right-click"));
    assert_eq!(player.score(), 54);
}
