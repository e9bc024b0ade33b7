//! Arranges statements into nested blocks, with labels for the jumps that do not nest.

use std::collections::BTreeSet;

use super::raw;

/// Deeper blocks are written with `goto`, which keeps both the indentation and the compiler in bounds.
const MAX_DEPTH: usize = 100;

pub struct Statement {
    pub start: usize,
    pub end: usize,
    pub form: Form,
}

pub enum Form {
    Plain(String),
    /// A condition, and where its failure leads.
    If(String, usize),
    Goto(usize),
}

/// The offsets of an `if` that is still open.
#[derive(Clone, Copy)]
struct Block {
    /// The jump that stands for `else`, until it is passed.
    else_at: Option<usize>,
    end: usize,
}

impl Block {
    fn limit(self) -> usize {
        self.else_at.unwrap_or(self.end)
    }
}

struct Layout<'a> {
    statements: &'a [Statement],
    code: &'a [u8],
    /// Each line with its depth, and the offset at which a label could precede it.
    lines: Vec<(Option<usize>, usize, String)>,
    labels: BTreeSet<usize>,
    open: Vec<Block>,
}

pub fn arrange(statements: &[Statement], code: &[u8]) -> String {
    let mut layout =
        Layout { statements, code, lines: Vec::new(), labels: BTreeSet::new(), open: Vec::new() };
    let mut index = 0;
    while let Some(statement) = statements.get(index) {
        layout.close_blocks(statement.start);
        index += layout.place(index);
    }
    layout.close_blocks(code.len());

    let label =
        |at: Option<usize>| at.filter(|at| layout.labels.contains(at)).map(|at| format!("label{at}:\n"));
    let line = |(at, depth, text): &(_, usize, _)| {
        format!("{}{}{text}\n", label(*at).unwrap_or_default(), "  ".repeat(*depth))
    };
    layout.lines.iter().map(line).chain(label(Some(code.len()))).collect()
}

impl Layout<'_> {
    fn close_blocks(&mut self, at: usize) {
        while self.open.pop_if(|block| block.end == at).is_some() {
            self.lines.push((None, self.open.len(), "}".into()));
        }
    }

    /// Writes a statement, and returns how many it took.
    fn place(&mut self, index: usize) -> usize {
        let Statement { start, end, ref form } = self.statements[index];
        let depth = self.open.len();
        if let Some(outer) = self.open.pop_if(|block| block.else_at == Some(start)) {
            let chained = self.chained(index + 1, outer.end);
            let text =
                chained.map_or("} else {".into(), |(condition, _)| format!("}} else if ({condition}) {{"));
            let block = chained.map(|(_, block)| block);
            self.lines.push((Some(start), depth - 1, text));
            self.open.push(block.unwrap_or(Block { else_at: None, ..outer }));
            return 1 + usize::from(block.is_some());
        }
        let limit = self.open.last().map_or(self.code.len(), |block| block.limit());
        let text = match *form {
            Form::Plain(ref text) => text.clone(),
            Form::If(_, target) | Form::Goto(target) if self.index_at(target).is_none() => {
                format!("{} // jumps to no instruction", raw(&self.code[start..end]))
            }
            Form::Goto(target) => self.goto(target),
            Form::If(ref condition, target) => match self.block(index, target, limit) {
                Some(block) if depth < MAX_DEPTH => {
                    self.open.push(block);
                    format!("if ({condition}) {{")
                }
                _ => format!("if ({condition}) {{}} else {{ {} }}", self.goto(target)),
            },
        };
        self.lines.push((Some(start), depth, text));
        1
    }

    fn goto(&mut self, target: usize) -> String {
        self.labels.insert(target);
        format!("goto(label{target});")
    }

    /// The statement that starts at an offset, or one past the last for the end of the code.
    fn index_at(&self, offset: usize) -> Option<usize> {
        let found = self.statements.binary_search_by_key(&offset, |statement| statement.start).ok();
        found.or((offset == self.code.len()).then_some(self.statements.len()))
    }

    /// The block of the `if` at `index`, if it ends by `limit`.
    fn block(&self, index: usize, target: usize, limit: usize) -> Option<Block> {
        let after = self.index_at(target).filter(|&after| after > index && target <= limit)?;
        let contained = |statements: &[Statement], end| {
            statements.iter().all(|inner| !matches!(inner.form, Form::If(_, target) if target > end))
        };
        if let [then @ .., Statement { start, form: Form::Goto(end), .. }] =
            &self.statements[index + 1..after]
            && (target..=limit).contains(end)
            && contained(then, *start)
            && self.index_at(*end).is_some_and(|past| contained(&self.statements[after..past], *end))
        {
            return Some(Block { else_at: Some(*start), end: *end });
        }
        Some(Block { else_at: None, end: target })
    }

    /// The `if` at `index`, if it fills the `else` that ends at `end` and needs no label.
    fn chained(&self, index: usize, end: usize) -> Option<(&str, Block)> {
        let Statement { start, form: Form::If(condition, target), .. } = self.statements.get(index)? else {
            return None;
        };
        let block = self.block(index, *target, end).filter(|block| block.end == end)?;
        let arrivals = self
            .statements
            .iter()
            .filter(|other| matches!(other.form, Form::Goto(to) | Form::If(_, to) if to == *start));
        (arrivals.count() == 1).then_some((condition, block))
    }
}
