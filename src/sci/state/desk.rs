//! What the core's own controls remember from frame to frame.

use crate::engine::key_code::KeySet;
use crate::flat::{I16, U16, U32, flat, offsets};

flat! {
    /// One of the core's own lists.
    pub enum Dialog {
        None = 0,
        Continue = 1,
        Undo = 2,
        Restart = 3,
        /// The game cannot go on.
        Stopped = 4,
    }

    pub struct Desk {
        /// Since the start, paused ones too.
        pub frame: U32,
        pub polled_keys: KeySet,
        pub dialog: Dialog,
        /// What the frontend last said of the pointer's place, and its buttons.
        pub reported: [I16; 2],
        pub mouse_buttons: [bool; 3],
        /// For how many frames a finger has been down.
        pub touch_frames: u8,
        /// Where the pointer is while a panel has it.
        pub panel_pointer: [I16; 2],
        /// A stick has moved the pointer since the D-pad was used, so that A and B click.
        pub pad_points: bool,
        /// An SCI0 game is being played by buttons, and its pointer would only be in the way.
        pub rests_pointer: bool,
        /// The left and the right button, while a pad holds them.
        pub pad_clicks: [bool; 2],
        /// What the pads have moved the pointer by, beyond whole pixels.
        pub pointer_fractions: [I16; 2],
        /// For how many frames the D-pad has moved it.
        pub glide_frames: u8,
        /// The direction that the game was last sent.
        pub walking: u8,
        /// The room of the last undo point for entering one, plus 1.
        pub entered_room: U16,
        /// The player has done something since the last autosave, and in which frame that was made.
        pub has_played: bool,
        pub autosave_frame: U32,
        /// The sequence of this run's last autosave in this room, or 0.
        pub autosave: U32,
    }
}

offsets! {
    Desk[79] {
        frame: 0, polled_keys: 4, dialog: 45, reported: 46, mouse_buttons: 50, touch_frames: 53,
        panel_pointer: 54, pad_points: 58, rests_pointer: 59, pad_clicks: 60, pointer_fractions: 62,
        glide_frames: 66, walking: 67, entered_room: 68, has_played: 70, autosave_frame: 71, autosave: 75,
    }
}
