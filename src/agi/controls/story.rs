//! An AGI game as the [`Story`] that the panels serve.

use zerocopy::IntoBytes;

use super::events::{dismiss_message, send_command_key, send_key};
use super::live::LiveGame;
use super::shortcuts::{self, Shortcut};
use super::{autosave, continuing, dialog_lists, help, looks, mapping, own_keys, question, undo};
use crate::agi::save::envelope;
use crate::agi::save::summary::Summary;
use crate::agi::state::{Modal, ObjectFlags, State, key, var};
use crate::agi::ui::SavePage;
use crate::engine::input::Device;
use crate::engine::lexicon::Lexicon;
use crate::engine::notice::NoticeKind;
use crate::engine::story::{
    Awaited, DialogAnswer, DialogList, Errand, KeyHelp, OwnKeyEffect, Preview, Story,
};
use crate::engine::way::Sight;
use crate::screen::thumbnail::{Thumbnail, ThumbnailCache};

impl LiveGame<'_> {
    /// Whether a save has been restored since this was last asked.
    pub fn take_news_of_restore(&mut self) -> bool {
        let state = self.state_mut();
        let is_news = std::mem::take(&mut state.restoring.is_news);
        if is_news {
            autosave::note_restore(state);
        }
        is_news
    }

    /// A key's place among [`Story::own_keys`].
    pub fn place_of_own_key(&self, key: u16) -> Option<usize> {
        own_keys::place_of(self.interpreter.game, self.state(), key)
    }
}

