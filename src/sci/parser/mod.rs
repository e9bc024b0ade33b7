//! SCI0's parser: a typed line becomes a sentence, which scripts test against their `Said` specs.

mod grammar;
pub mod sentence;
pub mod spec;
pub mod words;

pub use grammar::parse;
