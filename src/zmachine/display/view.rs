//! What shows of a window: the lower one's text in lines, a page at a time.

use std::ops::Range;

use super::pen::{Letter, TYPED};
use super::transcript::Written;
use super::window::Window;

/// A window with fewer rows than this below the upper one does not page.
const FEWEST_PAGED_ROWS: usize = 3;

/// The line that is being typed.
#[derive(Clone, Copy)]
pub struct Typing<'a> {
    pub text: &'a [char],
    pub cursor: usize,
}

/// How a window is being looked at.
#[derive(Clone, Copy)]
pub struct Viewing<'a> {
    /// `None` while the story takes no input.
    pub typing: Option<Typing<'a>>,
    /// By how many lines the player has scrolled back.
    pub scroll: usize,
    /// How many of its rows nothing lies over.
    pub rows: usize,
}

#[derive(PartialEq)]
pub struct View {
    /// Each fills the window's width.
    pub rows: Vec<Vec<Letter>>,
    /// How many of them are the status line and the upper window.
    pub top_rows: usize,
    /// Its row and its column.
    pub cursor: Option<[usize; 2]>,
}

/// Some text, and the parts of it that are its lines.
struct Wrapped {
    text: Vec<Written>,
    lines: Vec<Range<usize>>,
}

/// Where a line ends that starts a text, and where the next starts. `None` if the line is the last.
fn line_break(text: &[Written], columns: usize) -> Option<(usize, usize)> {
    let in_reach = &text[..text.len().min(columns + 1)];
    if let Some(feed) = in_reach.iter().position(|written| written.character == '\n') {
        return Some((feed, feed + 1));
    }
    if text.len() <= columns {
        return None;
    }
    let is_space = |written: &Written| written.character == ' ';
    let after_hyphen =
        in_reach[..columns].iter().rposition(|written| written.character == '-').map(|at| at + 1);
    let end = in_reach.iter().rposition(is_space).max(after_hyphen).filter(|&end| end > 0).unwrap_or(columns);
    // The place after the typed line is a space, which must have a line to lie in.
    let spaces = text[end..text.len() - 1].iter().take_while(|written| is_space(written)).count();
    let feed = usize::from(text[end + spaces].character == '\n');
    Some((end, end + spaces + feed))
}

impl Wrapped {
    fn new(text: Vec<Written>, columns: usize) -> Self {
        let mut lines = Vec::new();
        let mut start = 0;
        while let Some((end, next)) = line_break(&text[start..], columns) {
            lines.push(start..start + end);
            start += next;
        }
        lines.push(start..text.len());
        Self { text, lines }
    }

    /// The line that a place in the transcript lies in.
    fn line_at(&self, at: usize) -> usize {
        self.line_of(self.text.partition_point(|written| written.at < at))
    }

    fn line_of(&self, place: usize) -> usize {
        self.lines.partition_point(|line| line.start <= place).saturating_sub(1)
    }
}

impl Window {
    /// From so many paragraphs before the first that has not been read.
    fn wrapped(&self, paragraphs_before: usize, typed: &[char]) -> Wrapped {
        let lower = &self.lower;
        let mut start = lower.paragraph_start(lower.marks.unread.into());
        for _ in 0..paragraphs_before {
            start = lower.paragraph_start(start.saturating_sub(1));
        }
        let pen = self.setup.pen.styled(TYPED);
        let typed = typed.iter().map(|&character| Written { at: lower.end(), character, pen });
        Wrapped::new(lower.read(start).chain(typed).collect(), self.columns)
    }

    /// The line after the last that shows, if the player has to ask for more to see that.
    fn end_of_page(&self, wrapped: &Wrapped) -> Option<usize> {
        let rows = self.lower_rows();
        let end = wrapped.line_at(self.lower.marks.unread.into()) + rows;
        let last_printed = wrapped.line_at(self.lower.end());
        (rows >= FEWEST_PAGED_ROWS && end <= last_printed).then_some(end)
    }

    pub fn has_more(&self) -> bool {
        let unread = self.lower.end() - usize::from(self.lower.marks.unread);
        unread >= FEWEST_PAGED_ROWS && self.end_of_page(&self.wrapped(0, &[])).is_some()
    }

    /// The last line of this page starts the next.
    pub fn turn_page(&mut self) {
        let wrapped = self.wrapped(0, &[]);
        if let Some(end) = self.end_of_page(&wrapped) {
            let first = &wrapped.text[wrapped.lines[end - 1].start];
            self.lower.marks.unread.set(first.at as u16);
        }
    }

    /// How far back the player can scroll.
    pub fn lines_above(&self) -> usize {
        let wrapped = Wrapped::new(self.lower.read(0).collect(), self.columns);
        let end = self.end_of_page(&wrapped).unwrap_or(wrapped.lines.len());
        let erased = wrapped.line_at(self.lower.marks.erased.into());
        end.saturating_sub(self.lower_rows()).max(erased.min(end - 1))
    }

    fn filled(&self, wrapped: &Wrapped, line: &Range<usize>) -> Vec<Letter> {
        let mut letters: Vec<_> = wrapped.text[line.clone()].iter().map(|written| written.letter()).collect();
        let ending = wrapped.text.get(line.end).map_or(self.setup.pen, |written| written.pen);
        letters.resize(self.columns, Letter::blank(ending.paper));
        letters
    }

    fn type_in_upper(&self, view: &mut View, typing: Typing) {
        let row = self.status_rows() + usize::from(self.upper.shape.row);
        let column = usize::from(self.upper.shape.column);
        let Some(letters) = view.rows.get_mut(row) else { return };
        for (letter, &character) in letters.iter_mut().skip(column).zip(typing.text) {
            *letter = Letter::new(character, self.setup.pen);
        }
        view.cursor = Some([row, (column + typing.cursor).min(self.columns - 1)]);
    }

    pub fn view(&self, viewing: Viewing) -> View {
        let rows = self.top_rows();
        let mut view = View { top_rows: rows.len(), rows, cursor: None };
        let room = viewing.rows.saturating_sub(view.top_rows);
        let lower_typing = viewing.typing.filter(|_| !self.setup.is_in_upper);
        let typed = lower_typing.map_or(Vec::new(), |typing| [typing.text, &[' ']].concat());
        let wrapped = self.wrapped(room + viewing.scroll, &typed);

        let end_of_page = self.end_of_page(&wrapped);
        let end = end_of_page.unwrap_or(wrapped.lines.len());
        let erased = if end_of_page.is_some() { 0 } else { wrapped.line_at(self.lower.marks.erased.into()) };
        let first = end.saturating_sub(room).max(erased).saturating_sub(viewing.scroll);
        let shown = first..end.min(first + room);
        view.rows.extend(wrapped.lines[shown.clone()].iter().map(|line| self.filled(&wrapped, line)));
        view.rows.resize(self.rows, vec![Letter::blank(self.setup.paper); self.columns]);

        if let Some(typing) = lower_typing {
            let place = wrapped.text.len() - typed.len() + typing.cursor;
            let line = wrapped.line_of(place);
            let column = (place - wrapped.lines[line].start).min(self.columns - 1);
            view.cursor = shown.contains(&line).then(|| [view.top_rows + line - first, column]);
        } else if let Some(typing) = viewing.typing {
            self.type_in_upper(&mut view, typing);
        }
        view
    }
}
