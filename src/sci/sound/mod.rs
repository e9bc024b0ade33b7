//! Music on the AdLib or the speaker, and samples.

mod adlib;
pub mod mix;
mod opl;
pub mod part;
pub mod playlist;
pub mod sampler;
pub mod song;
mod speaker;
pub mod synth;
mod track;
