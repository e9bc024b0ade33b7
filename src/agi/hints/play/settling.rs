//! Letting the game run until it is the player's turn again.

use super::keys::KeyWait;
use super::sandbox::Sandbox;
use super::stance::Stance;
use crate::agi::hints::digest::{Digest, Table, digest};
use crate::agi::hints::study::mask::{MemoryBytes, VAR_BYTES};
use crate::agi::state::{Motion, key, var};
use crate::engine::direction;
use crate::flat::Bits;

pub const SECOND: u32 = 60;
/// For how long nothing new may happen before a scene counts as over.
const WATCHING_PATIENCE: u32 = 12 * SECOND;
/// And where the game looks for a key, in each cycle or within one.
const POLLING_PATIENCE: u32 = SECOND;
const SPINNING_PATIENCE: u32 = SECOND / 4;
const LONGEST_SCENE: u32 = 10 * 60 * SECOND;
/// For a door to open, while the player has control.
const LONGEST_ERRAND: u32 = 15 * SECOND;
/// A room may begin its scene in its second cycle.
const STEADY_CYCLES: u32 = 2;
/// A variable that changes so often within a move runs on by itself.
const RESTLESS_CHANGES: u8 = 5;

/// In frames: for how long nothing new may happen, and how long a wait is at the most.
#[derive(Clone, Copy)]
pub struct Patience {
    pub calm: u32,
    pub longest: u32,
}

/// Watches for anything that has not happened before in one move.
pub struct Vigil {
    began: u32,
    /// The last frame in which something has.
    stirred: u32,
    memory: MemoryBytes,
    changes: [u8; VAR_BYTES.end],
    seen: Table,
    /// The flags that were awaited before the move, and the room in which it began.
    awaited_before: Bits<32>,
    room: u8,
}

impl Vigil {
    pub fn new(sandbox: &Sandbox) -> Self {
        Self {
            began: sandbox.now(),
            stirred: sandbox.now(),
            memory: sandbox.lens.all.of(&sandbox.state.memory),
            changes: [0; VAR_BYTES.end],
            seen: Table::default(),
            awaited_before: sandbox.lens.awaited_flags(&sandbox.state, false),
            room: sandbox.room(),
        }
    }

    pub fn frames(&self, sandbox: &Sandbox) -> u32 {
        sandbox.frames_since(self.began)
    }

    /// Whether there is still a point in watching.
    pub fn goes_on(&self, sandbox: &Sandbox, patience: Patience) -> bool {
        let is_lively = sandbox.frames_since(self.stirred) < patience.calm;
        is_lively && self.frames(sandbox) < patience.longest && !sandbox.stance().is_final()
    }

    fn note(&mut self, sandbox: &Sandbox, event: Digest) {
        if self.seen.add(event) {
            self.stirred = sandbox.now();
        }
    }

    /// True if any memory that counts has changed.
    fn follow_memory(&mut self, sandbox: &mut Sandbox) -> bool {
        let memory = sandbox.lens.all.of(&sandbox.state.memory);
        if memory == self.memory {
            return false;
        }
        for (at, &value) in memory.iter().enumerate() {
            if value == self.memory[at] {
                continue;
            }
            self.note(sandbox, (at as Digest) << u8::BITS | Digest::from(value));
            if let Some(changes) = self.changes.get_mut(at) {
                *changes = changes.saturating_add(1);
                if *changes == RESTLESS_CHANGES {
                    sandbox.restless.set(at);
                }
            }
        }
        self.memory = memory;
        true
    }

    /// Plays a cycle. True if the facts or the score may have changed.
    pub async fn watch(&mut self, sandbox: &mut Sandbox<'_>) -> bool {
        let outline =
            |sandbox: &Sandbox| (sandbox.stance(), sandbox.room(), sandbox.state.memory[var::SCORE]);
        let before = outline(sandbox);
        let stance = sandbox.advance().await;
        let has_changed = self.follow_memory(sandbox) || before != outline(sandbox);
        if stance != Stance::Walks {
            let ego = sandbox.ego();
            let place =
                (ego.motion == Motion::MoveTo || ego.direction != direction::NONE).then(|| ego.position());
            let awaited = sandbox.lens.awaited_flags(&sandbox.state, false);
            self.note(sandbox, digest((sandbox.room(), place, awaited, sandbox.state.waiting_at())));
        }
        has_changed
    }

    /// Whether the move has set something going whose end counts.
    fn has_errand(&self, sandbox: &Sandbox) -> bool {
        let awaited = sandbox.lens.awaited_flags(&sandbox.state, false);
        let is_new = !awaited.difference(&self.awaited_before).is_empty();
        is_new && (sandbox.room() == self.room || sandbox.stance() != Stance::Walks)
    }

    pub async fn settle(&mut self, sandbox: &mut Sandbox<'_>, is_hasty: bool) {
        let began = sandbox.now();
        let mut steady = 0;
        self.stirred = began;
        while !sandbox.stance().is_final() && sandbox.frames_since(began) < LONGEST_SCENE {
            if sandbox.stance() == Stance::Walks
                && sandbox.state.memory[var::EGO_DIRECTION] != direction::NONE
            {
                sandbox.steer(direction::NONE);
            }
            let stance_before = sandbox.stance();
            let place_before = sandbox.position();
            self.watch(sandbox).await;
            let stance = sandbox.stance();
            let is_carried = stance != Stance::Walks && sandbox.position() != place_before;
            let is_busy =
                !is_hasty && sandbox.frames_since(began) < LONGEST_ERRAND && self.has_errand(sandbox);
            steady = if stance != stance_before || is_carried || is_busy { 0 } else { steady + 1 };
            let patience = match stance {
                Stance::Walks | Stance::Types if steady >= STEADY_CYCLES => return,
                Stance::Walks => continue,
                Stance::Watches if sandbox.polls_keys() && !is_busy => POLLING_PATIENCE,
                Stance::Spins => match sandbox.key_wait() {
                    KeyWait::None => WATCHING_PATIENCE,
                    KeyWait::Choice => SPINNING_PATIENCE,
                    KeyWait::AnyKey => {
                        sandbox.tap(key::ENTER);
                        SPINNING_PATIENCE
                    }
                },
                _ if sandbox.lens.awaited_flags(&sandbox.state, false).is_empty() => WATCHING_PATIENCE,
                _ => WATCHING_PATIENCE + LONGEST_ERRAND,
            };
            if sandbox.frames_since(self.stirred) >= patience {
                return;
            }
        }
    }
}
