//! Parts of the planes that have been saved, to be put back: what lies under windows, views and text.

use std::ops::Range;

use super::area::{Area, StoredArea};
use super::planes::{PlaneSet, Planes};
use crate::flat::{List, U16, flat, offsets};

const MOST_BOXES: usize = 200;
/// Handles count up from this. No number that a script might mistake for one is as high.
const FIRST_HANDLE: u16 = 0xC000;

/// Never 0, which scripts take for none.
pub type Handle = u16;

flat! {
    pub struct SavedBox {
        handle: U16,
        area: StoredArea,
        planes: u8,
        /// A script holds it, and may have forgotten it.
        is_scripts: bool,
    }

    /// The boxes' pixels lie one after another in the same order.
    pub struct StashIndex {
        last_handle: U16,
        boxes: List<SavedBox, MOST_BOXES>,
    }
}

offsets! {
    SavedBox[12] { handle: 0, area: 2, planes: 10, is_scripts: 11 }
    StashIndex[2404] { last_handle: 0, boxes: 2 }
}

pub struct Stash<'a> {
    pub index: &'a mut StashIndex,
    pub pixels: &'a mut [u8],
}

impl SavedBox {
    fn planes(&self) -> PlaneSet {
        PlaneSet::from_bits_truncate(self.planes)
    }

    /// The visual plane's pixels come first, and then the depth's.
    fn size(&self) -> usize {
        let layers = usize::from(self.planes().contains(PlaneSet::VISUAL))
            + usize::from(self.planes().depth_mask() != 0);
        layers * self.area.get().size()
    }

    /// Each row in the planes with its saved copy, and the bits of it that were saved.
    fn visit(&self, mut saved: &mut [u8], planes: &mut Planes, visit: impl Fn(&mut [u8], &mut [u8], u8)) {
        let visual_mask = if self.planes().contains(PlaneSet::VISUAL) { u8::MAX } else { 0 };
        for (plane, mask) in
            [(&mut planes.visual, visual_mask), (&mut planes.depth, self.planes().depth_mask())]
        {
            for row in self.area.get().rows().filter(|_| mask != 0) {
                let Some(copy) = saved.split_off_mut(..row.len()) else { return };
                visit(&mut plane[row], copy, mask);
            }
        }
    }
}

impl StashIndex {
    /// In bytes.
    pub fn used(&self) -> usize {
        self.boxes.iter().map(SavedBox::size).sum()
    }
}

impl Stash<'_> {
    /// Its place in the index, and among the pixels.
    fn find(&self, handle: Handle) -> Option<(usize, Range<usize>)> {
        let place = self.index.boxes.iter().rposition(|saved| saved.handle == handle)?;
        let start: usize = self.index.boxes[..place].iter().map(SavedBox::size).sum();
        let end = start + self.index.boxes[place].size();
        (end <= self.pixels.len()).then_some((place, start..end))
    }

    pub fn fresh_handle(&mut self) -> Handle {
        loop {
            let handle = self.index.last_handle.get().wrapping_add(1).max(FIRST_HANDLE);
            self.index.last_handle.set(handle);
            if self.index.boxes.iter().all(|saved| saved.handle != handle) {
                return handle;
            }
        }
    }

    /// The oldest that scripts hold give way. 0 if there is still no room.
    pub fn save(&mut self, planes: &mut Planes, area: Area, which: PlaneSet, is_scripts: bool) -> Handle {
        let handle = self.fresh_handle();
        let saved = SavedBox { handle: handle.into(), area: area.into(), planes: which.bits(), is_scripts };
        while self.index.used() + saved.size() > self.pixels.len() || self.index.boxes.len() == MOST_BOXES {
            let oldest =
                self.index.boxes.iter().find(|saved| saved.is_scripts).map(|saved| saved.handle.get());
            if !oldest.is_some_and(|oldest| self.free(oldest)) {
                return 0;
            }
        }
        let start = self.index.used();
        saved.visit(&mut self.pixels[start..], planes, |row, copy, _| copy.copy_from_slice(row));
        self.index.boxes.push(saved);
        handle
    }

    fn visit(
        &mut self,
        planes: &mut Planes,
        handle: Handle,
        visit: impl Fn(&mut [u8], &mut [u8], u8),
    ) -> Option<Area> {
        let (place, pixels) = self.find(handle)?;
        let saved = self.index.boxes[place];
        saved.visit(&mut self.pixels[pixels], planes, visit);
        Some(saved.area.get())
    }

    /// Puts a box back and frees it. The result is where it lay.
    pub fn restore(&mut self, planes: &mut Planes, handle: Handle) -> Option<Area> {
        let area = self.visit(planes, handle, |row, copy, mask| {
            row.iter_mut().zip(copy).for_each(|(pixel, saved)| *pixel = *pixel & !mask | *saved & mask)
        });
        self.free(handle);
        area
    }

    /// Exchanges a box with what now lies in its place.
    pub fn swap(&mut self, planes: &mut Planes, handle: Handle) -> Option<Area> {
        self.visit(planes, handle, |row, copy, mask| {
            for (pixel, saved) in row.iter_mut().zip(copy) {
                let difference = (*pixel ^ *saved) & mask;
                *pixel ^= difference;
                *saved ^= difference;
            }
        })
    }

    /// False if there is no such box.
    pub fn free(&mut self, handle: Handle) -> bool {
        let Some((place, pixels)) = self.find(handle) else { return false };
        let used = self.index.used().min(self.pixels.len());
        self.pixels.copy_within(pixels.end..used, pixels.start);
        self.index.boxes[place..].rotate_left(1);
        self.index.boxes.pop();
        true
    }
}
