//! The Z-machine: on stories that the tests assemble, and on real ones where there is a corpus.

#[path = "../disk/mod.rs"]
mod disk;
#[path = "../frontend/mod.rs"]
mod frontend;
#[path = "../hostile/survival.rs"]
mod survival;

mod assembler;
mod command;
mod harness;
mod hostile;
mod library;
mod loading;
mod machine;
mod picker;
mod real;
mod recordings;
mod saves;
mod screen;
mod shared;
mod sofa;
mod states;
mod thumbs;

use sofa::{assert_has, assert_lacks};
