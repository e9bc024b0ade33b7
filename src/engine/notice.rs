//! What a frame has to tell the world besides its pixels and samples.

use std::fmt;
use std::ops::Range;

use super::redraws::Redraws;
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

/// Where a game wrote some text.
#[derive(Clone, Copy)]
pub(crate) struct TextPlace {
    pub row: u8,
    pub column: u8,
    /// The last cycle wrote the same there, but for its numbers.
    pub is_redrawn: bool,
}

/// What narration needs to know of a notice, besides its kind.
#[derive(Clone, Copy)]
pub(crate) enum Role {
    Plain,
    /// It names or lists what a selection is made from, and the selection does not replace it.
    Heading,
    Written(TextPlace),
}

/// Something that happened in a frame. It displays as its text, with no control characters but line breaks.
#[derive(Clone, Copy)]
pub struct Notice<'a> {
    /// What it is about.
    pub kind: NoticeKind,
    pub(crate) text: &'a [u8],
    pub(crate) role: Role,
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
    list: Vec<(NoticeKind, Role, Range<usize>)>,
    pub redraws: Redraws,
    charset: Charset,
}

impl Notices {
    pub fn new(charset: Charset) -> Self {
        Self {
            text: Vec::with_capacity(MAX_TEXT),
            list: Vec::with_capacity(MAX_NOTICES),
            redraws: Redraws::default(),
            charset,
        }
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.list.clear();
    }

    pub fn add(&mut self, kind: NoticeKind, text: impl IntoIterator<Item = u8>) {
        self.push(kind, Role::Plain, &mut text.into_iter());
    }

    /// What a selection is made from. [`add_words`](Self::add_words) goes on with it.
    pub fn add_heading(&mut self, words: &[u8]) {
        self.push(NoticeKind::Selection, Role::Heading, &mut [].into_iter());
        self.add_words(words);
    }

    pub fn add_selection(&mut self, words: &[u8]) {
        self.add(NoticeKind::Selection, []);
        self.add_words(words);
    }

    /// Lengthens the last notice, if it is a selection's. Labels are padded to line up, so spaces that
    /// begin it or follow another are left out.
    #[inline(never)]
    pub fn add_words(&mut self, words: &[u8]) {
        let Some((NoticeKind::Selection, _, at)) = self.list.last_mut() else { return };
        for &byte in words {
            let is_padding = byte == b' ' && self.text[at.start..].last().is_none_or(|&last| last == b' ');
            if !is_padding && self.text.len() < MAX_TEXT {
                self.text.push(byte);
            }
        }
        at.end = self.text.len();
    }

    pub fn add_written(&mut self, place: TextPlace, mut text: impl Iterator<Item = u8>) {
        self.push(NoticeKind::Text, Role::Written(place), &mut text);
    }

    #[inline(never)]
    fn push(&mut self, kind: NoticeKind, role: Role, text: &mut dyn Iterator<Item = u8>) {
        // The last place is kept for the notice that ends the frame.
        let ends_frame = matches!(kind, NoticeKind::Fault | NoticeKind::Quit);
        let room = if ends_frame { MAX_NOTICES } else { MAX_NOTICES - 1 };
        if self.list.len() < room {
            let start = self.text.len();
            for byte in text.take(MAX_TEXT - start) {
                self.text.push(byte);
            }
            self.list.push((kind, role, start..self.text.len()));
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Notice<'_>> {
        self.list.iter().map(|(kind, role, at)| Notice {
            kind: *kind,
            role: *role,
            text: &self.text[at.clone()],
            charset: self.charset,
        })
    }
}
