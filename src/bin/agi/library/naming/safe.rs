//! Making any text fit to be a label, and a label fit to be a file's name on any system.

use unicode_normalization::UnicodeNormalization;

/// What RetroArch replaces in a label to find its thumbnails. It covers what Windows forbids.
const REPLACED: [char; 11] = ['&', '*', '/', ':', '`', '"', '<', '>', '?', '\\', '|'];
/// Two of these and an extension are within every file system's 255 bytes.
const MAX_LABEL_BYTES: usize = 100;
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "conin$", "conout$"];
const NUMBERED_DEVICES: [&str; 2] = ["com", "lpt"];

/// One line of text that shows as it is. It may be empty.
pub fn label(text: &str) -> String {
    // RetroArch takes `#` for the start of an archive's member.
    let is_blank =
        |character: char| character.is_whitespace() || is_invisible(character) || "#/\\".contains(character);
    let words: Vec<_> = text.split(is_blank).filter(|word| !word.trim_matches('.').is_empty()).collect();
    let mut label = words.join(" ");
    while label.len() > MAX_LABEL_BYTES {
        label.pop();
    }
    let label = label.trim_matches(['.', ' ']);
    if is_device(label) { format!("_{label}") } else { label.into() }
}

/// Control characters, the marks that reorder or join text, and what stands for a byte that was not text.
fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
        || matches!(character, '\u{FEFF}' | '\u{FFFD}')
}

/// Windows opens a device for these, whatever extension follows.
fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    let is_numbered = |device| stem.strip_prefix(device).is_some_and(|number| number.parse::<u8>().is_ok());
    DEVICES.contains(&&*stem) || NUMBERED_DEVICES.into_iter().any(is_numbered)
}

/// What RetroArch calls a label's thumbnails, without `.png`.
pub fn thumbnail_name(label: &str) -> String {
    label.replace(REPLACED, "_")
}

/// A name for a label's launcher. It has no dot, which could be taken to start the extension.
pub fn launcher_name(label: &str) -> String {
    let spelt_out = label.replace(": ", " - ").replace('&', "and");
    let name = self::label(&spelt_out.replace(REPLACED, " ").replace('.', " "));
    if name.is_empty() { "Game".into() } else { name }
}

/// The same for any two names that some disk, or RetroArch, takes for one file.
pub fn folded(name: &str) -> String {
    thumbnail_name(name).to_uppercase().nfc().collect()
}
