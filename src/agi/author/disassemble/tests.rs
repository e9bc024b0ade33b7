use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::agi::author::{GameBuilder, builtin_game};

fn load(game: &GameBuilder) -> Game {
    Game::from_files(game.build().unwrap()).unwrap()
}

fn with_code(code: &[u8]) -> Game {
    load(&GameBuilder::new().logic_bytes(0, [&(code.len() as u16).to_le_bytes(), code, &[0, 2, 0]].concat()))
}

/// Recompiles every logic, and returns how many there are and which of them changed.
fn round_trip(game: &Game) -> (usize, Vec<u8>) {
    let sources: Vec<_> = (0..=255).filter_map(|number| Some((number, disassemble(game, number)?))).collect();
    let lists = GameBuilder::new().words(word_list(game)).items(item_list(game));
    let again = load(&sources.iter().fold(lists, |again, (number, source)| again.logic(*number, source)));
    let changed = |&number: &u8| {
        let (before, after) = (game.logic(number).unwrap(), again.logic(number).unwrap());
        before.code() != after.code() || before.messages().ne(after.messages())
    };
    (sources.len(), sources.iter().map(|source| source.0).filter(changed).collect())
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
    let game = with_code(&[0xFF, 7, 50, 0xFF, 6, 0, 0xFF, 7, 51, 0xFF, 2, 0, 1, 40, 0]);
    assert_eq!(
        disassemble(&game, 0).unwrap(),
        "if (f50) {\n  if (f51) {} else { goto(label14); }\n}\nv40++;\nlabel14:\nreturn();\n"
    );
}

#[test]
fn odd_encodings_are_kept_as_bytes() {
    let game = with_code(&[0xFF, 0xFD, 0xFD, 7, 50, 0xFF, 0, 0, 0xFE, 0xFE, 0xFF, 0xF0, 9, 0]);
    assert_eq!(round_trip(&game), (1, vec![]));
}

#[test]
fn the_built_in_game_compiles_back_to_the_same_logics() {
    let (count, changed) = round_trip(&Game::from_files(builtin_game().unwrap()).unwrap());
    assert!(count > 10);
    assert_eq!(changed, [0; 0]);
}

#[test]
fn nearly_every_logic_of_the_corpus_compiles_back_the_same() {
    let Some(corpus) = crate::corpus::corpus() else { return };
    let (mut games, mut total, mut different) = (0, 0, 0);
    for path in std::fs::read_dir(std::path::Path::new(&corpus).join("games"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        if path.extension().is_some_and(|extension| extension == "zip") {
            let (count, changed) = round_trip(&Game::open(&path).unwrap());
            if !changed.is_empty() {
                println!("{}: {changed:?}", path.display());
            }
            (games, total, different) = (games + 1, total + count, different + changed.len());
        }
    }
    println!("{} of {total} logics in {games} games are the same", total - different);
    assert!(total > 0 && different * 100 <= total);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_bytes_give_source_that_compiles(
        code in prop::collection::vec(prop_oneof![0..=14u8, Just(0), 0xFC..=0xFFu8, Just(0xFF)], 0..60)
    ) {
        prop_assert_eq!(round_trip(&with_code(&code)).0, 1);
    }
}
