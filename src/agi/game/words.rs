//! The dictionary: WORDS.TOK, and the WORDS.TOK.EXTENDED of translations.

use byteorder::{BigEndian, ByteOrder};

const INDEX_SIZE: usize = 26 * 2;
/// Nothing longer fits on the input line.
const LONGEST_WORD: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Word {
    /// Lower case, and perhaps several words with spaces between them.
    pub text: Box<[u8]>,
    /// Synonyms share a group. Group 0 holds the words that the parser ignores.
    pub group: u16,
}

#[derive(Default)]
pub struct Dictionary {
    file: Vec<u8>,
    words: Vec<Word>,
    /// Words that cannot be typed.
    overlong: Vec<Word>,
    extended: bool,
    /// Entries that hold no word.
    spoilt: usize,
}

/// One entry of WORDS.TOK.
struct Entry<'a> {
    /// How many characters it shares with the entry before it.
    shared: usize,
    encoded: &'a [u8],
    group: u16,
}

impl Entry<'_> {
    fn suffix(&self) -> impl Iterator<Item = u8> {
        self.encoded.iter().map(|byte| !byte & 0x7F)
    }
}

fn entries(mut bytes: &[u8]) -> impl Iterator<Item = Entry<'_>> {
    std::iter::from_fn(move || {
        let (&shared, rest) = bytes.split_first()?;
        let (encoded, rest) = rest.split_at(rest.iter().position(|byte| byte & 0x80 != 0)? + 1);
        let (group, rest) = rest.split_at_checked(2)?;
        bytes = rest;
        Some(Entry { shared: shared.into(), encoded, group: BigEndian::read_u16(group) })
    })
}

fn ends_a_word(text: &[u8], length: usize) -> bool {
    text.get(length).is_none_or(|&next| next == b' ')
}

impl Dictionary {
    pub fn parse(file: Vec<u8>, extended: Option<&[u8]>) -> Self {
        // One that is empty, or something else, must not hide the ordinary dictionary.
        let extended = extended.map(parse_extended).filter(|entries| entries.iter().any(Option::is_some));
        let mut dictionary = Self { file, extended: extended.is_some(), ..Self::default() };
        let entries = extended.unwrap_or_else(|| dictionary.decode());
        dictionary.spoilt = entries.iter().filter(|entry| entry.is_none()).count();
        let mut words: Vec<_> = entries.into_iter().flatten().collect();
        words.sort();
        words.dedup_by(|a, b| a.text == b.text);
        (dictionary.words, dictionary.overlong) =
            words.into_iter().partition(|word| word.text.len() <= LONGEST_WORD);
        dictionary
    }

    fn letter_offset(&self, letter: u8) -> Option<usize> {
        let index = self.file.get(..INDEX_SIZE).filter(|_| letter.is_ascii_lowercase())?;
        Some(BigEndian::read_u16(&index[2 * usize::from(letter - b'a')..]).into()).filter(|&at| at != 0)
    }

    /// Reads each letter's stretch by itself, so that one damaged stretch spoils no other.
    fn decode(&self) -> Vec<Option<Word>> {
        let mut starts: Vec<_> = (b'a'..=b'z').filter_map(|letter| self.letter_offset(letter)).collect();
        starts.sort_unstable();
        // Words that start with no letter may come first, and some editors start them a byte early.
        if starts.first().is_none_or(|&first| first > INDEX_SIZE) {
            let early = self.file.get(INDEX_SIZE).is_some_and(|&shared| shared != 0);
            starts.insert(0, INDEX_SIZE - usize::from(early));
        }
        starts.push(self.file.len());
        let mut words = Vec::new();
        for stretch in starts.windows(2) {
            let mut text = Vec::new();
            for entry in entries(self.file.get(stretch[0]..stretch[1]).unwrap_or_default()) {
                text.truncate(entry.shared);
                text.extend(entry.suffix());
                let sound =
                    text.len() <= u8::MAX.into() && text.iter().all(|byte| (b' '..=b'~').contains(byte));
                words.push(sound.then(|| Word { text: text.as_slice().into(), group: entry.group }));
            }
        }
        words
    }

    /// Every word that can be typed, in byte order.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    pub fn overlong(&self) -> &[Word] {
        &self.overlong
    }

    /// How many entries of the file could not be read as words.
    pub fn spoilt(&self) -> usize {
        self.spoilt
    }

    pub fn file(&self) -> &[u8] {
        &self.file
    }

    pub fn is_extended(&self) -> bool {
        self.extended
    }

    /// The group and length of the entry that lower-case `text` starts with, found as Sierra's
    /// interpreter finds it. It misses words that are filed out of order or start with no letter.
    pub fn search(&self, text: &[u8]) -> Option<(u16, usize)> {
        let first = *text.first()?;
        let mut found = (matches!(first, b'a' | b'i') && ends_a_word(text, 1)).then_some((0, 1));
        let stretch = self.letter_offset(first).and_then(|at| self.file.get(at..)).unwrap_or_default();
        let mut matched = 0;
        for entry in entries(stretch) {
            if entry.shared < matched {
                break;
            }
            if entry.shared == matched {
                let same = entry.suffix().zip(&text[matched..]).take_while(|(a, b)| a == *b).count();
                matched += same;
                if same == entry.encoded.len() && ends_a_word(text, matched) {
                    found = Some((entry.group, matched));
                }
            }
        }
        found
    }

    /// Like [`search`](Self::search), but finds the longest entry wherever it is filed.
    pub fn longest(&self, text: &[u8]) -> Option<(u16, usize)> {
        (1..=text.len()).rev().filter(|&length| ends_a_word(text, length)).find_map(|length| {
            let at = self.words.binary_search_by(|word| (*word.text).cmp(&text[..length])).ok()?;
            Some((self.words[at].group, length))
        })
    }
}

/// A header line, then lines of a word, a NUL and a decimal group.
fn parse_extended(file: &[u8]) -> Vec<Option<Word>> {
    let word = |line: &[u8]| {
        let (text, group) = line.split_at(line.iter().position(|&byte| byte == 0)?);
        let group = str::from_utf8(&group[1..]).ok()?.trim().parse().ok()?;
        (!text.is_empty()).then(|| Word { text: text.to_ascii_lowercase().into(), group })
    };
    let lines =
        file.split(|byte| b"\r\n".contains(byte)).map(<[u8]>::trim_ascii).filter(|line| !line.is_empty());
    let header = usize::from(lines.clone().next().is_some_and(|line| word(line).is_none()));
    lines.skip(header).map(word).collect()
}
