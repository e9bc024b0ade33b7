//! Screen objects, and the picture that they move through.

use std::mem::offset_of;
use std::ops::RangeInclusive;

use zerocopy::{FromZeros, TryFromBytes};

use super::screen::Area;
use crate::agi::game::{HEIGHT, WIDTH};
use crate::flat::{I16, List, U16, flat, offsets, plain};

/// A logic can name any byte as an object.
pub const MAX_OBJECTS: usize = 256;
/// The bytes of an [`Object`] that a save holds.
pub const OBJECT_RECORD: usize = 43;

/// Play keeps an object near the picture, and a cel's size is a byte.
const POSITIONS: RangeInclusive<i16> = -256..=512;
const SIZES: RangeInclusive<i16> = 0..=255;

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct ObjectFlags: u16 {
        const DRAWN = 1;
        const IGNORES_BLOCKS = 1 << 1;
        const FIXED_PRIORITY = 1 << 2;
        const IGNORES_HORIZON = 1 << 3;
        const UPDATING = 1 << 4;
        const CYCLING = 1 << 5;
        const ANIMATED = 1 << 6;
        const BLOCKED = 1 << 7;
        const ON_WATER = 1 << 8;
        const IGNORES_OBJECTS = 1 << 9;
        const REPOSITIONED = 1 << 10;
        const ON_LAND = 1 << 11;
        const CEL_DELAY = 1 << 12;
        const FIXED_LOOP = 1 << 13;
        const STATIONARY = 1 << 14;

        const SHOWN = Self::DRAWN.bits() | Self::ANIMATED.bits();
        const ACTIVE = Self::SHOWN.bits() | Self::UPDATING.bits();
    }
}

flat! {
    /// What chooses an object's direction.
    pub enum Motion {
        /// The logic does, or for ego the player.
        Normal = 0,
        Wander = 1,
        FollowEgo = 2,
        MoveTo = 3,
        /// Ego walks to where the player pointed.
        Click = 4,
    }

    /// The order of an object's cels.
    pub enum Cycling {
        Forward = 0,
        EndOfLoop = 1,
        ReverseLoop = 2,
        Backward = 3,
    }

    /// Sierra's record, with zeros for its addresses, and then the size last put on the screen.
    pub struct Object {
        pub step_time: u8,
        pub step_countdown: u8,
        pub number: u8,
        pub x: I16,
        /// The baseline.
        pub y: I16,
        pub view: u8,
        view_address: U16,
        pub loop_number: u8,
        pub loop_count: u8,
        loop_address: U16,
        pub cel: u8,
        pub cel_count: u8,
        cel_addresses: [U16; 3],
        pub previous_x: I16,
        pub previous_y: I16,
        pub width: I16,
        pub height: I16,
        pub step_size: u8,
        pub cycle_time: u8,
        pub cycle_countdown: u8,
        pub direction: u8,
        pub motion: Motion,
        pub cycling: Cycling,
        pub priority: u8,
        flags: U16,
        /// Shared by every kind of motion and by `end.of.loop`; some games rely on the overlap.
        pub parameters: [u8; 4],
        pub shown_width: u8,
        pub shown_height: u8,
    }
}

plain! {
    /// A cel as it was last drawn into the picture. Its object may have changed since.
    #[derive(PartialEq)]
    pub struct Sprite {
        pub object: u8,
        pub view: u8,
        pub loop_number: u8,
        pub cel: u8,
        pub x: I16,
        pub y: I16,
        pub priority: u8,
    }

    /// A byte for each cell of the picture, row by row.
    pub struct Planes {
        pub visual: [u8; WIDTH * HEIGHT],
        pub priority: [u8; WIDTH * HEIGHT],
    }
}

const _: () = assert!(offset_of!(Object, shown_width) == OBJECT_RECORD);

