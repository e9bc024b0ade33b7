//! SCI: on games that the tests make, and on real ones where there is a corpus.

#[path = "../disk/mod.rs"]
mod disk;
#[path = "../frontend/mod.rs"]
mod frontend;
#[path = "../hostile/survival.rs"]
mod survival;

mod command;
mod controls;
mod corpus;
mod harness;
mod hostile;
mod kernel;
mod library;
mod loading;
mod machine;
mod monkey;
mod paths;
mod real;
mod recordings;
mod saves;
mod sofa;
mod sound;
mod states;
mod studio;
mod tables;
mod trace;

use sofa::assert_has;
