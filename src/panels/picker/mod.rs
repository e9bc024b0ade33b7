//! The word picker: a command from the game's own dictionary, in a few presses.

pub mod choices;
pub mod lists;
pub mod planner;

use choices::{Choice, Choices, Chooser, Picked, Picker, Tab};
use lists::Lists;
use zerocopy::IntoBytes;

use super::page::{Anchor, BACK, Caption, PICK_AND_ENTER, Page, PageTab};
use crate::engine::input::Buttons;
use crate::engine::lexicon::Relevance;
use crate::engine::story::Story;
use crate::memo::Memo;
use crate::screen::colour::{BLACK, BLUE, DARK_GREY, LIGHT_GREY, RED};

/// With its feet below this line, the player's character shows better under the picker than above it.
const LOW_ON_SCREEN: i32 = 120;
/// Ends a heading whose command the next press would enter.
const ENTER_SIGN: &[u8] = b" \x11\xD9";

/// What the picker has worked out from the state.
pub type PickerCache = Memo<Choices>;

/// The open picker, with its latest choices at hand.
pub struct OpenPicker<'a> {
    pub picker: &'a Picker,
    pub cursor: usize,
    pub lists: &'a Lists,
    pub memo: &'a mut Memo<Choices>,
}

fn remembered_choices<'a>(memo: &'a mut Memo<Choices>, chooser: Chooser, picker: &Picker) -> &'a Choices {
    memo.get(&[chooser.lists.as_bytes(), picker.as_bytes()], || chooser.choices(picker))
}

fn tab_name(tab: Tab) -> &'static str {
    match tab {
        Tab::Words => " Words ",
        Tab::Carried => " Carried ",
        Tab::Dictionary => " A-Z ",
        Tab::Recent => " Recent ",
    }
}

fn colour_of(choice: Choice) -> u8 {
    match choice {
        Choice::Word(next) => match next.relevance {
            Relevance::Near => BLACK,
            Relevance::Carried => BLUE,
            Relevance::Far => DARK_GREY,
        },
        Choice::Enter | Choice::Letters(..) => RED,
        Choice::Recent(_) => BLACK,
    }
}

/// The command so far, and in grey what the cursor would add.
fn heading(chooser: Chooser, picker: &Picker, choice: Option<Choice>) -> Vec<Caption> {
    let mut line = if picker.tab == Tab::Recent { Vec::new() } else { chooser.line(picker) };
    if !line.is_empty() {
        line.push(b' ');
    }
    let next = match choice {
        Some(Choice::Enter) | None => &[],
        Some(choice) => chooser.label(choice),
    };
    let enters = match choice {
        Some(Choice::Enter | Choice::Recent(_)) => true,
        Some(Choice::Word(next)) => next.ends_command,
        Some(Choice::Letters(..)) | None => false,
    };
    vec![
        Caption::new(">", RED),
        Caption::new(line, BLACK),
        Caption::new(&picker.prefix[..], BLACK),
        Caption::new(next.get(picker.prefix.len()..).unwrap_or_default(), LIGHT_GREY),
        Caption::new(if enters { ENTER_SIGN } else { b"" }, RED),
    ]
}

impl OpenPicker<'_> {
    pub fn press(self, story: &mut impl Story, button: Buttons) -> Picked {
        let is_purist = story.is_purist();
        let chooser = Chooser { lexicon: &story.lexicon(), lists: self.lists, is_purist };
        let choice = remembered_choices(self.memo, chooser, self.picker).at(self.cursor);
        chooser.press(self.picker, choice, button)
    }

    pub fn page(self, story: &mut impl Story) -> Page {
        let picker = self.picker;
        let is_purist = story.is_purist();
        // What the player wants to name is most often near their character.
        let stands_low = story.player_baseline().is_some_and(|baseline| baseline > LOW_ON_SCREEN);
        let chooser = Chooser { lexicon: &story.lexicon(), lists: self.lists, is_purist };
        let choices = remembered_choices(self.memo, chooser, picker);
        let page_tab = |&tab: &Tab| PageTab { name: tab_name(tab), is_open: tab == picker.tab };
        let caption = |&choice: &Choice| Caption::new(chooser.label(choice), colour_of(choice));
        let hints: &[_] = if picker.words.is_empty() && picker.prefix.is_empty() {
            &[(Buttons::A, "Pick"), PICK_AND_ENTER, (Buttons::B, "Close")]
        } else {
            &[(Buttons::A, "Pick"), PICK_AND_ENTER, BACK]
        };
        Page {
            picture_rows: 0,
            anchor: if stands_low { Anchor::Top } else { Anchor::Bottom },
            heading: heading(chooser, picker, choices.at(self.cursor)),
            tabs: choices::tabs(is_purist).iter().map(page_tab).collect(),
            items: choices.list.iter().map(caption).collect(),
            columns: choices.grid.columns,
            rows: choices.grid.rows,
            scrolls: false,
            hints,
        }
    }
}
