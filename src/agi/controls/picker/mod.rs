//! The word picker: a command from the game's own dictionary, in a few presses.

pub(crate) mod phrases;
pub(crate) mod vocabulary;

use super::send;
use crate::agi::game::Game;
use crate::agi::objects::EGO;
use crate::agi::state::{Event, Modal, ObjectFlags, Picker, Rules, State, Tab, key, var};
use crate::engine::input::Buttons;
use crate::flat::U16;
use crate::panels::page::{Item, Page, Place};
use crate::panels::picker::choices::{self, Choice, Choices, Context, Kind, Outcome};
use crate::screen::colour::{BLACK, BLUE, DARK_GREY, LIGHT_GREY, RED};
use phrases::Phrases;
pub use phrases::reachable_logics;
use vocabulary::Vocabulary;
pub use vocabulary::parse;
use zerocopy::{FromZeros, IntoBytes};

/// With its feet below this line, ego shows better under the picker than above it.
const LOW_ON_SCREEN: i32 = 120;

/// What the picker has worked out from the game and the state, each part with the bytes that it
/// depends on. It is empty until the picker first opens.
#[derive(Default)]
pub struct Lexicon {
    vocabulary: Memo<Vocabulary>,
    phrases: Memo<Phrases>,
    choices: Memo<Choices>,
}

struct Memo<T>(Option<(Vec<u8>, T)>);

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Memo<T> {
    fn get(&mut self, key: &[&[u8]], make: impl FnOnce() -> T) -> &T {
        let key = key.concat();
        self.0.take_if(|(known, _)| *known != key);
        &self.0.get_or_insert_with(|| (key, make())).1
    }
}

impl Lexicon {
    pub(crate) fn look<'a>(&'a mut self, game: &'a Game, state: &'a State) -> (Context<'a>, &'a Choices) {
        let (controls, exact) = (&state.controls, state.rules.exact());
        let key = [
            &[u8::from(exact)],
            &[state.memory[var::ROOM]],
            state.loaded.logics.as_bytes(),
            &state.memory.item_rooms,
            controls.recent.as_bytes(),
            controls.panel.picker.as_bytes(),
        ];
        let vocabulary = self.vocabulary.get(&key[..1], || Vocabulary::new(game, exact));
        let phrases = self.phrases.get(&key[..3], || Phrases::new(game, state, vocabulary));
        let context = Context { game, state, vocabulary, phrases };
        (context, self.choices.get(&key, || context.choices(&controls.panel.picker)))
    }
}

impl Choices {
    /// The list may have shrunk under the cursor, while the other player walked on.
    fn at(&self, cursor: U16) -> Option<Choice> {
        self.list.get(usize::from(cursor)).or(self.list.last()).copied()
    }
}

pub fn start(rules: &Rules) -> Picker {
    Picker { tab: choices::tabs(rules)[0], ..Picker::new_zeroed() }
}

pub fn press(lexicon: &mut Lexicon, game: &Game, state: &mut State, button: Buttons) {
    let (context, choices) = lexicon.look(game, state);
    let panel = &state.controls.panel;
    match context.press(&panel.picker, choices.at(panel.cursor), button) {
        Outcome::Changed(picker) => {
            (state.controls.panel.picker, state.controls.panel.cursor) = (picker, U16::ZERO)
        }
        Outcome::Entered(line) => {
            // A box that the other player is reading stays, and the command waits for it.
            if state.dialog.modal == Modal::Message && state.is_paused() {
                send(state, Event::key(key::ENTER));
            }
            state.line.offered.assign(line);
            state.controls.panel.zero();
        }
        Outcome::Closed => state.controls.panel.zero(),
        Outcome::Ignored => {}
    }
}

/// The command so far, and in grey what the cursor would add.
fn heading(context: Context, picker: &Picker, choice: Option<Choice>) -> Vec<Item> {
    let mut line = if picker.tab == Tab::Recent { Vec::new() } else { context.line(picker) };
    if !line.is_empty() {
        line.push(b' ');
    }
    let (next, enters) = match choice {
        Some(Choice::Enter) => (&[][..], true),
        Some(choice @ Choice::Word(word, _)) => (context.label(choice), context.ends_with(picker, word)),
        Some(choice) => (context.label(choice), picker.tab == Tab::Recent),
        None => (&[][..], false),
    };
    vec![
        Item::new(">", RED),
        Item::new(line, BLACK),
        Item::new(&picker.prefix[..], BLACK),
        Item::new(next.get(picker.prefix.len()..).unwrap_or_default(), LIGHT_GREY),
        Item::new(if enters { &b" \x11\xD9"[..] } else { b"" }, RED),
    ]
}

pub fn page(lexicon: &mut Lexicon, game: &Game, state: &State) -> Page {
    let (context, choices) = lexicon.look(game, state);
    let (picker, cursor) = (&state.controls.panel.picker, state.controls.panel.cursor);
    let item = |&choice: &Choice| {
        let colour = match choice {
            Choice::Word(_, Kind::Carried) => BLUE,
            Choice::Word(_, Kind::Far) => DARK_GREY,
            Choice::Enter | Choice::Letters(..) => RED,
            Choice::Word(_, Kind::Near) | Choice::Recent(_) => BLACK,
        };
        Item::new(context.label(choice), colour)
    };
    let name = |tab| match tab {
        Tab::Words => " Words ",
        Tab::Carried => " Carried ",
        Tab::Dictionary => " A-Z ",
        Tab::Recent => " Recent ",
    };
    // What the player wants to name is most often near ego.
    let ego = &state.objects[usize::from(EGO)];
    let low = ego.has(ObjectFlags::SHOWN) && i32::from(ego.y) + state.globals.picture_top() > LOW_ON_SCREEN;
    Page {
        place: if low { Place::Top } else { Place::Bottom },
        heading: heading(context, picker, choices.at(cursor)),
        tabs: choices::tabs(&state.rules).iter().map(|&tab| (name(tab), tab == picker.tab)).collect(),
        items: choices.list.iter().map(item).collect(),
        columns: choices.grid.columns,
        rows: choices.grid.rows,
        scrolls: false,
        hints: match picker.words.is_empty() && picker.prefix.is_empty() {
            true => &[(Buttons::A, "Pick"), (Buttons::Y, "Pick and enter"), (Buttons::B, "Close")],
            false => &[(Buttons::A, "Pick"), (Buttons::Y, "Pick and enter"), (Buttons::B, "Back")],
        },
    }
}
