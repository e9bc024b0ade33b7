//! What the open panel shows, and says to a narrator.

use super::drawing::{cells, draw_page};
use super::map::words;
use super::page::{Caption, LEFT};
use super::set::Panels;
use super::shown::ShownPage;
use super::state::PanelKind;
use super::{calibration, dialog, hint, keys, letters, menu, offer};
use crate::engine::notice::NoticeKind;
use crate::engine::story::Story;
use crate::screen::cells::Screen;

impl Panels {
    pub(super) fn shown(&mut self, story: &mut impl Story) -> Option<ShownPage> {
        let panel = self.state.panel;
        // The map's cursor is on a room, and not in its text.
        let cursor = if panel.kind == PanelKind::Map { 0 } else { panel.cursor.into() };
        let mut preview = None;
        let page = match panel.kind {
            PanelKind::None => return None,
            PanelKind::Picker => self.picker_page(story),
            PanelKind::Letters => letters::page(story, panel.layer),
            PanelKind::Keys => keys::page(story),
            PanelKind::Undo => {
                preview = self.state.undo.preview(story, &self.undo_points, cursor);
                self.state.undo.page(&self.undo_points, story.frame())
            }
            PanelKind::Log => self.state.log.page(),
            PanelKind::Map => words::page(self.describe_chosen_room(story).as_ref()),
            PanelKind::Hint => hint::page(),
            PanelKind::Help => menu::help_page(story, self.device()),
            PanelKind::Menu => {
                menu::page(self.menu_entries(), self.shows_ground(), |entry| self.is_usable(story, entry))
            }
            PanelKind::Calibration => calibration::page(panel.owner),
            PanelKind::Offer => offer::page(),
            PanelKind::Dialog => {
                let mut list = story.dialog_list()?;
                let page = dialog::page(&list, self.is_for_text(), !self.is_for_sci());
                preview = list.rows.get_mut(cursor).and_then(|row| row.preview.take());
                page
            }
        };
        Some(ShownPage { preview, ..ShownPage::new(page, self.device(), cursor, panel.dragged_to()) })
    }

    /// Whether [`draw`](Self::draw) has anything to draw.
    pub fn show_anything(&self) -> bool {
        self.is_open() || self.state.toast.is_shown()
    }

    /// Over a copy of the game's screen, once a frame.
    pub fn draw(&mut self, story: &mut impl Story, screen: &mut Screen) {
        if let Some(shown) = self.shown(story) {
            draw_page(screen, &shown, self.is_for_text());
            if self.open_kind() == PanelKind::Map {
                self.draw_map(story, screen);
                self.tell_chosen_room(story);
            } else if self.open_kind() == PanelKind::Hint {
                self.hint.draw(story, screen, self.state.panel.cursor.into());
            } else {
                self.draw_picture(story, screen, &shown);
                self.tell_selection(story, &shown);
            }
        }
        self.state.toast.draw(screen);
    }

    fn draw_picture(&mut self, story: &mut impl Story, screen: &mut Screen, shown: &ShownPage) {
        if self.open_kind() == PanelKind::Calibration {
            self.state.panel.calibration.draw(screen, shown, story.dead_zone());
        }
        if let Some(preview) = shown.preview.as_ref().filter(|preview| !preview.save.is_empty())
            && let Some(portrait) = story.portrait(&preview.save, &mut self.portraits)
        {
            let corner = cells(shown.preview_row(), LEFT, 1, 1);
            portrait.draw(screen, corner.x, corner.y);
        }
    }

    /// The item under the cursor, or the text that shows, whenever that is another.
    fn tell_selection(&mut self, story: &mut impl Story, shown: &ShownPage) {
        let page = &shown.page;
        let (first, count) = if page.scrolls { (shown.first, page.rows) } else { (shown.cursor, 1) };
        let items = || page.items.iter().skip(first).take(count);
        // An undo point's age goes on counting, and is not told again.
        let is_aging = self.open_kind() == PanelKind::Undo;
        let mut hasher = crc32fast::Hasher::new_with_initial(first as u32 + 1);
        items().filter(|_| !is_aging).for_each(|item| hasher.update(&item.text));
        if self.is_untold(hasher.finalize()) {
            story.tell(NoticeKind::Selection, &words_of(items()));
        }
    }

    fn tell_chosen_room(&mut self, story: &mut impl Story) {
        let text = words::spoken(self.describe_chosen_room(story).as_ref());
        if self.is_untold(crc32fast::hash(&text) ^ u32::from(self.state.panel.cursor)) {
            story.tell(NoticeKind::Selection, &text);
        }
    }

    /// True once for each new checksum of what is under the cursor.
    fn is_untold(&mut self, checksum: u32) -> bool {
        std::mem::replace(&mut self.state.panel.told, checksum.into()) != checksum
    }
}

/// With one space between each two.
fn words_of<'a>(captions: impl Iterator<Item = &'a Caption>) -> Vec<u8> {
    let words = captions.flat_map(|caption| caption.text.split(|&byte| byte == b' '));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(&b' ')
}
