//! Sends the `log` crate's records to the frontend's log, or to standard error where it has none.

use std::fmt;
use std::io::Write;

use libretro_rs::sys::*;

use super::frontend::{Frontend, log_level};
use crate::flat::List;
use crate::libretro::chosen::IDENTITY;

const LINE_SIZE: usize = 4096;
/// This leaves room for a character, the line's end and its NUL.
const LONGEST_TEXT: usize = 4000;

struct Logger;

/// One line with no control characters. Games log in ordinary frames, so it is not allocated.
struct LogLine {
    bytes: List<u8, LINE_SIZE>,
    /// The line goes to the frontend as the format, since some cannot read a variadic call's
    /// arguments. Games choose some of the text, so each percent sign is then doubled.
    is_format: bool,
}

impl fmt::Write for LogLine {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for character in text.chars() {
            if self.bytes.len() > LONGEST_TEXT {
                return Err(fmt::Error);
            }
            match character {
                '%' if self.is_format => self.bytes.extend(*b"%%"),
                _ if character.is_control() => self.bytes.extend(*b" "),
                _ => self.bytes.extend(character.encode_utf8(&mut [0; 4]).bytes()),
            }
        }
        Ok(())
    }
}

impl log::Log for Logger {
    fn enabled(&self, _: &log::Metadata) -> bool {
        true
    }

    fn log(&self, record: &log::Record) {
        let print = Frontend::current().log;
        let core = IDENTITY.name.to_string_lossy();
        let mut line = LogLine { bytes: List::new(), is_format: print.is_some() };
        // The only error is that the line is full.
        let _ = fmt::write(&mut line, format_args!("[{core}] {}", record.args()));
        line.bytes.push(b'\n');
        if let Some(print) = print {
            line.bytes.push(0);
            // SAFETY: the line ends in a NUL, and as a format it asks for no arguments.
            unsafe { print(log_level(record.level()), line.bytes.as_ptr().cast()) };
        } else if record.level() <= log::Level::Warn {
            let _ = std::io::stderr().write_all(&line.bytes);
        }
    }

    fn flush(&self) {}
}

pub fn connect(frontend: &Frontend) {
    let mut callback = retro_log_callback { log: None };
    // SAFETY: the command fills in a `retro_log_callback`.
    let has_log = unsafe { frontend.ask(RETRO_ENVIRONMENT_GET_LOG_INTERFACE, &mut callback) };
    if has_log {
        Frontend::shared().log = callback.log;
    }
    if log::set_logger(&Logger).is_ok() {
        log::set_max_level(log::LevelFilter::Debug);
    }
}
