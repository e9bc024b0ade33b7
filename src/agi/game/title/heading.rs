//! Finding a title in the text of an About box, among its credits, versions and prose.

/// What templates say until their users change it, in lower case and without punctuation.
const PLACEHOLDERS: [&str; 8] = [
    "about message",
    "template",
    "new agi game",
    "new game",
    "your game",
    "game name",
    "game title",
    "untitled",
];
/// What comes before a title.
const GREETINGS: [&str; 5] = ["you are playing ", "you're playing ", "welcome to ", "this is ", "about "];
/// Words that start the credits.
const CREDITS: &[&str] = &[
    "by",
    "par",
    "von",
    "por",
    "was",
    "copyright",
    "copywrite",
    "©",
    "created",
    "written",
    "designed",
    "programmed",
    "programming",
    "made",
    "developed",
    "produced",
    "presented",
    "author",
    "credits",
    "freeware",
];
/// Words that start a version.
const VERSIONS: [&str; 7] = ["version", "ver", "release", "build", "beta", "alpha", "playable"];
/// After "is" or "has", these make it a sentence about the game.
const PREDICATES: [&str; 5] = ["a", "an", "the", "been", "my"];
/// No title starts with these.
const SENTENCE_STARTS: [&str; 12] =
    ["this", "you", "we", "i", "i'm", "it", "if", "thanks", "thank", "press", "please", "sorry"];
/// Nor is any made of these alone.
const EMPTY_WORDS: [&str; 14] = [
    "a",
    "an",
    "the",
    "agi",
    "game",
    "adventure",
    "original",
    "fan",
    "full",
    "demo",
    "story",
    "graphics",
    "music",
    "and",
];
/// These stay in lower case inside a title.
const SMALL_WORDS: [&str; 12] = ["a", "an", "and", "at", "for", "from", "in", "of", "on", "or", "the", "to"];
/// A full stop after these ends no sentence.
const ABBREVIATIONS: [&str; 7] = ["dr", "mr", "mrs", "ms", "st", "vs", "jr"];

const MAX_WORDS: usize = 12;
/// More words than this in lower case are prose.
const MAX_LOWER_CASE_WORDS: usize = 4;
/// So many blanks in a row push what follows onto the box's next line.
const LINE_PADDING: &str = "   ";

pub fn is_placeholder(text: &str) -> bool {
    let words = plain_words(text);
    let spaced = format!(" {} ", words.join(" "));
    words.len() <= MAX_WORDS
        && PLACEHOLDERS.iter().any(|placeholder| spaced.contains(&format!(" {placeholder} ")))
}

