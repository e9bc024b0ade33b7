//! Sends the `log` crate's records to the frontend's log, or to standard error where it has none.

use std::fmt;
use std::io::Write;

use libretro_rs::sys::*;

use super::frontend::Frontend;
use crate::flat::List;

struct Logger;

/// One line with no control characters. Games log in ordinary frames, so it is not allocated.
struct Line {
    bytes: List<u8, 4096>,
    /// The line goes to the frontend as the format, since some cannot read a variadic call's
    /// arguments. Games choose some of the text, so each percent sign is then doubled.
    is_format: bool,
}

impl fmt::Write for Line {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for character in text.chars() {
            match character {
                // This leaves room for a character, the line's end and its NUL.
                _ if self.bytes.len() > 4000 => return Err(fmt::Error),
                '%' if self.is_format => self.bytes.extend(*b"%%"),
                _ if character.is_control() => self.bytes.extend(*b" "),
                _ => self.bytes.extend(character.encode_utf8(&mut [0; 4]).bytes()),
            }
        }
        Ok(())
    }
}

pub fn level(level: log::Level) -> retro_log_level {
    match level {
        log::Level::Error => retro_log_level_RETRO_LOG_ERROR,
        log::Level::Warn => retro_log_level_RETRO_LOG_WARN,
        log::Level::Info => retro_log_level_RETRO_LOG_INFO,
        log::Level::Debug | log::Level::Trace => retro_log_level_RETRO_LOG_DEBUG,
    }
}

impl log::Log for Logger {
    fn enabled(&self, _: &log::Metadata) -> bool {
        true
    }

    fn log(&self, record: &log::Record) {
        let print = Frontend::current().log;
        let mut line = Line { bytes: List::new(), is_format: print.is_some() };
        let _ = fmt::write(&mut line, format_args!("[AGI] {}", record.args()));
        line.bytes.push(b'\n');
        match print {
            Some(print) => {
                line.bytes.push(0);
                unsafe { print(level(record.level()), line.bytes.as_ptr().cast()) }
            }
            None if record.level() <= log::Level::Warn => _ = std::io::stderr().write_all(&line.bytes),
            None => {}
        }
    }

    fn flush(&self) {}
}

pub fn connect(frontend: &Frontend) {
    let mut callback = retro_log_callback { log: None };
    if unsafe { frontend.ask(RETRO_ENVIRONMENT_GET_LOG_INTERFACE, &mut callback) } {
        Frontend::shared().log = callback.log;
    }
    if log::set_logger(&Logger).is_ok() {
        log::set_max_level(log::LevelFilter::Debug);
    }
}
