//! Sends the `log` crate's records to the frontend's log, or to standard error where it has none.

use std::ffi::CString;
use std::io::Write;

use libretro_rs::sys::*;

use super::frontend::{Frontend, c_text};

struct Logger;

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
        let text = c_text(&record.args().to_string());
        let line = format!("[AGI] {}\n", text.to_string_lossy());
        match Frontend::current().log {
            // The line is the format, since some frontends cannot read a variadic call's arguments.
            // Games choose some of the text, so each percent sign is doubled.
            Some(print) => {
                let format = CString::new(line.replace('%', "%%")).unwrap_or_default();
                unsafe { print(level(record.level()), format.as_ptr()) }
            }
            None if record.level() <= log::Level::Warn => _ = std::io::stderr().write_all(line.as_bytes()),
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
