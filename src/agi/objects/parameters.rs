//! What each of an object's four `parameters` means to each of their users. They overlap as in the
//! original, and some games rely on that.

/// `end.of.loop` and `reverse.loop`: the flag to set at the end.
pub const LOOP_DONE_FLAG: usize = 0;

/// `wander`: the steps until the next turn.
pub const WANDER_STEPS: usize = 0;

/// `follow.ego`: how near is near enough.
pub const FOLLOW_DISTANCE: usize = 0;
pub const FOLLOW_DONE_FLAG: usize = 1;
/// How much further a follower that was stuck goes in a direction of its own.
pub const FOLLOW_DETOUR: usize = 2;

/// `move.obj`: where to go.
pub const MOVE_X: usize = 0;
pub const MOVE_Y: usize = 1;
/// The step size to put back on arrival.
pub const MOVE_OLD_STEP: usize = 2;
pub const MOVE_DONE_FLAG: usize = 3;
