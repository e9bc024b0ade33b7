//! Finding the real games. The library's own tests use this too.

use std::path::PathBuf;

/// The folder of real games and recordings. Without one, says that the test is skipped.
pub fn corpus() -> Option<PathBuf> {
    let folder = std::env::var_os("AGI_CORPUS").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    if folder.is_none() {
        // Written past the test harness, which hides what passing tests print.
        let test = std::thread::current()
            .name()
            .filter(|&name| name != "main")
            .unwrap_or("the tests on real games")
            .to_owned();
        let line = format!("skipped {test}: AGI_CORPUS is not set\n");
        std::io::Write::write_all(&mut std::io::stderr(), line.as_bytes()).unwrap();
    }
    folder
}
