//! What a frame has to tell the world besides its pixels and samples.

use std::fmt;
use std::ops::Range;

use crate::charset::Charset;

/// The most text and the most notices that one frame keeps. A script that says more is looping.
const MAX_TEXT: usize = 8192;
const MAX_NOTICES: usize = 64;

/// What a [`Notice`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoticeKind {
    /// A message box opened, or the game asked a question.
    Message,
    /// The game wrote new text on the screen, outside a box.
    Text,
    /// The player entered a line.
    Command,
    /// The game's `log` command.
    Log,
    /// Something is wrong with the game's files or a save, and play goes on.
    Warning,
    /// The game cannot go on.
    Fault,
    /// The game has quit.
    Quit,
    /// The core tells a new player how its controls work.
    Tip,
    /// A menu or a list opened, or its selection moved: what a player who cannot see it needs to hear.
    Selection,
}

/// Something that happened in a frame. It displays as its text, with no control characters but line breaks.
#[derive(Clone, Copy)]
pub struct Notice<'a> {
    /// What it is about.
    pub kind: NoticeKind,
    pub(crate) text: &'a [u8],
    charset: Charset,
}

impl fmt::Display for Notice<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.charset.chars(self.text).try_for_each(|character| fmt::Write::write_char(f, character))
    }
}

/// One frame's notices, in the game's own code page. Adding one never allocates.
pub(crate) struct Notices {
    text: Vec<u8>,
    list: Vec<(NoticeKind, Range<usize>)>,
    charset: Charset,
}

impl Notices {
    pub fn new(charset: Charset) -> Self {
        Self { text: Vec::with_capacity(MAX_TEXT), list: Vec::with_capacity(MAX_NOTICES), charset }
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.list.clear();
    }

    pub fn add(&mut self, kind: NoticeKind, text: impl IntoIterator<Item = u8>) {
        // The last place is kept for the notice that ends the frame.
        let ends_frame = matches!(kind, NoticeKind::Fault | NoticeKind::Quit);
        let room = if ends_frame { MAX_NOTICES } else { MAX_NOTICES - 1 };
        if self.list.len() < room {
            let start = self.text.len();
            self.text.extend(text.into_iter().take(MAX_TEXT - start));
            self.list.push((kind, start..self.text.len()));
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Notice<'_>> {
        self.list.iter().map(|(kind, at)| Notice {
            kind: *kind,
            text: &self.text[at.clone()],
            charset: self.charset,
        })
    }
}
