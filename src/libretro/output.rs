//! Giving the frontend a frame's picture, in its format, and no more often than it needs one.

use super::ffi::Frontend;
use crate::engine::{Geometry, VideoFrame};

/// A frontend loses its copy when it restarts its video driver, as on turning a phone, and may drop a frame
/// when it is busy. So even a still picture is sent four times a second.
const MOST_REPEATS: u32 = 14;

pub struct VideoOutput {
    /// For a frontend that refuses RGB565: the frame in libretro's default format.
    xrgb1555: Option<Vec<u16>>,
    can_repeat: bool,
    /// As the frontend was last told.
    geometry: Geometry,
    /// How many more frames may rest on the picture that the frontend has.
    repeats_left: u32,
}

/// Drops the lowest of green's six bits.
fn to_xrgb1555(rgb565: u16) -> u16 {
    const RED_AND_GREEN: u16 = 0x7FE0;
    const BLUE: u16 = 0x1F;
    ((rgb565 >> 1) & RED_AND_GREEN) | (rgb565 & BLUE)
}

impl VideoOutput {
    pub fn new(frontend: &Frontend, geometry: Geometry) -> Self {
        Self {
            xrgb1555: if frontend.accepts_rgb565() { None } else { Some(Vec::new()) },
            can_repeat: frontend.can_repeat_frames(),
            geometry,
            repeats_left: 0,
        }
    }

    pub fn geometry(&self) -> Geometry {
        self.geometry
    }

    /// The picture has changed, or the frontend may be showing another.
    pub fn expire(&mut self) {
        self.repeats_left = 0;
    }

    pub fn show(&mut self, frontend: &Frontend, frame: VideoFrame) {
        if frame.geometry != self.geometry {
            self.geometry = frame.geometry;
            frontend.set_geometry(frame.geometry);
            self.expire();
        }
        if self.can_repeat && self.repeats_left > 0 {
            self.repeats_left -= 1;
            frontend.repeat_frame(frame);
        } else {
            self.repeats_left = MOST_REPEATS;
            self.send(frontend, frame);
        }
    }

    /// For a frame that the frontend will not show. It is still owed a call.
    pub fn skip(&mut self, frontend: &Frontend, frame: VideoFrame) {
        self.expire();
        if self.can_repeat {
            frontend.repeat_frame(frame);
        } else {
            frontend.show(frame);
        }
    }

    fn send(&mut self, frontend: &Frontend, frame: VideoFrame) {
        let Some(converted) = &mut self.xrgb1555 else {
            frontend.show(frame);
            return;
        };
        converted.clear();
        converted.extend(frame.pixels.iter().copied().map(to_xrgb1555));
        frontend.show(VideoFrame { pixels: converted, ..frame });
    }
}
