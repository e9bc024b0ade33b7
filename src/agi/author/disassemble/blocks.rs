//! Arranges statements into nested blocks, with labels for the jumps that do not nest.

use std::collections::BTreeSet;

use super::literals::raw;
use super::statement::{Form, Statement};

/// Deeper blocks are written with `goto`, which keeps both the indentation and the compiler in bounds.
const MAX_DEPTH: usize = 100;
const INDENT: &str = "  ";

pub fn arrange(statements: &[Statement], code: &[u8]) -> String {
    let mut arranger =
        BlockArranger { statements, code, lines: Vec::new(), labels: BTreeSet::new(), open: Vec::new() };
    let mut index = 0;
    while let Some(statement) = statements.get(index) {
        arranger.close_blocks(statement.start);
        index += arranger.place(index);
    }
    arranger.close_blocks(code.len());
    arranger.source()
}

/// The offsets of an `if` that is still open.
#[derive(Clone, Copy)]
struct Block {
    /// The jump that stands for `else`, until it is passed.
    else_at: Option<usize>,
    end: usize,
}

impl Block {
    /// Where a block inside it must have ended.
    fn limit(self) -> usize {
        self.else_at.unwrap_or(self.end)
    }
}

/// An `if` that can share a line with the `else` before it.
struct ElseIf<'a> {
    condition: &'a str,
    block: Block,
}

struct ArrangedLine {
    /// The offset that a label before it would stand for. A closing brace has none.
    offset: Option<usize>,
    depth: usize,
    text: String,
}

struct BlockArranger<'a> {
    statements: &'a [Statement],
    code: &'a [u8],
    lines: Vec<ArrangedLine>,
    /// The offsets that a `goto` names.
    labels: BTreeSet<usize>,
    /// The innermost is last.
    open: Vec<Block>,
}

impl<'a> BlockArranger<'a> {
    fn close_blocks(&mut self, offset: usize) {
        while self.open.last().is_some_and(|block| block.end == offset) {
            self.open.pop();
            self.lines.push(ArrangedLine { offset: None, depth: self.open.len(), text: "}".into() });
        }
    }

    /// Writes a line for the statement at `index`, and returns how many statements it stands for.
    fn place(&mut self, index: usize) -> usize {
        let statement = &self.statements[index];
        if let Some(block) = self.open.pop_if(|block| block.else_at == Some(statement.start)) {
            return self.place_else(index, block.end);
        }
        let depth = self.open.len();
        let text = match statement.form {
            Form::Plain(ref text) => text.clone(),
            Form::If { target, .. } | Form::Goto { target } if self.index_at(target).is_none() => {
                format!("{} // jumps to no instruction", raw(&self.code[statement.start..statement.end]))
            }
            Form::If { ref condition, target } => self.open_if(index, condition, target),
            Form::Goto { target } => self.goto(target),
        };
        self.lines.push(ArrangedLine { offset: Some(statement.start), depth, text });
        1
    }

    /// As [`Self::place`], for the jump that stands for an `else` which ends at `end`.
    fn place_else(&mut self, index: usize, end: usize) -> usize {
        let offset = Some(self.statements[index].start);
        let depth = self.open.len();
        if let Some(ElseIf { condition, block }) = self.else_if(index + 1, end) {
            self.lines.push(ArrangedLine { offset, depth, text: format!("}} else if ({condition}) {{") });
            self.open.push(block);
            return 2;
        }
        self.lines.push(ArrangedLine { offset, depth, text: "} else {".into() });
        self.open.push(Block { else_at: None, end });
        1
    }

    /// The line for the `if` at `index`. It opens a block if that would nest, and has a `goto` otherwise.
    fn open_if(&mut self, index: usize, condition: &str, target: usize) -> String {
        let limit = self.open.last().map_or(self.code.len(), |outer| outer.limit());
        if self.open.len() < MAX_DEPTH
            && let Some(block) = self.block(index, target, limit)
        {
            self.open.push(block);
            return format!("if ({condition}) {{");
        }
        format!("if ({condition}) else {}", self.goto(target))
    }

    fn goto(&mut self, target: usize) -> String {
        self.labels.insert(target);
        format!("goto(label{target});")
    }

    /// The statement that starts at an offset, or one past the last for the end of the code.
    fn index_at(&self, offset: usize) -> Option<usize> {
        match self.statements.binary_search_by_key(&offset, |statement| statement.start) {
            Ok(index) => Some(index),
            Err(_) if offset == self.code.len() => Some(self.statements.len()),
            Err(_) => None,
        }
    }

    /// The block of the `if` at `index`, if it ends by `limit`.
    fn block(&self, index: usize, target: usize, limit: usize) -> Option<Block> {
        let after_then = self.index_at(target)?;
        if after_then <= index || target > limit {
            return None;
        }
        // A forward jump at the end of the block stands for `else`, unless an inner `if` would cross it.
        if let [then @ .., last] = &self.statements[index + 1..after_then]
            && let Form::Goto { target: end } = last.form
            && (target..=limit).contains(&end)
            && ifs_end_by(then, last.start)
            && let Some(after_else) = self.index_at(end)
            && ifs_end_by(&self.statements[after_then..after_else], end)
        {
            return Some(Block { else_at: Some(last.start), end });
        }
        Some(Block { else_at: None, end: target })
    }

    /// The `if` at `index`, if it fills the `else` that ends at `end` and needs no label.
    fn else_if(&self, index: usize, end: usize) -> Option<ElseIf<'a>> {
        let statement = self.statements.get(index)?;
        let Form::If { condition, target } = &statement.form else { return None };
        let block = self.block(index, *target, end)?;
        if block.end != end {
            return None;
        }
        // The `if` before it jumps here. Any other jump would need a label.
        let arrivals = self.statements.iter().filter(|other| other.target() == Some(statement.start));
        if arrivals.count() != 1 {
            return None;
        }
        Some(ElseIf { condition, block })
    }

    fn source(&self) -> String {
        let mut source = String::new();
        for line in &self.lines {
            if let Some(offset) = line.offset {
                self.write_label(offset, &mut source);
            }
            source += &INDENT.repeat(line.depth);
            source += &line.text;
            source.push('\n');
        }
        self.write_label(self.code.len(), &mut source);
        source
    }

    fn write_label(&self, offset: usize, source: &mut String) {
        if self.labels.contains(&offset) {
            source.push_str(&format!("label{offset}:\n"));
        }
    }
}

/// Whether no `if` among the statements leads past `end`.
fn ifs_end_by(statements: &[Statement], end: usize) -> bool {
    statements.iter().all(|statement| match statement.form {
        Form::If { target, .. } => target <= end,
        Form::Plain(_) | Form::Goto { .. } => true,
    })
}