impl Story for LiveGame<'_> {
    fn frame(&self) -> u32 {
        self.state().cycle.frame.get()
    }

    fn awaited(&self) -> Awaited {
        match self.state().dialog.modal {
            Modal::None => Awaited::Nothing,
            Modal::Message => Awaited::Dismissal,
            Modal::StringPrompt | Modal::SaveDescription | Modal::InputBox => Awaited::Text,
            Modal::NumberPrompt => Awaited::Number,
            _ => Awaited::Other,
        }
    }

    fn takes_commands(&self) -> bool {
        self.state().globals.input_on.is_on()
    }

    fn send_command(&mut self, line: &[u8]) {
        self.state_mut().line.offered.assign(line.iter().copied());
    }

    fn type_key(&mut self, key: u8) {
        match key.into() {
            key::ESCAPE => send_command_key(self.state_mut(), key::ESCAPE),
            key => send_key(self.state_mut(), key),
        }
    }

    fn has_typing(&self) -> bool {
        let state = self.state();
        let is_answer = self.awaited().is_typed() && !state.is_in_input_box();
        let typed = if is_answer { &state.dialog.text } else { &state.line.text };
        !typed.is_empty() || !state.events.is_empty()
    }

    fn typing_row(&self) -> usize {
        let State { dialog, display, globals, .. } = self.state();
        match dialog.modal {
            Modal::SaveDescription => {
                SavePage::new(dialog, self.interpreter.slots.catalogue()).map_or(0, |page| page.chosen_row())
            }
            Modal::None if globals.input_on.is_on() && !display.text_mode => globals.input_row.into(),
            Modal::StringPrompt | Modal::NumberPrompt | Modal::InputBox => display.position.row.into(),
            _ => 0,
        }
    }

    fn question(&self) -> Option<u32> {
        question::question(self.state())
    }

    fn question_takes_letters(&self) -> bool {
        question::takes_letters(self.interpreter.game, self.state())
    }

    fn is_purist(&self) -> bool {
        self.state().rules.habits.purist
    }

    fn gives_hints(&self) -> bool {
        !self.state().rules.habits.hints_off
    }

    fn lexicon(&mut self) -> impl Lexicon {
        self.words()
    }

    fn own_keys(&self) -> Vec<KeyHelp<'_>> {
        own_keys::describe(self.interpreter.game, self.state())
    }

    fn press_own_key(&mut self, place: usize) -> OwnKeyEffect {
        own_keys::press(self.interpreter.game, self.state_mut(), place)
    }

    fn help(&self, device: Device) -> Vec<KeyHelp<'_>> {
        help::help(&self.state().rules, device)
    }

    fn tip(&self, device: Device) -> Option<&'static str> {
        help::tip(&self.state().rules, device)
    }

    fn can_run(&self, errand: Errand) -> bool {
        match errand {
            Errand::Inventory | Errand::GamesMenu => {
                matches!(self.awaited(), Awaited::Nothing | Awaited::Dismissal)
            }
            Errand::Continue => continuing::is_possible(self.state()),
            Errand::Save | Errand::Restore | Errand::Undo | Errand::Restart | Errand::Leave => false,
        }
    }

    fn run(&mut self, errand: Errand) {
        let shortcut = match errand {
            Errand::Inventory => Shortcut::Inventory,
            Errand::GamesMenu => Shortcut::Menu,
            Errand::Continue => {
                continuing::restore_latest(self);
                return;
            }
            Errand::Save | Errand::Restore | Errand::Undo | Errand::Restart | Errand::Leave => return,
        };
        dismiss_message(self.state_mut());
        shortcuts::take(self.interpreter.game, self.interpreter.state, shortcut);
    }

    fn dialog_list(&self) -> Option<DialogList> {
        dialog_lists::list(&self.interpreter)
    }

    fn answer_dialog(&mut self, answer: DialogAnswer) {
        dialog_lists::answer(&mut self.interpreter, answer);
    }

    fn tell(&mut self, kind: NoticeKind, text: &[u8]) {
        self.interpreter.notices.add(kind, text.iter().copied());
    }

    fn dead_zone(&self) -> u8 {
        self.state().rules.habits.dead_zone
    }

    fn kept_sticks(&self) -> Option<&[u8]> {
        self.interpreter.slots.catalogue().sticks()
    }

    fn keep_sticks(&mut self, calibration: &[u8]) {
        if let Err(why) = self.interpreter.slots.keep_sticks(self.interpreter.game, calibration) {
            self.tell(
                NoticeKind::Warning,
                format!("The calibration will not outlast this run: {why}.").as_bytes(),
            );
        }
    }

    fn kept_map(&self) -> &[u8] {
        self.interpreter.slots.catalogue().map().map_or(&[], |kept| kept.body)
    }

    fn keep_map(&mut self, map: &[u8]) {
        if let Err(why) = self.interpreter.slots.keep_map(self.interpreter.game, map) {
            log::warn!("the map cannot grow: {why}");
        }
    }

    fn sight(&self) -> Option<Sight> {
        mapping::sight(&self.interpreter)
    }

    fn room_name(&self, room: u16, _look: &[u8]) -> Vec<u8> {
        format!("Room {room}").into()
    }

    fn room_picture(&mut self, look: &[u8]) -> Option<Thumbnail> {
        looks::picture(&mut self.interpreter, look)
    }

    fn colouring(&self) -> u32 {
        crc32fast::hash(self.state().rules.as_bytes()) ^ u32::from(self.state().globals.palette)
    }

    fn room(&self) -> u8 {
        self.state().memory[var::ROOM]
    }

    fn player_baseline(&self) -> Option<i32> {
        let ego = self.state().ego();
        ego.has(ObjectFlags::SHOWN).then(|| self.state().line_of_picture_row(ego.y.into()))
    }

    fn save(&self, out: &mut [u8]) -> usize {
        envelope::encode(self.interpreter.game, self.state(), b"Undo", out)
    }

    fn restore(&mut self, save: &[u8]) -> bool {
        let is_restored = undo::restore_moment(self, save);
        // The panels know of this one already.
        self.take_news_of_restore();
        is_restored
    }

    fn preview(&self, save: &[u8]) -> Preview {
        Summary::preview(save)
    }

    fn portrait<'c>(&mut self, save: &[u8], cache: &'c mut ThumbnailCache) -> Option<&'c Thumbnail> {
        self.interpreter.portrait(save, cache)
    }
}
