//! The logic compiler: source, to tokens, to bytecode and messages.

mod conditions;
mod lexer;
mod messages;
pub mod names;
mod parser;
mod statements;

use super::items::Items;
use super::words::Words;
use super::{Error, Includes, word};

pub fn compile(
    file: &str,
    text: &str,
    includes: &Includes,
    words: &Words,
    items: &Items,
) -> Result<Vec<u8>, Error> {
    let (tokens, messages) = lexer::read(file, text, includes)?;
    let mut parser = parser::Parser::new(&tokens, messages, words, items);
    let code = statements::compile(&mut parser)?;
    let assemble = || Ok([&word(code.len())?[..], &code, &parser.messages.encode()?].concat());
    assemble().map_err(|cause: String| Error::in_file(file, cause))
}
