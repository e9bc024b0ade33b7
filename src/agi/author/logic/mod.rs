//! The logic compiler: source, to tokens, to bytecode and messages.

mod assignments;
mod commands;
mod conditions;
mod cursor;
mod defines;
mod lexer;
mod messages;
pub mod names;
mod parser;
mod reserved;
mod statements;
mod token;

use super::encoding::word;
use super::error::Error;
use super::includes::{Includes, SourceFile};
use super::items::ItemList;
use super::words::WordList;
use defines::Defines;
use messages::Messages;
use parser::Parser;

pub fn compile(
    file: &str,
    text: &str,
    includes: &Includes,
    words: &WordList,
    items: &ItemList,
) -> Result<Vec<u8>, Error> {
    let source = SourceFile::of_resource(file, text);
    let logic = lexer::read(source, includes, Defines::new(items.count()))?;
    let mut parser = Parser::new(&logic, words, items);
    let code = statements::compile(&mut parser)?;
    encode(&code, &parser.messages).map_err(|cause| Error::in_file(file, cause))
}

fn encode(code: &[u8], messages: &Messages) -> Result<Vec<u8>, String> {
    let mut resource = word(code.len())?.to_vec();
    resource.extend(code);
    resource.extend(messages.encode()?);
    Ok(resource)
}
