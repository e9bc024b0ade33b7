//! Readable scripts of commands, keys and expectations, played on a [`Machine`] with no screen.
//!
//! ```text
//! # A comment.
//! option agi_random_seed 7   # a core option, before the first action
//! type get key               # waits for the input line or a prompt, types, and presses Enter
//! text "Abc"                 # types at once, with no Enter
//! key f5                     # also: key enter, key ctrl+c, key up 3
//! press a                    # the first gamepad; also: press down 3, press l+r
//! hold up 30                 # holds its buttons for some frames
//! click 160 100              # a screen pixel; also: click right 160 100
//! walk 80 120                # finds ego a way there; also: walk left, to leave by an edge
//! dismiss                    # presses Enter while boxes are open
//! wait 60                    # frames
//! wait until room 3          # any condition, for at most five minutes of play
//! expect v30 >= 25           # also: score 25, room 2, x < 40, y == 100, f40, has key,
//! expect not text "locked"   #       box, control, quit
//! screenshot hall
//! at 9000 key up             # in exactly that frame, with no waiting
//! ```
//!
//! `type`, `walk` and `wait until` dismiss the boxes that open in their way. Letter case counts only
//! inside quotes. `docs/scripts.md` is the manual.
//!
//! ```
//! use agi_libretro::script::Script;
//! use agi_libretro::{Game, Machine};
//!
//! let script = Script::parse(b"wait 60\nexpect score 0")?;
//! let mut machine = Machine::new(Game::built_in()?, script.settings());
//! script.play(&mut machine, |_moment, _machine| {})?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Machine`]: crate::agi::machine::Machine

mod condition;
mod exact;
mod following;
mod gamepad;
mod keyboard;
mod moment;
mod parse;
mod perform;
mod program;
mod route;
mod run;
mod situation;
mod step;
mod walk;

#[doc(hidden)]
pub use following::{FollowedHint, HintFollower};
pub use moment::Moment;
pub use program::Script;

#[doc(hidden)]
pub use crate::agi::hints::Scoring;
pub use crate::script_text::ScriptError;
