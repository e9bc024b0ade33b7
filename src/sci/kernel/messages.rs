//! `Message`.

use super::flow::Flow;
use super::interpreter::Interpreter;
use crate::sci::game::message::{self, Message, Subject};
use crate::sci::game::{Game, Kind};
use crate::sci::state::data::{MessageName, MessageTrail};

const GET: u16 = 0;
const NEXT: u16 = 1;
const SIZE: u16 = 2;
const REFERENCES: std::ops::RangeInclusive<u16> = 3..=5;
const PUSH: u16 = 6;
const POP: u16 = 7;
const LAST: u16 = 8;
/// In a [`Subject`].
const SEQUENCE: usize = 3;

fn find(game: &Game, name: MessageName) -> Option<Message<'_>> {
    message::find(game.resource(Kind::Message, name.module.get()), name.subject)
}

fn trail_from(name: MessageName) -> MessageTrail {
    let mut names = crate::flat::List::new();
    names.push(name);
    MessageTrail { names }
}

/// The message that a trail leads to, through references and back from them. The trail then leads to the next.
fn follow<'a>(game: &'a Game, trail: &mut MessageTrail) -> Option<(MessageName, Message<'a>)> {
    const MOST_STEPS: usize = 32;
    for _ in 0..MOST_STEPS {
        let is_first = trail.names.len() == 1;
        let top = trail.names.last_mut()?;
        let name = *top;
        match find(game, name) {
            None if is_first => return None,
            None => trail.names.truncate(trail.names.len() - 1),
            Some(message) => {
                top.subject[SEQUENCE] = top.subject[SEQUENCE].wrapping_add(1);
                match message.reference {
                    Some(subject) => {
                        trail.names.push(MessageName { subject, ..name });
                    }
                    None => return Some((name, message)),
                }
            }
        }
    }
    None
}

impl Interpreter<'_> {
    /// Four arguments, from some place on.
    pub(super) fn subject_argument(&self, first: u16) -> Subject {
        [0, 1, 2, 3].map(|place| self.argument(first + place) as u8)
    }

    pub(super) fn message(&mut self) -> Flow {
        const COST: usize = 500;
        self.charge(COST);
        let [action, first] = self.arguments();
        let name = MessageName { module: first.into(), subject: self.subject_argument(2) };
        let messages = &mut self.data.messages;
        match action {
            GET => {
                messages.trail = trail_from(name);
                self.next_message(self.optional(6).unwrap_or(0)).into()
            }
            NEXT => self.next_message(self.optional(1).unwrap_or(0)).into(),
            SIZE => {
                let found = follow(self.game, &mut trail_from(name));
                Flow::Gives(found.map_or(0, |(_, message)| message.text().len() as u16 + 1))
            }
            _ if REFERENCES.contains(&action) => {
                let reference = find(self.game, name).map(|message| message.reference.unwrap_or_default());
                let part = usize::from(action - REFERENCES.start());
                Flow::Gives(reference.map_or(u16::MAX, |subject| subject[part].into()))
            }
            PUSH => messages.pushed.push(messages.trail).into(),
            POP => {
                messages.trail = messages.pushed.pop().unwrap_or(messages.trail);
                Flow::Done
            }
            LAST => {
                let MessageName { module, subject } = messages.last;
                self.heap_mut().set_elements(first, [module.get()].into_iter().chain(subject.map(u16::from)));
                first.into()
            }
            _ => Flow::Done,
        }
    }

    /// The result is its talker, or 0. Without a buffer it is only looked at.
    fn next_message(&mut self, buffer: u16) -> u16 {
        let mut trail = self.data.messages.trail;
        let found = follow(self.game, &mut trail);
        if buffer != 0 {
            let text = match (&found, trail.names.last()) {
                (Some((_, message)), _) => message.text(),
                (None, Some(MessageName { module, subject: [noun, verb, condition, sequence] })) => {
                    format!("Msg {module}: {noun} {verb} {condition} {sequence} not found").into_bytes()
                }
                (None, None) => Vec::new(),
            };
            self.heap_mut().set_string(buffer, &text);
            let messages = &mut self.data.messages;
            messages.trail = trail;
            messages.last = found.as_ref().map_or(messages.last, |&(name, _)| name);
        }
        found.map_or(0, |(_, message)| message.talker.into())
    }
}
