//! The game as the [`Story`] that the panels serve.

use super::keyboard::send;
use super::{dialogs, help, portrait};
use crate::engine::input::Device;
use crate::engine::lexicon::Lexicon;
use crate::engine::notice::NoticeKind;
use crate::engine::story::{Awaited, DialogAnswer, DialogList, Errand, KeyHelp, OwnKeyEffect, Story};
use crate::sci::game::selectors::Selector;
use crate::sci::graphics::area::{BAR_HEIGHT, SCREEN};
use crate::sci::keep::save::Label;
use crate::sci::play::situation::Focus;
use crate::sci::play::world::World;
use crate::sci::state::desk::Dialog;
use crate::sci::state::events::key;
use crate::sci::state::live::Phase;
use crate::sci::words::suggestions::Words;
use crate::screen::rect::CELL_HEIGHT;
use crate::screen::thumbnail::{Thumbnail, ThumbnailCache};
use crate::store::kept::KeptKind;

const SAVE_KEY: u16 = 5;
const RESTORE_KEY: u16 = 7;

pub struct Player<'a>(pub &'a mut World);

impl Story for Player<'_> {
    fn frame(&self) -> u32 {
        self.0.frame()
    }

    fn awaited(&self) -> Awaited {
        match self.0.focus() {
            _ if self.0.live.desk.dialog != Dialog::None => Awaited::Other,
            Focus::Room => Awaited::Nothing,
            Focus::Message => Awaited::Dismissal,
            Focus::Edit => Awaited::Text,
            Focus::Menus | Focus::List | Focus::Button => Awaited::Other,
        }
    }

    fn takes_commands(&self) -> bool {
        self.0.takes_commands()
    }

    /// Its first key opens the game's own box for a command.
    fn send_command(&mut self, line: &[u8]) {
        line.iter().for_each(|&character| self.type_key(character));
        send(self.0, key::ENTER);
    }

    fn type_key(&mut self, key: u8) {
        send(self.0, key.into());
    }

    fn has_typing(&self) -> bool {
        self.0.focus() == Focus::Edit && !self.0.focused_text().is_empty()
    }

    fn typing_row(&self) -> usize {
        // In a room, the game's box for a command will open at the bottom.
        let bottom = if self.0.focus() == Focus::Edit { self.0.focused_bottom() } else { SCREEN.bottom - 1 };
        bottom.clamp(0, SCREEN.bottom - 1) as usize / CELL_HEIGHT
    }

    /// A box into which keys are still being sent asks nothing of the player.
    fn question(&self) -> Option<u32> {
        let live = &self.0.live;
        let is_sending = live.events.ends_with_enter();
        (self.0.focus() == Focus::Edit && !is_sending).then_some(u32::from(live.doings.windows) + 1)
    }

    fn question_takes_letters(&self) -> bool {
        true
    }

    fn is_purist(&self) -> bool {
        self.0.live.course.rules.is_purist
    }

    fn gives_hints(&self) -> bool {
        false
    }

    fn lexicon(&mut self) -> impl Lexicon {
        Words { game: &self.0.game, book: &self.0.book, data: &self.0.data }
    }

    fn own_keys(&self) -> Vec<KeyHelp<'_>> {
        help::own_keys(self.0).into_iter().map(|(_, help)| help).collect()
    }

    fn press_own_key(&mut self, place: usize) -> OwnKeyEffect {
        if let Some(message) = help::own_keys(self.0).get(place).map(|&(message, _)| message) {
            send(self.0, message);
        }
        OwnKeyEffect::Nothing
    }

    fn help(&self, device: Device) -> Vec<KeyHelp<'_>> {
        help::help(self.0, device)
    }

    fn tip(&self, device: Device) -> Option<&'static str> {
        help::tip(device)
    }

    fn can_run(&self, errand: Errand) -> bool {
        let is_in_room = self.0.live.course.phase == Phase::Running && self.0.focus() == Focus::Room;
        match errand {
            Errand::Inventory | Errand::GamesMenu | Errand::Save | Errand::Restore => is_in_room,
            Errand::Continue => !self.0.restorable().is_empty(),
            Errand::Undo => self.0.history.latest_moment().is_some(),
            Errand::Restart => true,
            Errand::Leave => false,
        }
    }

    /// The game's own dialogs are reached by the keys that Sierra gave them.
    fn run(&mut self, errand: Errand) {
        match errand {
            Errand::Inventory => send(self.0, key::TAB),
            Errand::GamesMenu => send(self.0, key::ESCAPE),
            Errand::Save => send(self.0, key::function(SAVE_KEY)),
            Errand::Restore => send(self.0, key::function(RESTORE_KEY)),
            Errand::Continue => self.0.live.desk.dialog = Dialog::Continue,
            Errand::Undo => self.0.live.desk.dialog = Dialog::Undo,
            Errand::Restart => self.0.live.desk.dialog = Dialog::Restart,
            Errand::Leave => {}
        }
    }

    fn dialog_list(&self) -> Option<DialogList> {
        dialogs::list(self.0)
    }

    fn answer_dialog(&mut self, answer: DialogAnswer) {
        dialogs::answer(self.0, answer);
    }

    fn tell(&mut self, kind: NoticeKind, text: &[u8]) {
        self.0.notices.add(kind, text.iter().copied());
    }

    fn dead_zone(&self) -> u8 {
        0
    }

    fn kept_sticks(&self) -> Option<&[u8]> {
        self.0.slots.catalogue().sticks()
    }

    fn keep_sticks(&mut self, calibration: &[u8]) {
        if let Err(why) = self.0.slots.keep_only(KeptKind::Sticks, calibration) {
            log::warn!("the calibration lasts only for this run: {why}");
        }
    }

    fn player_baseline(&self) -> Option<i32> {
        let y = self.0.data.memory.get(&self.0.game, self.0.ego(), Selector::Y);
        Some(i32::from(y as i16) + BAR_HEIGHT)
    }

    fn portrait<'c>(&mut self, save: &[u8], cache: &'c mut ThumbnailCache) -> Option<&'c Thumbnail> {
        let label = Label::of(save)?;
        let backdrop = zerocopy::IntoBytes::as_bytes(&label.backdrop);
        cache.get(&[backdrop], || portrait::portrait(&self.0.game, label.backdrop())).as_ref()
    }
}
