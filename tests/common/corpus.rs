//! Finding the real games. The library's own tests use this too.

use std::io::Write;
use std::path::PathBuf;

/// The folder of real games and recordings. Without one, says that the test is skipped.
pub fn corpus() -> Option<PathBuf> {
    let folder = std::env::var_os("AGI_CORPUS").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    if folder.is_none() {
        let thread = std::thread::current();
        let test = match thread.name() {
            None | Some("main") => "the tests on real games",
            Some(name) => name,
        };
        let line = format!("skipped {test}: AGI_CORPUS is not set\n");
        // Written past the test harness, which hides what passing tests print.
        std::io::stderr().write_all(line.as_bytes()).unwrap();
    }
    folder
}
