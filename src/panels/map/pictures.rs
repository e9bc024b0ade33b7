//! Rooms' pictures at each scale. They are drawn from their looks when first needed, and are in no state.

use super::view::SCALES;
use crate::engine::story::Story;
use crate::screen::thumbnail::Thumbnail;

/// The most that one frame draws. It is more than the nearest scale shows, or than a step of the cursor brings in.
const MOST_IN_A_FRAME: usize = 16;

struct Known {
    look: Vec<u8>,
    /// By scale. Empty for a room that has no picture.
    tiles: Vec<Thumbnail>,
}

#[derive(Default)]
pub struct Pictures {
    /// By a room's place.
    known: Vec<Option<Known>>,
    colouring: u32,
    drawn: usize,
}

impl Pictures {
    pub fn start_frame(&mut self, story: &impl Story) {
        self.drawn = 0;
        if self.colouring != story.colouring() {
            self.colouring = story.colouring();
            self.known.clear();
        }
    }

    /// By scale, and empty for a room that has no picture. `None` if this frame has drawn enough.
    pub fn tiles(&mut self, story: &mut impl Story, place: usize, look: &[u8]) -> Option<&[Thumbnail]> {
        if self.known.len() <= place {
            self.known.resize_with(place + 1, || None);
        }
        let known = &mut self.known[place];
        known.take_if(|known| known.look != look);
        if known.is_none() && self.drawn < MOST_IN_A_FRAME {
            self.drawn += 1;
            let shrink = |whole: Thumbnail| SCALES.map(|scale| whole.shrunk(scale.tile as usize)).into();
            *known =
                Some(Known { look: look.into(), tiles: story.room_picture(look).map_or(Vec::new(), shrink) });
        }
        known.as_ref().map(|known| &known.tiles[..])
    }
}
