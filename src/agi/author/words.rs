//! Word lists, and WORDS.TOK.

use std::collections::BTreeMap;

use super::{Error, source};

const FILE: &str = "words";
const LETTERS: usize = 26;

/// Each word's group.
#[derive(Default)]
pub struct Words(BTreeMap<Vec<u8>, u16>);

impl Words {
    pub fn parse(text: &str) -> Result<Self, Error> {
        let mut groups = Vec::new();
        for (line, statement) in source::statements(text) {
            let (group, synonyms) = match statement.split_once(':') {
                Some((group, synonyms)) => {
                    let group = source::number(group.trim(), 0..=0xFFFF);
                    (Some(group.map_err(|cause| Error::at(FILE, line, cause))? as u16), synonyms)
                }
                None => (None, statement),
            };
            groups.push((line, group, synonyms));
        }
        // Groups 0, 1 and 9999 have meanings of their own.
        let mut free = (2..9999).filter(|&number| groups.iter().all(|group| group.1 != Some(number)));
        let mut words = Self::default();
        for &(line, group, synonyms) in &groups {
            let fail = |cause: String| Error::at(FILE, line, cause);
            let group = group.or_else(|| free.next()).ok_or_else(|| fail("too many groups".into()))?;
            for word in synonyms.split(',').map(str::trim).filter(|word| !word.is_empty()) {
                if !word.is_ascii() || word.len() > 40 {
                    return Err(fail(format!("\"{word}\" must be ASCII, and 40 letters at most")));
                }
                if words.0.insert(word.to_ascii_lowercase().into(), group).is_some() {
                    return Err(fail(format!("\"{word}\" is listed twice")));
                }
            }
        }
        Ok(words)
    }

    pub fn group(&self, word: &[u8]) -> Option<u16> {
        self.0.get(&word.to_ascii_lowercase()).copied()
    }

    pub fn encode(&self) -> Result<Vec<u8>, Error> {
        let mut file = vec![0; 2 * LETTERS];
        let mut previous: &[u8] = &[];
        for (word, group) in &self.0 {
            let shared = word.iter().zip(previous).take_while(|(a, b)| a == b).count();
            if shared == 0 && word[0].is_ascii_lowercase() {
                let [low, high] = super::word(file.len()).map_err(|cause| Error::in_file(FILE, cause))?;
                file[2 * usize::from(word[0] - b'a')..][..2].copy_from_slice(&[high, low]);
            }
            file.push(shared as u8);
            let last = word.len() - 1;
            file.extend(word[shared..last].iter().map(|letter| letter ^ 0x7F));
            file.push(word[last] ^ 0xFF);
            file.extend(group.to_be_bytes());
            previous = word;
        }
        file.push(0);
        Ok(file)
    }
}
