//! Reading a logic's bytecode into its [`Outline`], in one pass.

use super::deeds::Deeds;
use super::finder::hash_of;
use super::outline::{Block, Cell, Mention, Outline, Phrase};
use crate::agi::game::Game;
use crate::agi::game::bytecode::{Instruction, word_groups};
use crate::agi::game::opcodes::{Action, Test};
use crate::agi::game::reach::{callee, placed_instructions_of};
use crate::agi::state::var;

/// A message that answers so many commands is a stock answer.
const STOCK_USES: u8 = 3;
/// So much of a message tells it from others.
const SIGNED_LENGTH: usize = 24;
/// An offset past any code.
const END: usize = usize::MAX - 1;

/// A jump out of a block, over what follows it.
#[derive(Clone, Copy)]
struct Escape {
    from: u16,
    to: usize,
}

struct OpenBlock {
    number: u16,
    /// The offset after its last instruction.
    end: usize,
    escape: Option<Escape>,
}

struct Outliner<'a> {
    /// By number, from 0.
    messages: Vec<&'a [u8]>,
    outline: Outline,
    /// From the outermost in. The whole logic is never closed.
    open: Vec<OpenBlock>,
    /// By message, how often a reply prints it.
    uses: [u8; 256],
}

/// Messages may overlap. Those past the length of the whole text are left out.
fn messages(game: &Game, logic: u8) -> Vec<&[u8]> {
    let mut messages = Vec::new();
    let Some(logic) = game.logic(logic) else { return messages };
    let mut unread = logic.text().len();
    for (number, text) in logic.messages() {
        let Some(left) = unread.checked_sub(text.len()) else { break };
        unread = left;
        messages.resize(number.into(), &[][..]);
        messages.push(text);
    }
    messages
}

pub fn outline(game: &Game, logic: u8) -> Outline {
    let messages = messages(game, logic);
    let outline = Outline { askers: vec![None; messages.len()], ..Outline::default() };
    let mut outliner = Outliner { messages, outline, open: Vec::new(), uses: [0; 256] };
    outliner.begin_block(usize::MAX);
    let mut previous = None;
    for (at, instruction) in placed_instructions_of(game, logic) {
        outliner.close_blocks(at);
        outliner.read(at, instruction, previous);
        previous = Some(instruction);
    }
    outliner.close_blocks(END);
    for (message, uses) in outliner.uses.into_iter().enumerate() {
        outliner.outline.stock_answers.put(message, uses >= STOCK_USES);
    }
    outliner.outline
}

