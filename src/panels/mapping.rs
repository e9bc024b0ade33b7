//! Keeping the map up to date. Save RAM is the truth about it, so it outlasts a rewind, a reset and the run.

use super::map::atlas::Atlas;
use super::map::trail::Trail;
use super::set::Panels;
use crate::engine::story::Story;

impl Panels {
    pub fn trail_mut(&mut self) -> &mut Trail {
        &mut self.state.trail
    }

    /// Puts the present room on the map, unless the player is not playing there.
    pub fn map_room(&mut self, story: &mut impl Story) {
        let Some(sight) = story.sight() else { return };
        self.draft.copy(story.kept_map());
        self.state.trail.settle(&mut self.draft, &sight);
        self.keep_draft(story);
    }

    /// False after loading a state from play that this save RAM has not seen.
    pub fn has_mapped_room(&self, story: &impl Story) -> bool {
        Atlas::has_room(story.kept_map(), self.state.trail.room())
    }

    /// After a restore or a restart, which are no exits.
    pub fn lose_trail(&mut self, story: &mut impl Story) {
        if self.state.trail.is_between_rooms() {
            self.draft.copy(story.kept_map());
            self.state.trail.give_up(&mut self.draft);
            self.keep_draft(story);
        }
        self.state.trail.lose();
    }

    fn keep_draft(&self, story: &mut impl Story) {
        let has_rooms = self.draft.atlas().rooms().next().is_some();
        if has_rooms && self.draft.bytes() != story.kept_map() {
            story.keep_map(self.draft.bytes());
        }
    }

    pub fn shows_ground(&self) -> bool {
        self.state.map_view.shows_ground
    }
}
