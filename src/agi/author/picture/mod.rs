//! Compiles drawing commands into a picture resource.
//!
//! Sierra's own commands pass straight through. Shapes are painted on a canvas first, so that they
//! can overlap and light one another, and only what shows in the end becomes lines and dots.

mod canvas;
mod commands;
mod compiler;
mod dab;
mod geometry;
mod ink;
mod operands;
mod shapes;

pub use compiler::compile;
