//! Every recording of Sierra's interpreters, call for call and pixel for pixel.

use std::path::Path;

use crate::corpus;
use crate::trace::{Replay, Trace};

fn replay(path: &Path) {
    let text = corpus::read_text(path);
    let trace = Trace::parse(&text);
    let mut replay = Replay::new(corpus::game(trace.header["game"]).unwrap(), &trace.settings());
    for (frame, lines) in (1..).zip(&trace.frames) {
        replay.read(lines);
        if let Err(difference) = replay.play() {
            panic!("{}, frame {frame}: {difference}", path.display());
        }
    }
}

#[test]
fn every_recording_is_exact() {
    let Some(folder) = corpus::folder() else { return };
    let paths: Vec<_> =
        folder.join("reference/traces").read_dir().unwrap().map(|it| it.unwrap().path()).collect();
    assert!(!paths.is_empty());
    paths.iter().for_each(|path| replay(path));
}
