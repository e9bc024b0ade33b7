//! Bounds on the work that a huge folder or a hostile archive can cause.

/// Bytes in a mebibyte, the unit in which messages give a limit.
pub const MIB: usize = 1 << 20;

/// The most files and folders that are looked at in one place.
pub const MAX_ENTRIES: usize = 20_000;
/// How far below a folder a game may lie.
pub const MAX_DEPTH: usize = 6;
/// The largest zip that is opened, in MiB.
pub const MAX_ZIP_MIB: usize = 2048;
/// The largest 7z that is opened, in MiB, and the largest dictionary of one. Both may be held in memory.
pub const MAX_7Z_MIB: usize = 256;
/// The most of a 7z that is expanded, in MiB. In a solid one, that includes all that lies before the game.
pub const MAX_7Z_WORK_MIB: usize = 512;
/// The largest archive that is opened from inside another, in MiB.
pub const MAX_INNER_ARCHIVE_MIB: usize = 8;
/// The longest path of an archive's member. No system that the games came from has longer ones.
pub const MAX_MEMBER_PATH: usize = 1024;
