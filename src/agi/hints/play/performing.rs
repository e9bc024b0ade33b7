//! Making a move for real.

use super::moves::{Deed, Move};
use super::presses::Press;
use super::sandbox::Sandbox;
use super::settling::Vigil;
use super::situation::Situation;
use super::stance::Stance;
use crate::agi::state::{Modal, SIERRA_QUEUE, key};
use crate::agi::ui::inventory;
use crate::engine::direction;
use crate::engine::input::PointerButton;

/// The keys sent at once. The queue also needs room for the one that stops ego.
const BURST: usize = SIERRA_QUEUE - 1;
/// The cycles that the game is given to take a key, or to open its menu.
const SLOWEST_ANSWER: usize = 4;
const LONGEST_MENU: usize = 64;

impl Sandbox<'_> {
    /// From the moment of the situation until it is the player's turn again.
    pub async fn perform(&mut self, situation: &Situation, chosen: &Move) {
        let mut vigil = Vigil::new(self);
        let has_arrived = match (&situation.floor, chosen.spot) {
            (Some(floor), Some(spot)) => self.walk(&mut vigil, floor, spot, chosen.quarry).await,
            _ => true,
        };
        if chosen.deed == Deed::Push {
            if has_arrived {
                self.push(&mut vigil, chosen.direction).await;
            }
        } else if has_arrived && self.turn(&mut vigil, chosen.direction).await {
            // A deed that has a direction is done on the move, as a jump may have to be.
            if self.stance() == Stance::Walks && chosen.direction == direction::NONE {
                self.steer(direction::NONE);
            }
            self.act(&mut vigil, &chosen.deed).await;
        }
        vigil.settle(self, chosen.is_hasty).await;
    }

    async fn act(&mut self, vigil: &mut Vigil, deed: &Deed) {
        match *deed {
            Deed::Nothing | Deed::Push => return,
            Deed::Wait { frames } => {
                let began = self.now();
                while self.frames_since(began) < frames && !self.stance().is_final() {
                    vigil.watch(self).await;
                }
                return;
            }
            Deed::Say(ref line) => self.type_line(self.state.line.text.len(), line),
            Deed::Answer(ref line) => self.type_line(self.state.dialog.text.len(), line),
            Deed::Key(code) => self.tap(code),
            Deed::Menu(place) => self.choose_from_menu(vigil, place).await,
            Deed::Choose(item) => self.choose_item(item),
            Deed::Click { x, y, button } => {
                self.press(Press::Mouse { x, y, button });
                vigil.watch(self).await;
                self.press(Press::Mouse { x, y, button: PointerButton::None });
            }
        }
        vigil.watch(self).await;
    }

    fn type_line(&mut self, typed: usize, line: &[u8]) {
        let erasing = std::iter::repeat_n(key::BACKSPACE, typed);
        let keys = erasing.chain(line.iter().map(|&byte| byte.into())).chain([key::ENTER]);
        for (count, code) in keys.enumerate() {
            if count > 0 && count % BURST == 0 {
                self.empty_queue();
            }
            self.tap(code);
        }
    }

    fn choose_item(&mut self, item: u8) {
        let items = inventory::carried(self.game, &self.state.rules, &self.state.memory);
        let wanted = items.iter().position(|&it| it == item).unwrap_or(0);
        let chosen = usize::from(self.state.dialog.selected);
        for _ in 0..wanted.abs_diff(chosen) {
            self.press_direction(if wanted > chosen { direction::RIGHT } else { direction::LEFT });
            self.frame();
        }
        self.tap(key::ENTER);
    }

    async fn choose_from_menu(&mut self, vigil: &mut Vigil, place: usize) {
        let items = self.state.menus.items;
        let Some(item) = items.get(place) else { return };
        self.tap(key::ESCAPE);
        for _ in 0..SLOWEST_ANSWER {
            if self.state.dialog.modal == Modal::None {
                vigil.watch(self).await;
            }
        }
        let row = items[..place].iter().filter(|other| other.heading == item.heading).count();
        for _ in 0..LONGEST_MENU {
            let menus = &self.state.menus;
            let way = match menus.headings.get(usize::from(menus.selected)) {
                _ if self.state.dialog.modal != Modal::Menu => return,
                Some(heading) if menus.selected == item.heading && usize::from(heading.selected) == row => {
                    break;
                }
                _ if menus.selected == item.heading => direction::DOWN,
                _ => direction::RIGHT,
            };
            self.press_direction(way);
            self.frame();
        }
        self.tap(key::ENTER);
        self.frame();
    }
}