/// In lower case, with apostrophes dropped and any other punctuation taken for a space.
pub fn plain_words(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace('\'', "");
    let words = text.split(|character: char| !character.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

/// The title that a text starts with.
pub fn find(text: &str) -> Option<String> {
    // A backslash only keeps the next character from being a code.
    let text = text.replace('\\', "");
    let mut words = heading(&text);
    if let Some(colon) = words.iter().position(|word| word.ends_with(':'))
        && is_description(&words[colon + 1..])
    {
        words.truncate(colon + 1);
    }
    let is_empty =
        words.iter().all(|word| EMPTY_WORDS.contains(&&*bare(word)) || !word.contains(char::is_alphabetic));
    let has_code = words.iter().any(|word| word.contains('%'));
    if is_empty || has_code || is_prose(&words) || SENTENCE_STARTS.contains(&&*bare(words[0])) {
        return None;
    }
    let title = words.join(" ");
    let title = title.trim_start_matches(|character: char| !character.is_alphanumeric());
    let title =
        title.trim_end_matches(|character: char| !character.is_alphanumeric() && !"!?".contains(character));
    let closing = if title.matches('(').count() > title.matches(')').count() { ")" } else { "" };
    Some(in_title_case(&format!("{title}{closing}")))
}

/// The words of the first paragraph, up to whatever ends a title.
fn heading(text: &str) -> Vec<&str> {
    let text = without_greeting(without_version(text.trim()));
    let is_blank = |line: &&str| !line.contains(char::is_alphanumeric);
    let mut heading = Vec::new();
    for line in box_lines(text).into_iter().skip_while(is_blank).take_while(|line| !is_blank(line)) {
        let words: Vec<_> = line.split_whitespace().collect();
        let is_credit = words.iter().any(|word| CREDITS.contains(&&*bare(word)));
        if !heading.is_empty() && (is_credit || is_prose(&words)) {
            break;
        }
        for (place, word) in words.iter().enumerate() {
            if ends_title(word, words.get(place + 1).copied().unwrap_or_default()) {
                return heading;
            }
            heading.push(*word);
            if ends_sentence(word) {
                return heading;
            }
        }
    }
    heading
}

/// The lines as the player sees them.
fn box_lines(text: &str) -> Vec<&str> {
    let mut lines = Vec::new();
    for line in text.lines().map(str::trim) {
        lines.extend(line.split(LINE_PADDING).filter(|part| line.is_empty() || !part.is_empty()));
    }
    lines
}

/// Passes a first sentence or line such as "Version 1.0."
fn without_version(text: &str) -> &str {
    let first_word = text.split_whitespace().next().unwrap_or_default();
    if !is_version(first_word) {
        return text;
    }
    let end = [". ", "\n"].into_iter().filter_map(|ending| text.find(ending)).min();
    end.map_or(text, |end| text[end + 1..].trim_start())
}

fn without_greeting(text: &str) -> &str {
    for greeting in GREETINGS {
        let Some((start, rest)) = text.split_at_checked(greeting.len()) else { continue };
        if start.eq_ignore_ascii_case(greeting) && !rest.starts_with(char::is_lowercase) {
            return rest;
        }
    }
    text
}

/// In lower case, without the punctuation around it.
fn bare(word: &str) -> String {
    word.trim_matches(|character: char| character.is_ascii_punctuation()).to_lowercase()
}

fn ends_title(word: &str, next: &str) -> bool {
    let lower = word.to_lowercase();
    let next = bare(next);
    let is_spaced_version = bare(word) == "v" && next.contains('.') && is_version(&next);
    let is_verb =
        matches!(&*lower, "is" | "has") && (PREDICATES.contains(&&*next) || CREDITS.contains(&&*next));
    let is_address = ["@", "www.", "://"].iter().any(|part| lower.contains(part));
    is_verb
        || is_address
        || is_spaced_version
        || is_version(word)
        || lower.starts_with("(c)")
        || CREDITS.contains(&&*bare(word))
}

/// Such as "version", "v2", "v.5" or "1.0", but not the V or the 2 of a sequel.
fn is_version(word: &str) -> bool {
    let word = bare(word);
    let starts_with_digit = |text: &str| text.starts_with(|character: char| character.is_ascii_digit());
    match word.strip_prefix('v') {
        _ if VERSIONS.contains(&&*word) => true,
        Some(number) => starts_with_digit(number.trim_start_matches('.')),
        None => starts_with_digit(&word) && word.contains('.'),
    }
}

fn ends_sentence(word: &str) -> bool {
    let bare = bare(word);
    let is_initial = bare.chars().count() == 1 || bare.contains('.');
    word.ends_with('.') && !is_initial && !ABBREVIATIONS.contains(&&*bare)
}

fn is_prose(words: &[&str]) -> bool {
    let is_lower_case = |word: &&&str| word.starts_with(char::is_lowercase) && !SMALL_WORDS.contains(word);
    words.len() > MAX_WORDS || words.iter().filter(is_lower_case).count() > MAX_LOWER_CASE_WORDS
}

/// Whether what follows a colon describes the game, and is no subtitle.
fn is_description(words: &[&str]) -> bool {
    let is_indefinite = words.first().is_some_and(|word| matches!(&*bare(word), "a" | "an"));
    is_prose(words) || (is_indefinite && words.contains(&"game"))
}

/// A title in capitals, or with none, gets the usual ones. Any other is as its author wants it.
fn in_title_case(title: &str) -> String {
    if title.contains(char::is_lowercase) && title.contains(char::is_uppercase) {
        return title.into();
    }
    let mut words = Vec::new();
    for word in title.split(' ') {
        let bare = bare(word);
        let is_numeral = bare.chars().all(|letter| "ivx".contains(letter));
        let is_initials =
            bare == "agi" || (bare.is_ascii() && !bare.contains(['a', 'e', 'i', 'o', 'u', 'y']));
        let mut letters = word.chars();
        words.push(if is_numeral || is_initials {
            word.to_uppercase()
        } else if word.contains(|character: char| character.is_ascii_digit() || character == '.') {
            word.into()
        } else if !words.is_empty() && SMALL_WORDS.contains(&&*bare) {
            word.to_lowercase()
        } else {
            let capital: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
            capital + &letters.as_str().to_lowercase()
        });
    }
    words.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_is_cut_from_its_credits_and_its_version() {
        for (text, title) in [
            ("Moon Quest by Ann Other", "Moon Quest"),
            ("   Moon  Quest \n\n by \n Ann Other", "Moon Quest"),
            ("Moon Quest\nA game by Ann Other", "Moon Quest"),
            ("*****\nMoon Quest\n-----\nAnn Other", "Moon Quest"),
            ("Moon Quest 2 v.1.0 (c)1999", "Moon Quest 2"),
            ("Moon Quest V 1.0", "Moon Quest"),
            ("MOON QUEST: A small game written for Bob", "Moon Quest"),
            ("Moon Quest V (version 3)", "Moon Quest V"),
            ("Moon Quest          Version .1        Ann", "Moon Quest"),
            ("Moon Quest:\n  The Far Side\n\nAnn Other", "Moon Quest: The Far Side"),
            ("Moon Quest (Demo) has been made by Ann.", "Moon Quest (Demo)"),
            ("Version 0.2, May. Dr. Moon was written by Ann.", "Dr. Moon"),
            ("You are playing Moon Quest! 1.0 -- enjoy", "Moon Quest!"),
            ("The Moon is missing\n\n(c) Ann", "The Moon is missing"),
            ("Moon Quest is a short game.", "Moon Quest"),
            ("MOON QUEST: a very silly little game about cheese", "Moon Quest"),
            ("- RETURN OF THE MOON II -", "Return of the Moon II"),
            ("ЛУНА", "Луна"),
        ] {
            assert_eq!(find(text).as_deref(), Some(title), "{text:?}");
        }
    }

    #[test]
    fn credits_versions_and_prose_are_no_title() {
        for text in [
            "",
            "Created by Ann Other",
            "Written and programmed by:\nAnn Other\n\nMusic by:\nBob",
            "A game by Ann Other",
            "Version 1.0",
            "(c) 1999 Ann Other",
            "AGI",
            "This is an original sequel.",
            "Find all seven pieces of cheese before they melt.",
            "%s1 Quest",
        ] {
            assert_eq!(find(text), None, "{text:?}");
        }
    }
}
