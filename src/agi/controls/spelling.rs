//! What the dictionary makes of the line that is being typed: the rest of its last word, and a word that
//! the game does not know. Both are drawn over a copy of the screen.

use std::ops::Range;

use zerocopy::FromZeros;

use super::live::LiveGame;
use super::words::vocabulary::words_starting_with;
use crate::agi::game::Game;
use crate::agi::parser;
use crate::agi::state::{Sentence, State};
use crate::flat::Line;
use crate::screen::cells::{COLUMNS, Cell, ROWS, Screen};
use crate::screen::colour::{BLACK, DARK_GREY, LIGHT_GREY, RED, WHITE};

/// One letter says too little of a word.
const LEAST_TO_COMPLETE: usize = 2;
const PAUSE_SIGN: &[u8] = b"Paused";

/// Where each word of a line starts.
fn word_starts(line: &[u8]) -> impl Iterator<Item = usize> {
    (0..line.len()).filter(|&at| line[at] != b' ' && (at == 0 || line[at - 1] == b' '))
}

/// As the dictionary would spell it.
fn spelt(game: &Game, text: &[u8]) -> Vec<u8> {
    let lower_case = text.iter().map(|&byte| game.charset.lower_case(byte));
    lower_case
        .map(|byte| if game.dictionary.is_extended() { byte } else { game.charset.latin(byte) })
        .collect()
}

fn starts_a_word(game: &Game, text: &[u8]) -> bool {
    words_starting_with(game, &spelt(game, text)).next().is_some()
}

/// The letters that would finish the line's last word. Empty if it is whole, or if nothing fits.
pub fn completion(live: &mut LiveGame) -> Line {
    let game = live.interpreter.game;
    let line = live.state().line.text;
    let mut rest = Line::new();
    let start = spelt(game, &line[word_starts(&line).last().unwrap_or(0)..]);
    if start.len() < LEAST_TO_COMPLETE || start.ends_with(b" ") {
        return rest;
    }
    if let Some(word) = live.words().completed(&start) {
        rest.extend(word[start.len()..].iter().copied());
    }
    rest
}

/// The first, which is the one that the game would complain of. A word that is still being typed is
/// unknown only once no word starts so.
fn unknown_word(game: &Game, line: &[u8]) -> Option<Range<usize>> {
    let parse = |text: &[u8]| {
        let mut sentence = Sentence::new_zeroed();
        (parser::split(game, false, text, &mut sentence), sentence)
    };
    let (Some(_), sentence) = parse(line) else { return None };
    let word = sentence.words.last()?;
    // The parser has dropped the line's punctuation.
    let reaches =
        |length: u8| (1..=line.len()).find(|&end| parse(&line[..end]).1.text.len() >= length.into());
    let unknown = reaches(word.start + 1)? - 1..reaches(word.start + word.length)?;

    let mut starts = word_starts(line).take_while(|&start| start <= unknown.start);
    let is_unfinished = starts.any(|start| starts_a_word(game, &line[start..]));
    (!is_unfinished).then_some(unknown)
}

pub fn has_marks(state: &State) -> bool {
    let rules = &state.rules;
    !state.line.text.is_empty()
        && (rules.completes_words() || rules.marks_unknown_words() || state.controls.keyboard.typing_pause)
        && state.line_shows()
}

pub fn draw(live: &mut LiveGame, screen: &mut Screen) {
    let state = live.state();
    let rules = state.rules;
    let line = state.line.text;
    let is_boxed = state.is_in_input_box();
    let row = if is_boxed { state.display.position.row.into() } else { usize::from(state.globals.input_row) };
    // The game may have written over its line.
    let Some(left) = (row < ROWS).then(|| screen.find(row, &line)).flatten() else { return };
    let end = left + line.len();

    if state.controls.keyboard.typing_pause && !is_boxed && end + PAUSE_SIGN.len() < COLUMNS {
        screen.write(row, COLUMNS - PAUSE_SIGN.len(), PAUSE_SIGN, Cell::new(b' ', LIGHT_GREY, BLACK));
    }
    if rules.marks_unknown_words()
        && let Some(unknown) = unknown_word(live.interpreter.game, &line)
    {
        screen.write(row, left + unknown.start, &line[unknown], Cell::new(b' ', WHITE, RED));
    }
    if rules.completes_words() {
        screen.write(row, end, &completion(live), Cell::new(b' ', DARK_GREY, BLACK));
    }
}
