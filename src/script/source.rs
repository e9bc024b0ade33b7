//! From a file, as any editor saved it, to lines and words.

/// The text, with plain quotes and with `\n` ending its lines.
pub fn decode(bytes: &[u8]) -> String {
    let wide = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
        String::from_utf16_lossy(&units)
    };
    let windows = |&byte: &u8| match byte {
        0x91 | 0x92 => '\'',
        0x93 | 0x94 => '"',
        _ => char::from(byte),
    };
    let text = match bytes {
        [0xFF, 0xFE, ..] => wide(u16::from_le_bytes),
        [0xFE, 0xFF, ..] => wide(u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, ..] => String::from_utf8_lossy(bytes).into_owned(),
        _ => str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(windows).collect(), str::to_owned),
    };
    let plain = |character| match character {
        '\r' => Some('\n'),
        '“' | '”' | '„' => Some('"'),
        '‘' | '’' => Some('\''),
        // Byte-order marks, zero-width spaces, and DOS's end of file.
        '\u{FEFF}' | '\u{200B}' | '\x1A' => None,
        '\n' => Some('\n'),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    };
    text.replace("\r\n", "\n").chars().filter_map(plain).collect()
}

/// A line's words, up to its comment. What is in quotes is one word; the rest is put in lower case.
pub fn words(line: &str) -> Result<Vec<String>, String> {
    if let Some(control) = line.chars().find(|character| character.is_control()) {
        return Err(format!("{control:?} is not text; save the script as plain text, in UTF-8"));
    }
    let (mut words, mut rest) = (Vec::new(), line.trim());
    while !rest.is_empty() && !rest.starts_with('#') {
        let word;
        if let Some(quoted) = rest.strip_prefix('"') {
            // A quote that a blank does not follow is part of the text.
            let last = || Some((quoted.strip_suffix('"')?, ""));
            (word, rest) = quoted.split_once("\" ").or_else(last).ok_or("a closing quote is missing")?;
            words.push(word.to_owned());
        } else {
            (word, rest) = rest.split_once(' ').unwrap_or((rest, ""));
            words.push(word.to_lowercase());
        }
        rest = rest.trim_start();
    }
    Ok(words)
}

/// A word as an error shows it.
pub fn quoted(word: &str) -> String {
    const LONGEST: usize = 60;
    let start: String = word.chars().take(LONGEST).collect();
    format!("{start:?}{}", if start.len() < word.len() { "..." } else { "" })
}

pub fn number(word: &str, most: u32) -> Result<u32, String> {
    let number = word.parse().ok().filter(|&number| number <= most);
    number.ok_or_else(|| format!("{} is not a number from 0 to {most}", quoted(word)))
}
