use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::disassemble;
use super::lists::{item_list, word_list};
use crate::agi::author::builder::GameBuilder;
use crate::agi::author::builtin::builtin_game;
use crate::agi::game::Game;
use crate::agi::game::opcodes::{Action, GOTO, IF, NOT, OR, Test};

const IS_SET: u8 = Test::IsSet as u8;
const INCREMENT: u8 = Action::Increment as u8;
const RETURN: u8 = Action::Return as u8;

fn load(game: &GameBuilder) -> Game {
    Game::from_files(game.build().unwrap()).unwrap()
}

fn with_code(code: &[u8]) -> Game {
    const NO_MESSAGES: &[u8] = &[0, 2, 0];
    let length = (code.len() as u16).to_le_bytes();
    load(&GameBuilder::new().logic_bytes(0, [&length, code, NO_MESSAGES].concat()))
}

/// What came of recompiling every logic of a game.
struct RoundTrip {
    logics: usize,
    /// The numbers of those that came out differently.
    changed: Vec<u8>,
}

fn round_trip(game: &Game) -> RoundTrip {
    let mut builder = GameBuilder::new().words(word_list(game)).items(item_list(game));
    let mut numbers = Vec::new();
    for number in 0..=u8::MAX {
        if let Some(source) = disassemble(game, number) {
            builder = builder.logic(number, source);
            numbers.push(number);
        }
    }
    let rebuilt = load(&builder);

    let mut changed = Vec::new();
    for &number in &numbers {
        let before = game.logic(number).unwrap();
        let after = rebuilt.logic(number).unwrap();
        if before.code() != after.code() || before.messages().ne(after.messages()) {
            changed.push(number);
        }
    }
    RoundTrip { logics: numbers.len(), changed }
}

#[test]
fn tidy_source_comes_back_as_it_was_written() {
    let source = r#"label0:
if (new_room && (v40 >= 3 || !f50)) {
  *v41 = 2;
} else if (said("take", "anyword", 77) || has("Key")) {
  print("Say \"\x82\".\n");
  goto(label0);
} else {
  score += v40;
}
return();

#message 1 "Say \"\x82\".\n"
"#;
    let game = load(&GameBuilder::new().words("take").items("?; Key").logic(0, source));
    assert_eq!(disassemble(&game, 0).unwrap(), source);
    assert_eq!(disassemble(&game, 1), None);
}

#[test]
fn jumps_that_cross_become_gotos() {
    let game = with_code(&[IF, IS_SET, 50, IF, 6, 0, IF, IS_SET, 51, IF, 2, 0, INCREMENT, 40, RETURN]);
    assert_eq!(
        disassemble(&game, 0).unwrap(),
        "if (f50) {\n  if (f51) else goto(label14);\n}\nv40++;\nlabel14:\nreturn();\n"
    );
    assert!(round_trip(&game).changed.is_empty());
}

#[test]
fn a_last_operand_of_zero_gains_no_return() {
    assert!(round_trip(&with_code(&[INCREMENT, 40, INCREMENT, RETURN])).changed.is_empty());
}

#[test]
fn odd_encodings_are_kept_as_bytes() {
    let negated_twice: &[u8] = &[IF, NOT, NOT, IS_SET, 50, IF, 0, 0];
    let jump_into_itself: &[u8] = &[GOTO, 0xFE, 0xFF];
    let no_instruction: &[u8] = &[0xF0, 9, RETURN];
    let game = with_code(&[negated_twice, jump_into_itself, no_instruction].concat());
    let RoundTrip { logics, changed } = round_trip(&game);
    assert_eq!(logics, 1);
    assert!(changed.is_empty());
}

#[test]
fn the_built_in_game_compiles_back_to_the_same_logics() {
    let RoundTrip { logics, changed } = round_trip(&Game::from_files(builtin_game().unwrap()).unwrap());
    assert!(logics > 10);
    assert!(changed.is_empty(), "{changed:?}");
}

#[test]
fn every_logic_of_the_corpus_compiles_back_the_same() {
    let Some(corpus) = crate::corpus::corpus() else { return };
    let mut games = 0;
    let mut total = 0;
    let mut different = 0;
    for entry in std::fs::read_dir(std::path::Path::new(&corpus).join("games")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_none_or(|extension| extension != "zip") {
            continue;
        }
        let RoundTrip { logics, changed } = round_trip(&Game::open(&path).unwrap());
        if !changed.is_empty() {
            println!("{}: {changed:?}", path.display());
        }
        games += 1;
        total += logics;
        different += changed.len();
    }
    println!("{} of {total} logics in {games} games are the same", total - different);
    assert!(total > 0 && different == 0);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_bytes_give_source_that_compiles(
        code in prop::collection::vec(prop_oneof![0..=14u8, Just(RETURN), OR..=IF, Just(IF)], 0..60)
    ) {
        let RoundTrip { logics, changed } = round_trip(&with_code(&code));
        prop_assert_eq!(logics, 1);
        prop_assert!(changed.is_empty() || !code.ends_with(&[RETURN]));
    }
}
