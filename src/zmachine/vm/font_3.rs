//! Font 3, of lines, blocks and runes, as the Unicode characters that are most like it.

/// From the space to the tilde.
const SHAPES: &str = " ←→╱╲ ──││┴┬├┤└┌┐┘└┌┐┘█▀▄▌▐▄▀▌▐▝▗▖▘▝▗▖▘    ▔▁▏▕ ▏▎▍▌▋▊▉█▕▏╳┼↑↓↕□?\
    ᚪᛒᛇᛞᛖᚠᚷᚻᛁᛄᛣᛚᛗᚾᚩᛈᚳᚱᛋᛏᚢᛠᚹᛉᚣᛟ↑↓↕?";

pub fn shape(character: char) -> char {
    let place = (character as usize).checked_sub(' ' as usize);
    place.and_then(|place| SHAPES.chars().nth(place)).unwrap_or(character)
}
