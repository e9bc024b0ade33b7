//! Instructions that are run together as one. Inform ends most loops with `inc`, `jg` and `jump`.
//!
//! What is fused depends only on code that the story cannot change, so the work that is counted does too.

use super::memory::Memory;
use super::translation::{Action, Translated};

/// A translated instruction, and the address of the one after it.
type Stretch = (Translated, usize);

/// `inc x` and `jg x y` are `inc_chk x y`.
fn increment_and_test(memory: &Memory, (increment, end): Stretch) -> Option<Stretch> {
    increment.is_increment().then_some(())?;
    let (test, end) = Translated::of(memory, end, None);
    let [tested, most, ..] = test.operands;
    let is_fit = test.action == Action::Greater && test.growth == 0 && tested == increment.result;
    let fused =
        Translated { action: Action::IncrementCheck, result: tested, address: increment.address, ..test };
    // `inc_chk` would read a second `x` before it had grown.
    (is_fit && most != tested).then_some((fused, end))
}

/// A branch over a jump is the opposite branch to where that jumps.
fn branch_over_jump(memory: &Memory, (branch, end): Stretch) -> Option<Stretch> {
    const JUMP_SIZE: usize = 3;
    (branch.branches() && branch.target as usize == end + JUMP_SIZE).then_some(())?;
    let (jump, end) = Translated::of(memory, end, None);
    let is_fit = jump.action == Action::Jump && branch.target as usize == end;
    is_fit.then_some((Translated { when: !branch.when, target: jump.target, ..branch }, end))
}

/// The instruction at an address outside dynamic memory, with those after it that it can take in.
pub fn fused(memory: &Memory, address: usize) -> Stretch {
    let mut stretch = Translated::of(memory, address, None);
    for fuse in [increment_and_test, branch_over_jump] {
        let (_, end) = stretch;
        if end > address {
            stretch = fuse(memory, stretch).unwrap_or(stretch);
        }
    }
    stretch
}
