//! Running a scenario apart from the network, and again if the machine was too slow for it.

use std::io::Write;
use std::process::{Child, Command, Output};
use std::time::{Duration, Instant};

const ISOLATED: &str = "AGI_TEST_IS_ISOLATED";
/// Starts the message of a failure that a busy machine can cause. A real fault has it on every attempt.
const MISHAP: &str = "the rig gave up";
/// Starts that of a netplay resync, which RetroArch's own timing can cause, but not twice running.
pub const RESYNC: &str = "the peers fell out of step";
const ATTEMPTS: usize = 4;
const PATIENCE: Duration = Duration::from_secs(30);

/// Defines tests that each run again in a process of their own, in a network namespace that holds
/// only loopback, since RetroArch can announce itself to a public lobby and listens on every interface.
macro_rules! scenarios {
    ($(fn $name:ident() $body:block)*) => {$(
        #[test]
        #[ignore = "needs RetroArch: make test-retroarch"]
        fn $name() {
            crate::rig::isolate(|| $body);
        }
    )*};
}
pub(crate) use scenarios;

pub fn isolate(body: impl FnOnce()) {
    if std::env::var_os(ISOLATED).is_some() {
        raise_loopback();
        body();
    } else {
        run_until_passed(std::thread::current().name().unwrap());
    }
}

fn raise_loopback() {
    let links = output(Command::new("ip").args(["-oneline", "link"]));
    assert!(links.lines().all(|link| link.contains(" lo:")), "the namespace holds more than loopback");
    output(Command::new("ip").args(["link", "set", "lo", "up"]));
}

fn run_in_namespace(name: &str) -> Output {
    let is_root = output(Command::new("id").arg("-u")).trim() == "0";
    Command::new("unshare")
        .arg(if is_root { "-n" } else { "-rn" })
        .arg(std::env::current_exe().unwrap())
        .args([name, "--exact", "--ignored", "--nocapture"])
        .env(ISOLATED, "1")
        .env("PATH", format!("{}:/usr/sbin:/sbin", std::env::var("PATH").unwrap()))
        .env("RUST_BACKTRACE", "0")
        .output()
        .unwrap()
}

fn run_until_passed(name: &str) {
    let mut resyncs = 0;
    for attempt in 1..=ATTEMPTS {
        let run = run_in_namespace(name);
        // Written past the test harness, so that retries and figures show.
        std::io::stderr().write_all(&run.stderr).unwrap();
        if run.status.success() {
            assert!(String::from_utf8_lossy(&run.stdout).contains(" 1 passed"), "{name} did not run");
            return;
        }
        let errors = String::from_utf8_lossy(&run.stderr);
        let was_resync = errors.contains(RESYNC);
        if was_resync {
            resyncs += 1;
        }
        let may_retry = errors.contains(MISHAP) || (was_resync && resyncs == 1);
        assert!(may_retry && attempt < ATTEMPTS, "attempt {attempt} failed");
    }
}

#[track_caller]
pub fn mishap(what: impl std::fmt::Display) -> ! {
    panic!("{MISHAP}: {what}")
}

#[track_caller]
pub fn wait_for<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        match found() {
            Some(result) => return result,
            None if start.elapsed() > PATIENCE => mishap(format_args!("it waited in vain for {what}")),
            None => pause(3),
        }
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut done: impl FnMut() -> bool) {
    wait_for(what, || done().then_some(()));
}

pub fn pause(milliseconds: u64) {
    std::thread::sleep(Duration::from_millis(milliseconds));
}

/// Runs one of the rig's tools to its end.
pub fn output(command: &mut Command) -> String {
    match command.output() {
        Ok(run) if run.status.success() => String::from_utf8_lossy(&run.stdout).into(),
        failure => mishap(format_args!("{command:?}: {failure:?}")),
    }
}

/// A program that ends with the test.
pub struct Process {
    pub child: Child,
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        Self { child: command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}")) }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
