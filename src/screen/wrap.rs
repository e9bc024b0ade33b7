//! Breaking the core's own text into lines.

/// A paragraph's lines of at most `width` characters, broken between words where it can be.
pub fn lines(mut text: &[u8], width: usize) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        if text.is_empty() {
            return None;
        }
        let length = match text.get(..=width) {
            Some(too_long) => too_long.iter().rposition(|&byte| byte == b' ').unwrap_or(width),
            None => text.len(),
        };
        let (line, rest) = text.split_at(length);
        text = rest.trim_ascii_start();
        Some(line)
    })
}
