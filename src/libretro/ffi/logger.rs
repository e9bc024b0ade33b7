//! Sends the `log` crate's records to the frontend's log, or to standard error where it has none.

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
        match Frontend::current().log {
            // The text is an argument, never the format, because games choose some of it.
            Some(print) => unsafe { print(level(record.level()), c"[AGI] %s\n".as_ptr(), text.as_ptr()) },
            None if record.level() <= log::Level::Warn => {
                _ = writeln!(std::io::stderr(), "[AGI] {}", text.to_string_lossy())
            }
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
