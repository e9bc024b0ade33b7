//! What the player wrote down, and where two such reports differ.

use std::ops::Range;

/// A line of a report, and the bytes that follow it.
#[derive(Clone, PartialEq)]
pub struct Entry {
    pub line: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone)]
pub struct Report(pub Vec<Entry>);

impl Entry {
    fn is_frame(&self) -> bool {
        self.line.starts_with("frame ")
    }

    fn frame_number(&self) -> Option<usize> {
        let (number, _) = self.line.strip_prefix("frame ")?.split_once(':')?;
        number.parse().ok()
    }

    fn is_memory(&self) -> bool {
        self.line.starts_with("bytes ")
    }
}

fn size_after(line: &str) -> Option<usize> {
    let (size, _name) = line.strip_prefix("bytes ")?.split_once(' ')?;
    size.parse().ok()
}

impl Report {
    pub fn parse(mut rest: &[u8]) -> Self {
        let mut entries = Vec::new();
        while let Some(end) = rest.iter().position(|&byte| byte == b'\n') {
            let line = String::from_utf8_lossy(&rest[..end]).into_owned();
            let (bytes, after) = rest[end + 1..].split_at(size_after(&line).unwrap_or(0));
            entries.push(Entry { line, bytes: bytes.to_vec() });
            rest = after;
        }
        Self(entries)
    }

    pub fn has(&self, start: &str) -> bool {
        self.0.iter().any(|entry| entry.line.starts_with(start))
    }

    pub fn frame_count(&self) -> usize {
        self.0.iter().filter(|entry| entry.is_frame()).count()
    }

    /// Each copy of `state`, `save RAM` or `system RAM`.
    pub fn copies<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a [u8]> {
        let named = self.0.iter().filter(move |entry| entry.is_memory() && entry.line.ends_with(name));
        named.map(|entry| entry.bytes.as_slice())
    }

    /// The frames and the memory from a frame on, without what was said to the player.
    pub fn play_from(&self, frame: usize) -> Self {
        let first = format!("frame {frame}:");
        let later = self.0.iter().skip_while(|entry| !entry.line.starts_with(&first));
        Self(later.filter(|entry| entry.is_frame() || entry.is_memory()).cloned().collect())
    }

    /// The memory that was reported among them stays.
    pub fn without_frames(&self, numbers: &Range<usize>) -> Self {
        let is_kept = |entry: &&Entry| entry.frame_number().is_none_or(|number| !numbers.contains(&number));
        Self(self.0.iter().filter(is_kept).cloned().collect())
    }

    /// Describes the first difference.
    pub fn must_equal(&self, expected: &Self) -> Result<(), String> {
        let mut last_frame = "the start";
        for (got, wanted) in self.0.iter().zip(&expected.0) {
            if got.line != wanted.line {
                return Err(format!("after {last_frame}: {:?}, not {:?}", got.line, wanted.line));
            }
            if got.bytes != wanted.bytes {
                let at =
                    got.bytes.iter().zip(&wanted.bytes).take_while(|(got, wanted)| got == wanted).count();
                return Err(format!("after {last_frame}: {:?} differs from byte {at}", got.line));
            }
            if got.is_frame() {
                last_frame = got.line.split(':').next().unwrap_or_default();
            }
        }
        if self.0.len() != expected.0.len() {
            return Err(format!("after {last_frame}: {} entries, not {}", self.0.len(), expected.0.len()));
        }
        Ok(())
    }
}
