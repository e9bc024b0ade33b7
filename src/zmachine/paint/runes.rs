//! Font 3's runes, and a few signs that the fonts lack, drawn as strokes.

use crate::screen::glyphs::GlyphRows;

/// The points are numbered in rows of three, from `a` at the top left to `u` at the bottom right. A stroke
/// goes through those of one word.
fn strokes(rune: char) -> Option<&'static str> {
    Some(match rune {
        'ᚪ' => "sahc go",
        'ᛒ' => "safjrs",
        'ᛇ' => "ptbf",
        'ᛞ' => "saucs",
        'ᛖ' => "sahcu",
        'ᚠ' => "sa gb mf",
        'ᚷ' => "au cs",
        'ᚻ' => "as cu dl jr",
        'ᛁ' => "bt",
        'ᛄ' => "bt ejqle",
        'ᛣ' => "bt sku",
        'ᛚ' => "sai",
        'ᛗ' => "sal ucj",
        'ᚾ' => "bt go",
        'ᚩ' => "saec gki",
        'ᛈ' => "cea as snu",
        'ᚳ' => "as ju",
        'ᚱ' => "safju",
        'ᛋ' => "amiu",
        'ᛏ' => "tb gbi",
        'ᚢ' => "saiu",
        'ᛠ' => "tb daecf",
        'ᚹ' => "safm",
        'ᛉ' => "tb akc",
        'ᚣ' => "saiu nt",
        'ᛟ' => "sibgu",
        '╱' => "sc",
        '╲' => "au",
        '╳' => "au cs",
        '□' => "acusa",
        '€' => "cbdptu gh mn",
        '™' => "ac bh smqou",
        _ => return None,
    })
}

pub fn glyph(rune: char) -> Option<GlyphRows> {
    const STEPS: i32 = 12;
    let point = |name: u8| [i32::from(name - b'a') % 3 * 3, i32::from(name - b'a') / 3];
    let mut rows = GlyphRows::default();
    for ends in strokes(rune)?.split(' ').flat_map(|stroke| stroke.as_bytes().windows(2)) {
        let [from, to] = [point(ends[0]), point(ends[1])];
        for step in 0..=STEPS {
            let [x, y] =
                [0, 1].map(|axis| (from[axis] * (STEPS - step) + to[axis] * step + STEPS / 2) / STEPS);
            rows[y as usize] |= 0x80 >> x;
        }
    }
    Some(rows)
}