flat! {
    /// On the Hercules card, what `show.pri.screen` has left in the picture's patterns instead of its own.
    pub struct Relaid {
        /// Each list of sprites, until it is next drawn.
        pub still: bool,
        pub updating: bool,
        /// Where updating sprites stood, and so sheltered the still ones.
        pub sheltered: List<Area, 16>,
    }

    pub struct Scene {
        /// The picture with what `add.to.pic` added, and without sprites.
        pub background: Planes,
        /// Drawn over the background, in order.
        pub still: List<Sprite, MAX_OBJECTS>,
        /// Drawn over those.
        pub updating: List<Sprite, MAX_OBJECTS>,
        /// False between `draw.pic` and `show.pic`.
        pub visible: bool,
        /// Whether `set.pri.base` has replaced the usual priority bands.
        pub rebased: bool,
        pub priority_base: u8,
        /// The objects up to this one are looked at in each cycle.
        pub last_object: u8,
        pub relaid: Relaid,
    }
}

offsets! {
    Object[45] {
        step_time: 0, step_countdown: 1, number: 2, x: 3, y: 5, view: 7, view_address: 8, loop_number: 10,
        loop_count: 11, loop_address: 12, cel: 14, cel_count: 15, cel_addresses: 16, previous_x: 22,
        previous_y: 24, width: 26, height: 28, step_size: 30, cycle_time: 31, cycle_countdown: 32,
        direction: 33, motion: 34, cycling: 35, priority: 36, flags: 37, parameters: 39, shown_width: 43,
        shown_height: 44,
    }
    Sprite[9] { object: 0, view: 1, loop_number: 2, cel: 3, x: 4, y: 6, priority: 8 }
    Planes[53760] { visual: 0, priority: 26880 }
    Relaid[132] { still: 0, updating: 1, sheltered: 2 }
    Scene[58508] {
        background: 0, still: 53760, updating: 56066, visible: 58372, rebased: 58373, priority_base: 58374,
        last_object: 58375, relaid: 58376,
    }
}

impl Object {
    pub fn has(&self, flags: ObjectFlags) -> bool {
        self.flags().contains(flags)
    }

    pub fn flags(&self) -> ObjectFlags {
        ObjectFlags::from_bits_retain(self.flags.get())
    }

    pub fn replace_flags(&mut self, flags: ObjectFlags) {
        self.flags.set(flags.bits());
    }

    pub fn set(&mut self, flags: ObjectFlags) {
        self.replace_flags(self.flags() | flags);
    }

    pub fn clear(&mut self, flags: ObjectFlags) {
        self.replace_flags(self.flags().difference(flags));
    }

    pub fn position(&self) -> (i32, i32) {
        (self.x.into(), self.y.into())
    }

    pub fn set_position(&mut self, (x, y): (i32, i32)) {
        self.x.set(x as i16);
        self.y.set(y as i16);
    }

    pub fn remember_position(&mut self) {
        self.previous_x = self.x;
        self.previous_y = self.y;
    }

    pub fn size(&self) -> (i32, i32) {
        (self.width.into(), self.height.into())
    }

    /// The middle of the baseline.
    pub fn centre(&self) -> (i32, i32) {
        (i32::from(self.x) + i32::from(self.width) / 2, self.y.into())
    }

    /// This object with a save's record in place of its own; `None` if play cannot reach the record.
    fn with_record(&self, record: &[u8; OBJECT_RECORD]) -> Option<Self> {
        let mut bytes: [u8; size_of::<Self>()] = zerocopy::transmute!(*self);
        bytes[..OBJECT_RECORD].copy_from_slice(record);
        let object = Self::try_read_from_bytes(&bytes).ok().filter(Self::is_valid)?;
        // A DOS save holds addresses, which mean nothing here.
        Some(Self {
            view_address: U16::ZERO,
            loop_address: U16::ZERO,
            cel_addresses: [U16::ZERO; 3],
            ..object
        })
    }

    pub fn accepts(record: &[u8; OBJECT_RECORD]) -> bool {
        Self::new_zeroed().with_record(record).is_some()
    }

    /// A record that it does not [accept](Self::accepts) changes nothing.
    pub fn take_record(&mut self, record: &[u8; OBJECT_RECORD]) {
        if let Some(object) = self.with_record(record) {
            *self = object;
        }
    }

    pub fn is_valid(&self) -> bool {
        let positions = [self.x, self.y, self.previous_x, self.previous_y];
        let sizes = [self.width, self.height];
        positions.iter().all(|at| POSITIONS.contains(&at.get()))
            && sizes.iter().all(|size| SIZES.contains(&size.get()))
    }
}
