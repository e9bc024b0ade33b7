//! Views: loops of cels. A loop or a cel whose number is too high is the last one.

use super::bytes::{self, byte, long, size, word};
use super::colours::Colours;
use super::version::Version;

/// A cel that claims more pixels than four screens have is left empty.
const MOST_PIXELS: usize = 4 * 320 * 200;

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub version: Version,
    pub bytes: &'a [u8],
}

#[derive(Clone, Copy)]
struct Loop {
    cel_count: usize,
    /// Where its cels are listed.
    cels: usize,
    is_mirrored: bool,
}

#[derive(Clone, Copy)]
pub struct Cel<'a> {
    pub width: i32,
    pub height: i32,
    pub x_shift: i32,
    pub y_shift: i32,
    /// The colour that is not drawn.
    pub clear: u8,
    pub is_mirrored: bool,
    runs: &'a [u8],
    /// In SCI1.1, the pixels that the runs count. Without runs, they are simply all there.
    literals: Option<&'a [u8]>,
}

impl<'a> View<'a> {
    pub fn loop_count(self) -> usize {
        byte(self.bytes, if self.version == Version::Sci0 { 0 } else { 2 }).into()
    }

    fn loop_at(self, number: u16) -> Loop {
        let number = usize::from(number).min(self.loop_count().saturating_sub(1));
        match self.version {
            Version::Sci0 => self.sci0_loop(number),
            Version::Sci11 => self.sci11_loop(number),
        }
    }

    fn sci0_loop(self, number: usize) -> Loop {
        let at = size(self.bytes, 8 + 2 * number);
        let is_mirrored = word(self.bytes, 2).checked_shr(number as u32).is_some_and(|bits| bits & 1 != 0);
        Loop { cel_count: size(self.bytes, at), cels: at + 4, is_mirrored }
    }

    fn sci11_loop(self, number: usize) -> Loop {
        const OWN_CELS: u8 = 255;
        let record = |number: usize| size(self.bytes, 0) + 2 + number * usize::from(byte(self.bytes, 12));
        let own = record(number);
        let source = match byte(self.bytes, own) {
            OWN_CELS => own,
            other => record(other.into()),
        };
        Loop {
            cel_count: byte(self.bytes, source + 2).into(),
            cels: long(self.bytes, source + 12),
            is_mirrored: byte(self.bytes, own + 1) != 0,
        }
    }

    pub fn cel_count(self, loop_number: u16) -> usize {
        self.loop_at(loop_number).cel_count
    }

    pub fn cel(self, loop_number: u16, number: u16) -> Cel<'a> {
        let Loop { cel_count, cels, is_mirrored } = self.loop_at(loop_number);
        let number = usize::from(number).min(cel_count.saturating_sub(1));
        let cel = match self.version {
            _ if cel_count == 0 => Cel::of_sci0(&[]),
            Version::Sci0 => Cel::of_sci0(bytes::tail(self.bytes, size(self.bytes, cels + 2 * number))),
            Version::Sci11 => Cel::of_sci11(self.bytes, cels + number * usize::from(byte(self.bytes, 13))),
        };
        Cel { is_mirrored, x_shift: if is_mirrored { -cel.x_shift } else { cel.x_shift }, ..cel }
    }

    pub fn colours(self) -> Option<Colours<'a>> {
        let at = long(self.bytes, 8);
        (self.version == Version::Sci11 && at != 0).then(|| Colours(bytes::tail(self.bytes, at)))
    }
}

impl<'a> Cel<'a> {
    fn sized(record: &[u8]) -> Self {
        let width = word(record, 0);
        let height = word(record, 2);
        let fits = usize::from(width) * usize::from(height) <= MOST_PIXELS;
        Self {
            width: if fits { width.into() } else { 0 },
            height: if fits { height.into() } else { 0 },
            x_shift: 0,
            y_shift: 0,
            clear: 0,
            is_mirrored: false,
            runs: &[],
            literals: None,
        }
    }

    fn of_sci0(record: &'a [u8]) -> Self {
        Self {
            x_shift: (byte(record, 4) as i8).into(),
            y_shift: (byte(record, 5) as i8).into(),
            clear: byte(record, 6),
            runs: bytes::tail(record, 7),
            ..Self::sized(record)
        }
    }

    /// Of a view or a picture.
    pub fn of_sci11(resource: &'a [u8], at: usize) -> Self {
        let record = bytes::tail(resource, at);
        let first = bytes::tail(resource, long(record, 24));
        let (runs, literals) = match long(record, 28) {
            0 => (&[][..], first),
            offset => (first, bytes::tail(resource, offset)),
        };
        Self {
            x_shift: (word(record, 4) as i16).into(),
            y_shift: (word(record, 6) as i16).into(),
            clear: byte(record, 8),
            runs,
            literals: Some(literals),
            ..Self::sized(record)
        }
    }

    /// Its pixels, row by row.
    pub fn unpack(&self, pixels: &mut Vec<u8>) {
        let count = (self.width * self.height) as usize;
        pixels.clear();
        match self.literals {
            None => self.unpack_nibbles(pixels, count),
            Some(literals) if self.runs.is_empty() => pixels.extend(bytes::part(literals, 0, count)),
            Some(literals) => self.unpack_runs(literals, pixels, count),
        }
        pixels.resize(count, self.clear);
        if self.is_mirrored && count != 0 {
            pixels.chunks_exact_mut(self.width as usize).for_each(<[u8]>::reverse);
        }
    }

    fn unpack_nibbles(&self, pixels: &mut Vec<u8>, count: usize) {
        const LONGEST_RUN: usize = 16;
        // Writing a whole block for each run is quicker than a loop of its own length.
        pixels.resize(count + LONGEST_RUN, 0);
        let mut done = 0;
        for &run in self.runs {
            if done >= count {
                break;
            }
            pixels[done..done + LONGEST_RUN].fill(run & 0xF);
            done += usize::from(run >> 4);
        }
        pixels.truncate(done);
    }

    fn unpack_runs(&self, literals: &[u8], pixels: &mut Vec<u8>, count: usize) {
        const REPEAT: u8 = 0x80;
        const SKIP: u8 = 0xC0;
        let mut taken = 0;
        for &run in self.runs {
            if pixels.len() >= count {
                break;
            }
            let end = pixels.len() + usize::from(run & !SKIP);
            match run {
                SKIP.. => pixels.resize(end, self.clear),
                REPEAT.. => {
                    pixels.resize(end, byte(literals, taken));
                    taken += 1;
                }
                _ => {
                    pixels.extend(bytes::part(literals, taken, run.into()));
                    taken += usize::from(run);
                }
            }
        }
    }
}
