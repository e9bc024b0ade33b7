//! A logic's statements once they are spelt, and before they are arranged in blocks.

pub struct Statement {
    /// The offset of its first byte in the code.
    pub start: usize,
    /// The offset after its last byte.
    pub end: usize,
    pub form: Form,
}

pub enum Form {
    Plain(String),
    If {
        condition: String,
        /// Where the condition's failure leads.
        target: usize,
    },
    Goto {
        target: usize,
    },
}

impl Statement {
    /// The offset that it may jump to.
    pub fn target(&self) -> Option<usize> {
        match self.form {
            Form::Plain(_) => None,
            Form::If { target, .. } | Form::Goto { target } => Some(target),
        }
    }
}
