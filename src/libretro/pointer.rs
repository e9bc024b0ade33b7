//! Telling a mouse from a finger. Frontends report each as the other too, and also what misses the picture.

use libretro_rs::sys::*;

use super::ffi::Frontend;
use crate::engine::input::Pointer;

/// Missing from `libretro-rs`. From RetroArch 1.20 nothing else tells the black bars from the picture's edge.
const ID_POINTER_IS_OFFSCREEN: u32 = 15;
/// Two thumbs that hold the device, and two fingers.
const MOST_TOUCHES: u32 = 4;
/// Android repeats a tap as a click, 200 ms after it. For this long, the same click is taken for that echo.
const ECHO_FRAMES: u32 = 30;
const MOUSE_BUTTONS: [u32; 3] =
    [RETRO_DEVICE_ID_MOUSE_LEFT, RETRO_DEVICE_ID_MOUSE_RIGHT, RETRO_DEVICE_ID_MOUSE_MIDDLE];
const MOUSE_AXES: [u32; 2] = [RETRO_DEVICE_ID_MOUSE_X, RETRO_DEVICE_ID_MOUSE_Y];
const TOUCH_AXES: [u32; 2] = [RETRO_DEVICE_ID_POINTER_X, RETRO_DEVICE_ID_POINTER_Y];
/// The middle of the picture, and also what a frontend says when it has no position to give.
const NO_POSITION: [i16; 2] = [0, 0];
const NO_BUTTONS: [bool; 3] = [false; 3];

/// The last frame in which a finger was down.
#[derive(Clone, Copy)]
struct LastTouch {
    frame: u32,
    is_right_button: bool,
}

#[derive(Default)]
pub struct PointerReader {
    /// How many of the first touches went down beside the picture. They do nothing, wherever they slide.
    strays: u32,
    is_pressed: bool,
    /// The press has had a second finger. It stays the right button while they lift one by one.
    is_right_button: bool,
    last_touch: Option<LastTouch>,
    /// The position follows a mouse. It does not where it follows fingers, or where a frontend has only motion.
    has_hovered: bool,
}

fn read_touch(frontend: &Frontend, touch: u32, id: u32) -> i16 {
    frontend.input(0, RETRO_DEVICE_POINTER, touch, id)
}

fn read_mouse(frontend: &Frontend, id: u32) -> i16 {
    frontend.input(0, RETRO_DEVICE_MOUSE, 0, id)
}

fn count_touches(frontend: &Frontend) -> u32 {
    let is_up = |&touch: &u32| read_touch(frontend, touch, RETRO_DEVICE_ID_POINTER_PRESSED) == 0;
    (0..MOST_TOUCHES).find(is_up).unwrap_or(MOST_TOUCHES)
}

impl PointerReader {
    /// For the frame with this number. Run-ahead plays a frame several times, so calls are no measure of time.
    pub fn read(&mut self, frontend: &Frontend, frame: u32) -> Pointer {
        let mouse_buttons = self.mouse_buttons(frontend, frame);
        let [mouse_left, mouse_right, mouse_middle] = mouse_buttons;
        let is_mouse = mouse_buttons != NO_BUTTONS;
        // A mouse's buttons arrive as one, two or three touches too.
        let touches = if is_mouse { 1 } else { count_touches(frontend) };
        self.follow_press(frontend, touches, mouse_right);
        if touches > 0 && !is_mouse {
            self.last_touch = Some(LastTouch { frame, is_right_button: self.is_right_button });
        }

        // Only a mouse's left button is aimed, so the others work beside the picture too.
        let buttons = if is_mouse {
            [mouse_left && self.is_pressed, mouse_right, mouse_middle]
        } else {
            [self.is_pressed && !self.is_right_button, self.is_right_button, false]
        };
        let only_strays = touches > 0 && !self.is_pressed;
        let position = if only_strays { None } else { self.position(frontend, self.strays) };
        let hovers = touches == 0 && position.is_some_and(|at| at != NO_POSITION);
        self.has_hovered = self.last_touch.is_none() && (self.has_hovered || hovers);
        Pointer {
            position: position.unwrap_or([Pointer::OFF_SCREEN; 2]),
            motion: MOUSE_AXES.map(|axis| read_mouse(frontend, axis)),
            buttons,
            is_finger: self.is_pressed && !is_mouse,
        }
    }

    /// `None` beside the picture, which each version of RetroArch says in its own way.
    fn position(&self, frontend: &Frontend, touch: u32) -> Option<[i16; 2]> {
        let read = |id| read_touch(frontend, touch, id);
        let position = TOUCH_AXES.map(read);
        let is_lost =
            self.has_hovered && position == NO_POSITION && read(RETRO_DEVICE_ID_POINTER_PRESSED) == 0;
        let is_beside =
            is_lost || read(ID_POINTER_IS_OFFSCREEN) != 0 || position.contains(&Pointer::OFF_SCREEN);
        (!is_beside).then_some(position)
    }

    /// Those that are no echo of fingers.
    fn mouse_buttons(&self, frontend: &Frontend, frame: u32) -> [bool; 3] {
        let [left, right, middle] = MOUSE_BUTTONS.map(|id| read_mouse(frontend, id) != 0);
        match self.last_touch.filter(|touch| touch.frame.abs_diff(frame) <= ECHO_FRAMES) {
            Some(touch) => [false, right && !touch.is_right_button, middle],
            None => [left, right, middle],
        }
    }

    /// Touches are numbered in the order in which they went down.
    fn follow_press(&mut self, frontend: &Frontend, touches: u32, mouse_right: bool) {
        self.strays = self.strays.min(touches);
        while !self.is_pressed && self.strays < touches && self.position(frontend, self.strays).is_none() {
            self.strays += 1;
        }
        self.is_pressed = self.strays < touches;
        let has_second_finger =
            (self.strays + 1..touches).any(|touch| self.position(frontend, touch).is_some());
        self.is_right_button = self.is_pressed && (self.is_right_button || has_second_finger || mouse_right);
    }

    /// For when frames' numbers jump, as a state is loaded.
    pub fn forget_touch(&mut self) {
        self.last_touch = None;
    }
}
