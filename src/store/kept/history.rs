//! Undo points, the oldest first. Each is a head, a command and a save.

use zerocopy::{FromBytes, IntoBytes};

use crate::flat::{U32, offsets, plain};

/// No list shows more than a few pages.
const MOST_POINTS: usize = 100;
const LONGEST_COMMAND: usize = 60;
const BY_STORY: u8 = u8::MAX;

plain! {
    struct PointHead {
        save_size: U32,
        /// Whose command followed, or [`BY_STORY`].
        seat: u8,
        command_size: u8,
    }
}

offsets! {
    PointHead[6] { save_size: 0, seat: 4, command_size: 5 }
}

#[derive(Clone, Copy)]
pub struct Point<'a> {
    /// `None` for one that the story has asked for with `save_undo`. The core takes one before each command.
    pub seat: Option<usize>,
    pub command: &'a str,
    pub save: &'a [u8],
    /// Among the bytes.
    pub start: usize,
}

#[derive(Default)]
pub struct History {
    pub bytes: Vec<u8>,
}

impl History {
    fn point_at(&self, start: usize) -> Option<(Point<'_>, usize)> {
        let (head, rest) = PointHead::read_from_prefix(&self.bytes[start..]).ok()?;
        let (command, rest) = rest.split_at_checked(head.command_size.into())?;
        let (save, rest) = rest.split_at_checked(head.save_size.get() as usize)?;
        let seat = (head.seat != BY_STORY).then_some(head.seat.into());
        let point = Point { seat, command: str::from_utf8(command).unwrap_or_default(), save, start };
        Some((point, self.bytes.len() - rest.len()))
    }

    fn points(&self) -> impl Iterator<Item = Point<'_>> {
        std::iter::successors(self.point_at(0), |&(_, end)| self.point_at(end)).map(|(point, _)| point)
    }

    /// The core's own, the latest first.
    pub fn moments(&self) -> Vec<Point<'_>> {
        let mut moments: Vec<_> = self.points().filter(|point| point.seat.is_some()).collect();
        moments.reverse();
        moments
    }

    pub fn latest_moment(&self) -> Option<Point<'_>> {
        self.points().filter(|point| point.seat.is_some()).last()
    }

    /// The oldest go until the rest fit in some bytes.
    pub fn fit(&mut self, room: usize) {
        if self.bytes.len() > room {
            let first_kept =
                self.points().map(|point| point.start).find(|start| self.bytes.len() - start <= room);
            self.bytes.drain(..first_kept.unwrap_or(self.bytes.len()));
        }
    }

    /// False if even this one does not fit.
    pub fn add(&mut self, seat: Option<usize>, command: &str, save: &[u8], room: usize) -> bool {
        let end =
            (0..=command.len().min(LONGEST_COMMAND)).rfind(|&end| command.is_char_boundary(end)).unwrap_or(0);
        let head = PointHead {
            save_size: U32::new(save.len() as u32),
            seat: seat.map_or(BY_STORY, |seat| seat as u8),
            command_size: end as u8,
        };
        self.bytes.extend([head.as_bytes(), &command.as_bytes()[..end], save].concat());
        let too_many = self.points().count() > MOST_POINTS;
        self.fit(room.min(self.bytes.len() - usize::from(too_many)));
        !self.bytes.is_empty()
    }

    /// Takes off the point that starts somewhere, with all later ones, and gives its save.
    pub fn take_from(&mut self, start: usize) -> Vec<u8> {
        let save = self.point_at(start).map(|(point, _)| point.save.to_vec());
        self.bytes.truncate(start);
        save.unwrap_or_default()
    }

    /// The story's latest. The core's point before the same command goes too.
    #[cfg(feature = "zmachine")]
    pub fn take_storys(&mut self) -> Option<Vec<u8>> {
        let start = self.points().filter(|point| point.seat.is_none()).last()?.start;
        let save = self.take_from(start);
        if let Some(same_turn) = self.points().last().filter(|point| point.seat.is_some()) {
            self.bytes.truncate(same_turn.start);
        }
        Some(save)
    }
}