impl Outliner<'_> {
    fn number(&self) -> u16 {
        self.open.last().map_or(0, |open| open.number)
    }

    fn block(&mut self) -> &mut Block {
        let number = self.number();
        &mut self.outline.blocks[usize::from(number)]
    }

    fn mention(&mut self, mention: Mention) {
        self.outline.mentions.push((self.number(), mention));
    }

    /// It ends no later than the block round it.
    fn begin_block(&mut self, end: usize) {
        // Only a logic made for the purpose has so many.
        let Ok(number) = u16::try_from(self.outline.blocks.len()) else { return };
        let end = self.open.last().map_or(end, |outer| outer.end.min(end));
        let parent = self.number();
        let outer = self.outline.blocks.get(usize::from(parent)).copied().unwrap_or_default();
        self.outline.blocks.push(Block { parent, deeds: Deeds::empty(), signature: 0, ..outer });
        self.open.push(OpenBlock { number, end, escape: None });
        self.mention(Mention::Begins);
    }

    fn close_blocks(&mut self, at: usize) {
        while let Some(closed) = self.open.pop_if(|open| open.end <= at) {
            let inner = self.outline.blocks[usize::from(closed.number)];
            let outer = self.block();
            outer.deeds |= inner.deeds;
            outer.signature = outer.signature.wrapping_add(inner.signature);
            let goes_on = !inner.is_reply() && !inner.deeds.contains(Deeds::LEAVES_ROOM);
            if let Some(escape) = closed.escape.filter(|escape| goes_on && escape.to > at) {
                self.follow(escape, at);
            }
        }
    }

    /// What a jump passes over depends on the block that jumps.
    fn follow(&mut self, escape: Escape, at: usize) {
        let Some(outer) = self.open.last_mut() else { return };
        if escape.to > outer.end {
            outer.escape = Some(escape);
        }
        if outer.end > at {
            self.begin_block(escape.to);
            self.mention(Mention::Follows(escape.from));
        }
    }

    fn escape_to(&mut self, to: usize) {
        if let Some(open) = self.open.last_mut() {
            open.escape = Some(Escape { from: open.number, to });
        }
    }

    fn read(&mut self, at: usize, instruction: Instruction, previous: Option<Instruction>) {
        match instruction {
            Instruction::If => self.begin_block(END),
            Instruction::Test(test, operands) => {
                self.test(test, operands, previous == Some(Instruction::Not))
            }
            Instruction::Then(end) => {
                if let [_, .., open] = &mut self.open[..] {
                    open.end = open.end.min(end);
                }
            }
            Instruction::Goto(target) if target <= at => self.block().deeds |= Deeds::LOOPS,
            Instruction::Goto(target) => self.escape_to(target),
            Instruction::Action(Action::Return, _) => self.escape_to(END),
            Instruction::Action(action, operands) => {
                self.note_deeds(action, operands);
                for mention in Mention::of(action, operands).into_iter().flatten() {
                    self.mention(mention);
                }
                if let Some(logic) = callee(instruction, previous) {
                    self.note_call(logic);
                }
            }
            Instruction::Not | Instruction::Or | Instruction::Invalid => {}
        }
    }

    fn test(&mut self, test: Test, operands: &[u8], is_negated: bool) {
        use Test::*;
        match (test, operands) {
            (Said, _) if is_negated => self.negated_said(operands),
            (Said, _) => {
                self.block().reply_to = Some(self.number());
                self.outline.phrases.extend(Phrase::new(self.number(), word_groups(operands)));
            }
            (EqualN, &[var::ROOM, room]) if !is_negated => {
                self.block().is_for_rooms = true;
                self.mention(Mention::InRoom(room));
            }
            (EqualN | LessN | GreaterN, &[var, _]) => self.mention(Mention::Tests(Cell::Var(var))),
            (EqualV | LessV | GreaterV, &[var, other]) => {
                self.mention(Mention::Tests(Cell::Var(var)));
                self.mention(Mention::Tests(Cell::Var(other)));
            }
            (IsSet, &[flag]) => {
                self.mention(Mention::Tests(Cell::Flag(flag)));
                if !is_negated {
                    self.mention(Mention::Needs(flag));
                }
            }
            (Has | ObjInRoom, &[item, ..]) => self.note_item(item),
            (Controller, &[controller]) if !is_negated => self.mention(Mention::Controller(controller)),
            (Posn | CenterPosn | RightPosn | ObjInBox, _) => self.mention(Mention::TestsPosition),
            _ => {}
        }
    }

    fn note_item(&mut self, item: u8) {
        let block = self.block();
        block.deeds |= Deeds::MINDS_ITEMS;
        block.item = Some(item);
        if let Some(reply) = block.reply_to {
            self.outline.blocks[usize::from(reply)].item.get_or_insert(item);
        }
    }

    fn note_call(&mut self, logic: u8) {
        self.mention(Mention::Calls(logic));
        if !self.outline.callees.contains(&logic) {
            self.outline.callees.push(logic);
        }
    }

    /// Its reply lies somewhere outside the block, and may do anything.
    fn negated_said(&mut self, operands: &[u8]) {
        self.outline.phrases.extend(Phrase::new(self.number(), word_groups(operands)));
        self.block().deeds |= Deeds::CALLS;
    }

    fn note_deeds(&mut self, action: Action, operands: &[u8]) {
        let mut deeds = Deeds::of(action, operands);
        let mut signed = operands;
        if let (Action::Print | Action::PrintAt, &[message, ..]) = (action, operands)
            && let message = usize::from(message)
            && let Some(&text) = self.messages.get(message)
        {
            deeds |= Deeds::of_message(text);
            signed = &text[..text.len().min(SIGNED_LENGTH)];
            let reply_to = self.block().reply_to;
            self.uses[message] = self.uses[message].saturating_add(reply_to.is_some().into());
            self.outline.askers[message] = self.outline.askers[message].or(reply_to);
        }
        let block = self.block();
        if !deeds.is_empty() {
            let signature = (hash_of(signed) as u32).wrapping_add(1).wrapping_mul(2 * action as u32 + 1);
            block.signature = block.signature.wrapping_add(signature);
        }
        block.deeds |= deeds;
    }
}
