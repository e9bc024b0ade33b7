//! One player's side of a story, as the [`Story`] that the panels serve.

use super::lexicon::PlayersWords;
use super::{dialogs, help};
use crate::engine::input::Device;
use crate::engine::key_code;
use crate::engine::lexicon::Lexicon;
use crate::engine::notice::NoticeKind;
use crate::engine::story::{Awaited, DialogAnswer, DialogList, Errand, KeyHelp, OwnKeyEffect, Story};
use crate::engine::way::{Look, Sight};
use crate::zmachine::party::members::Seat;
use crate::zmachine::play::desk::{Desk, Dialog};
use crate::zmachine::play::editor::Key;
use crate::zmachine::play::world::{Glimpse, World};
use crate::zmachine::vm::Wait;

/// A map of 255 rooms must fit its record.
const LONGEST_ROOM_NAME: usize = 30;

pub struct Player<'a> {
    pub world: &'a mut World,
    pub seat: Seat,
    /// The room that the map is to note, if that is not the one that the player is in now.
    pub glimpse: Option<Glimpse>,
}

impl<'a> Player<'a> {
    pub fn new(world: &'a mut World, seat: Seat) -> Self {
        Self { world, seat, glimpse: None }
    }

    pub fn desk(&self) -> &Desk {
        &self.world.desks[self.seat]
    }

    pub fn desk_mut(&mut self) -> &mut Desk {
        &mut self.world.desks[self.seat]
    }

    pub fn wait(&self) -> Wait {
        self.world.wait_of(self.seat)
    }

    pub fn has_more(&self) -> bool {
        self.world.windows[self.seat].has_more()
    }

    pub fn enter(&mut self, command: &str) {
        self.desk_mut().enter(command);
    }

    /// Back for a positive number of lines.
    pub fn scroll(&mut self, lines: isize) {
        let scroll = usize::from(self.desk().scroll).saturating_add_signed(lines);
        let most = self.world.windows[self.seat].lines_above();
        self.desk_mut().scroll.set(scroll.min(most) as u16);
    }

    /// In lines, with one kept from the page before.
    pub fn page(&self) -> isize {
        self.world.windows[self.seat].lower_rows().saturating_sub(1).max(1) as isize
    }

    pub fn encode(&self, text: &str) -> Vec<u8> {
        self.world.lore.vocabulary.charset.bytes(text).collect()
    }
}

impl Story for Player<'_> {
    fn frame(&self) -> u32 {
        self.world.state.frame.get()
    }

    fn awaited(&self) -> Awaited {
        if self.desk().dialog == Dialog::None && self.wait() != Wait::Key {
            Awaited::Nothing
        } else {
            Awaited::Other
        }
    }

    fn takes_commands(&self) -> bool {
        self.world.party.has(self.seat) && matches!(self.wait(), Wait::Line | Wait::Nothing)
    }

    fn send_command(&mut self, line: &[u8]) {
        let command: String = self.world.lore.vocabulary.charset.chars(line).collect();
        self.enter(&command);
    }

    fn type_key(&mut self, key: u8) {
        let is_named = [key_code::BACKSPACE, key_code::ENTER, key_code::ESCAPE].contains(&key.into());
        let key = if is_named {
            Key::Named(key)
        } else {
            Key::Character(self.world.lore.vocabulary.charset.decode(key))
        };
        self.desk_mut().press(key);
    }

    fn has_typing(&self) -> bool {
        self.wait() != Wait::Key && !(self.desk().editor.is_empty() && self.desk().keys.is_empty())
    }

    /// The text moves up out of a panel's way.
    fn typing_row(&self) -> usize {
        0
    }

    fn question(&self) -> Option<u32> {
        None
    }

    fn question_takes_letters(&self) -> bool {
        false
    }

    fn is_purist(&self) -> bool {
        self.world.state.rules.is_purist || self.world.lore.vocabulary.grammar.is_none()
    }

    fn gives_hints(&self) -> bool {
        false
    }

    fn lexicon(&mut self) -> impl Lexicon {
        PlayersWords { world: self.world, seat: self.seat }
    }

    fn own_keys(&self) -> Vec<KeyHelp<'_>> {
        Vec::new()
    }

    fn press_own_key(&mut self, _place: usize) -> OwnKeyEffect {
        OwnKeyEffect::Nothing
    }

    fn help(&self, device: Device) -> Vec<KeyHelp<'_>> {
        help::help(device)
    }

    /// The footer names the buttons all the time.
    fn tip(&self, _device: Device) -> Option<&'static str> {
        None
    }

    fn can_run(&self, errand: Errand) -> bool {
        dialogs::can_run(self.world, self.seat, errand)
    }

    fn run(&mut self, errand: Errand) {
        dialogs::run(self.world, self.seat, errand);
    }

    fn dialog_list(&self) -> Option<DialogList> {
        dialogs::list(self.world, self.seat)
    }

    fn answer_dialog(&mut self, answer: DialogAnswer) {
        dialogs::answer(self.world, self.seat, answer);
    }

    fn tell(&mut self, kind: NoticeKind, text: &[u8]) {
        self.world.notices.add(kind, text.iter().copied());
    }

    fn dead_zone(&self) -> u8 {
        0
    }

    /// A stick only chooses among eight ways here, and needs no calibration.
    fn kept_sticks(&self) -> Option<&[u8]> {
        None
    }

    fn keep_sticks(&mut self, _calibration: &[u8]) {}

    fn kept_map(&self) -> &[u8] {
        self.world.slots.catalogue().map().map_or(&[], |kept| kept.body)
    }

    fn keep_map(&mut self, map: &[u8]) {
        if let Err(why) = self.world.slots.keep_map(map) {
            log::warn!("the map cannot grow: {why}");
        }
    }

    fn sight(&self) -> Option<Sight> {
        let Glimpse { room, name, ways } = self.glimpse.clone()?;
        let mut look = Look::new();
        look.extend(self.encode(&name).into_iter().take(LONGEST_ROOM_NAME));
        Some(Sight { room, scene: 0, ways, look })
    }

    fn room_name(&self, _room: u16, look: &[u8]) -> Vec<u8> {
        if look.is_empty() { b"A room".into() } else { look.into() }
    }
}
