//! Bounds on the work that a huge folder or a hostile archive can cause.

/// Bytes in a mebibyte, the unit in which messages give a limit.
pub const MIB: usize = 1 << 20;

/// The most files and folders that are looked at in one place.
pub const MAX_ENTRIES: usize = 20_000;
/// How far below a folder a game may lie.
pub const MAX_DEPTH: usize = 6;
/// The largest zip that is opened, in MiB.
pub const MAX_ZIP_MIB: usize = 2048;
/// The largest zip that is opened from inside another, in MiB.
pub const MAX_INNER_ZIP_MIB: usize = 8;
/// The longest path of a zip's member. No system that the games came from has longer ones.
pub const MAX_MEMBER_PATH: usize = 1024;
