//! What can be told of a story from what it has just printed. These are the habits of Infocom's games, which
//! every later library has kept.

use super::english::words_of;

/// A line such as `*** You have died ***`.
pub fn is_banner(line: &str) -> bool {
    let line = line.trim();
    line.starts_with("**") && line.ends_with("**") && line.contains(char::is_alphabetic)
}

pub fn has_banner(reply: &str) -> bool {
    reply.lines().any(is_banner)
}

pub fn without_prompt(reply: &str) -> &str {
    reply.trim_end_matches(|character: char| character.is_whitespace() || character == '>')
}

/// The last lines that say anything, without the prompt's sign.
pub fn last_words(reply: &str) -> &str {
    without_prompt(reply).rsplit("\n\n").next().unwrap_or_default()
}

/// Whether the story is over, and asks what to do next.
pub fn is_ending(reply: &str) -> bool {
    let said = last_words(reply);
    let offers = |choice: &str| words_of(said).any(|word| word == choice);
    said.contains('?') && offers("restart") && offers("restore")
}

pub fn is_question(reply: &str) -> bool {
    let last_line = last_words(reply).lines().next_back().unwrap_or_default().to_lowercase();
    let is_asked = last_line.rsplit_once('?').is_some_and(|(_, after)| {
        after.is_empty() || after.starts_with([' ', ']', ')']) && !after.ends_with(['.', '!'])
    });
    is_asked || last_line.contains("yes or no")
}

/// Whether the parser wants the rest of a command, or one of several things.
pub fn asks_which(reply: &str) -> bool {
    let first = words_of(last_words(reply).lines().next_back().unwrap_or_default()).next();
    is_question(reply)
        && first.is_some_and(|word| ["which", "what", "who", "whom", "where"].contains(&word.as_str()))
}
