//! Searching the moments that moves lead to.

mod archive;
mod exploring;
mod frontier;
mod node;
mod novelty;
mod tree;

pub use frontier::Frontier;
pub use node::{Award, Node, NodeId};
pub use tree::Tree;
