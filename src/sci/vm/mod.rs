//! The script machine: the heap, objects, lists, the call stack and the instructions.

mod cpu;
pub mod fault;
pub mod heap;
pub mod lists;
pub mod memory;
mod registers;
mod running;
mod sending;
pub mod thread;

pub use cpu::Stop;
pub use running::Vm;
