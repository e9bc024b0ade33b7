//! What a WinAGI project file says of its game.
//!
//! It is an INI file, with lines such as `Description = "Moon Quest"` under `[General]`.

use encoding_rs::{UTF_8, WINDOWS_1252};

/// The properties that may give the game's title, the likeliest first.
const DESCRIBING_KEYS: [&str; 2] = ["Description", "About"];

/// Each text in which a project describes its game.
pub fn descriptions(file: &[u8]) -> Vec<String> {
    // Older versions of WinAGI write in Windows' own code page. A byte order mark overrules either.
    let encoding = if str::from_utf8(file).is_ok() { UTF_8 } else { WINDOWS_1252 };
    let (text, ..) = encoding.decode(file);
    let values = DESCRIBING_KEYS.into_iter().filter_map(|key| property(&text, key));
    values.map(|value| value.replace("\\n", "\n")).collect()
}

/// A value under `[General]`, without its quotes or its comment.
fn property<'a>(text: &'a str, wanted: &str) -> Option<&'a str> {
    let mut in_general = false;
    for line in text.split(['\n', '\r']).map(str::trim) {
        if let Some(section) = line.strip_prefix('[') {
            in_general =
                section.split(']').next().is_some_and(|name| name.trim().eq_ignore_ascii_case("General"));
        }
        let Some((key, value)) = line.split_once('=') else { continue };
        if in_general && key.trim().eq_ignore_ascii_case(wanted) {
            return match value.trim().strip_prefix('"') {
                Some(quoted) => quoted.split('"').next(),
                None => value.split('#').next(),
            };
        }
    }
    None
}
