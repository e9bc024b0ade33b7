//! What a frontend's narrator is given to read. A notification cuts off the one before it, so a frame
//! makes at most one, and rows of text wait for the rest of their passage.

mod familiar;
mod passage;

use crate::engine::notice::{Notice, NoticeKind, Role};
use passage::Passage;

#[derive(Default)]
pub struct Narrator {
    passage: Passage,
    /// This frame's messages and headings.
    said: String,
    /// Of a selection that moves twice in a frame, only where it ends is told.
    selection: String,
}

/// Adds a sentence, with a pause before it.
fn append(text: &mut String, more: &str) {
    if !text.is_empty() && !more.is_empty() {
        let has_pause = text.ends_with(['.', '!', '?', ':']);
        text.push_str(if has_pause { " " } else { ". " });
    }
    text.push_str(more);
}

impl Narrator {
    pub fn hear(&mut self, notice: &Notice, frame: u32) {
        let text = notice.to_string();
        match notice.role {
            Role::Written(place) => self.passage.add(&text, place, frame),
            Role::Plain if notice.kind == NoticeKind::Selection => self.selection = text,
            Role::Plain | Role::Heading => append(&mut self.said, &text),
        }
    }

    /// What to tell as a frame ends, if anything.
    pub fn finish_frame(&mut self, frame: u32) -> Option<String> {
        let mut said = std::mem::take(&mut self.said);
        append(&mut said, &std::mem::take(&mut self.selection));
        // Text that came later would cut these off.
        let mut text = self.passage.take(frame, !said.is_empty());
        append(&mut text, &said);
        (!text.is_empty()).then_some(text)
    }
}
