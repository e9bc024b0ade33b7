//! One RetroArch: its settings, its network commands, its keyboard and its gamepad.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::File;
use std::net::{Ipv4Addr, UdpSocket};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicU16, Ordering::Relaxed};
use std::time::{Duration, Instant};

use agi_libretro::Buttons;
use libretro_rs::sys::RETRO_DEVICE_JOYPAD;

use crate::display::{Display, key_name};
use crate::frontend::{Scratch, library_path, parlour};
use crate::rig::{Process, mishap, pause, wait_for, wait_until};

pub const CORE: &str = "agi_libretro.so";
const SISTER_CORES: [&str; 2] = ["zmachine_libretro.so", "sci_libretro.so"];
/// The system's own RetroArch.
pub const INSTALLED: &str = "retroarch";
/// AGI's. An SCI game may have less, and RetroArch then gives what there is.
const RAM_SIZE: usize = 544;
const FOLDERS: [&str; 7] =
    ["savefile", "savestate", "screenshot", "system", "cache", "rgui_config", "input_remapping"];

/// The name of the core that is being tested.
fn core() -> &'static str {
    SISTER_CORES.into_iter().find(|name| library_path().ends_with(name)).unwrap_or(CORE)
}

/// A RetroArch that is yet to start.
pub struct Setup {
    pub home: Scratch,
    /// For network commands. The gamepad's is the next.
    port: u16,
    settings: BTreeMap<String, String>,
    arguments: Vec<String>,
    pub program: OsString,
}

impl Setup {
    pub fn new() -> Self {
        static NEXT_PORT: AtomicU16 = AtomicU16::new(20_000);
        let home = Scratch::new();
        let port = NEXT_PORT.fetch_add(2, Relaxed);
        let mut settings = BTreeMap::new();
        for line in include_str!("retroarch.cfg").lines() {
            if let Some((key, value)) = line.split_once(" = ") {
                settings.insert(key.into(), value.trim_matches('"').into());
            }
        }
        for name in FOLDERS {
            std::fs::create_dir(home.join(name)).unwrap();
            settings.insert(format!("{name}_directory"), home.join(name).display().to_string());
        }
        // RetroArch finds a core's .info file by its name, and refuses states without it.
        let info = Path::new(core()).with_extension("info");
        std::fs::copy(library_path(), home.join(core())).unwrap();
        std::fs::copy(Path::new(env!("CARGO_MANIFEST_DIR")).join("info").join(&info), home.join(info))
            .unwrap();
        let folder = home.display().to_string();
        let options = home.join("options.cfg");
        let program = std::env::var_os("RETROARCH").unwrap_or(INSTALLED.into());
        Self { home, port, settings, arguments: Vec::new(), program }
            .set("network_cmd_port", port)
            .set("network_remote_base_port", port + 1)
            .set("core_options_path", options.display())
            .set("libretro_directory", &folder)
            .set("libretro_info_path", &folder)
    }

    pub fn set(mut self, key: &str, value: impl ToString) -> Self {
        self.settings.insert(key.into(), value.to_string());
        self
    }

    pub fn arguments(mut self, words: &str) -> Self {
        self.arguments.extend(words.split_whitespace().map(Into::into));
        self
    }

    pub fn core_options(self, options: &[(&str, &str)]) -> Self {
        std::fs::write(self.home.join("options.cfg"), config_text(options.iter().copied())).unwrap();
        self
    }

    /// Writes the settings where RetroArch looks for its user's.
    pub fn write_settings(&self) -> PathBuf {
        let path = self.home.join(".config/retroarch/retroarch.cfg");
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        let settings = self.settings.iter().map(|(key, value)| (key.as_str(), value.as_str()));
        std::fs::write(&path, config_text(settings)).unwrap();
        path
    }

    pub fn start(self, content: Option<&Path>) -> RetroArch {
        self.start_on(Display::start(), content)
    }

    pub fn start_on(self, display: Display, content: Option<&Path>) -> RetroArch {
        let mut command = self.command(content);
        self.run(&mut command, display)
    }

    pub fn command(&self, content: Option<&Path>) -> Command {
        let mut command = Command::new(&self.program);
        command.arg("-v").arg("-c").arg(self.write_settings()).arg("-L").arg(self.home.join(core()));
        command.args(content);
        command
    }

    pub fn parlour(self) -> RetroArch {
        let game = self.home.game(parlour::game());
        let retroarch = self.start(Some(&game));
        retroarch.await_cycles(2);
        retroarch
    }

    /// Runs a command that starts RetroArch with these settings, and waits until it answers.
    pub fn run(self, command: &mut Command, display: Display) -> RetroArch {
        let retroarch = self.spawn(command, display);
        retroarch.ram();
        retroarch.display.focus_window();
        retroarch.await_polls(6);
        retroarch
    }

    pub fn spawn(self, command: &mut Command, display: Display) -> RetroArch {
        let log = File::create(self.home.join("log")).unwrap();
        command.args(&self.arguments).stdin(Stdio::null()).stdout(log.try_clone().unwrap()).stderr(log);
        for name in ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "WAYLAND_DISPLAY"] {
            command.env_remove(name);
        }
        command.env("HOME", &*self.home).env("TMPDIR", self.home.join("cache")).env("DISPLAY", &display.name);
        // Where GameMode's library is installed, it aborts RetroArch for want of a session bus.
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").env("DBUS_FATAL_WARNINGS", "0");
        command.env("SDL_AUDIODRIVER", "dummy").env("LP_NUM_THREADS", "0").env("LC_ALL", "C.UTF-8");
        RetroArch { process: Process::start(command), display, setup: self, paced_by_cycles: false }
    }
}

fn config_text<'a>(settings: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    settings.map(|(key, value)| format!("{key} = \"{value}\"\n")).collect()
}

pub struct RetroArch {
    process: Process,
    pub display: Display,
    setup: Setup,
    /// Input is held for the parlour's cycles, because netplay also polls while it waits for a peer.
    pub paced_by_cycles: bool,
}

fn send(port: u16, bytes: &[u8]) -> UdpSocket {
    let socket = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    socket.send_to(bytes, (Ipv4Addr::LOCALHOST, port)).unwrap();
    socket
}

impl RetroArch {
    pub fn home(&self) -> &Path {
        &self.setup.home
    }

    pub fn log(&self) -> String {
        String::from_utf8_lossy(&std::fs::read(self.home().join("log")).unwrap()).into()
    }

    /// The lines that the player has entered, from the core's transcript.
    pub fn entered(&self) -> Vec<String> {
        let log = self.log();
        let commands = log.lines().filter_map(|line| line.split_once("[AGI] > "));
        commands.map(|(_, command)| command.into()).collect()
    }

    /// System RAM, read in an input poll in which a hotkey is down.
    pub fn hotkey(&self, name: &str) -> Vec<u8> {
        let request = format!("{name}\nREAD_CORE_MEMORY 0 {RAM_SIZE}\n");
        wait_for("an answer from RetroArch", || self.ask_for_ram(request.trim_start()))
    }

    /// The answer repeats the command and the address, and then has the bytes in hexadecimal.
    fn ask_for_ram(&self, request: &str) -> Option<Vec<u8>> {
        let socket = send(self.setup.port, request.as_bytes());
        socket.set_read_timeout(Some(Duration::from_millis(700))).unwrap();
        let mut reply = [0; 2048];
        let length = socket.recv(&mut reply).ok()?;
        let bytes = std::str::from_utf8(&reply[..length]).ok()?.split_whitespace().skip(2);
        let ram: Vec<_> = bytes.map_while(|byte| u8::from_str_radix(byte, 16).ok()).collect();
        (!ram.is_empty()).then_some(ram)
    }

    pub fn ram(&self) -> Vec<u8> {
        self.hotkey("")
    }

    /// Presses a hotkey, and again every few seconds in case it was lost, until it has had its effect.
    #[track_caller]
    pub fn hotkey_until<T>(&self, name: &str, mut effect: impl FnMut() -> Option<T>) -> T {
        let mut pressed = None::<Instant>;
        wait_for(name, || {
            if pressed.is_none_or(|then| then.elapsed().as_secs() >= 5) {
                self.hotkey(name);
                pressed = Some(Instant::now());
            }
            effect()
        })
    }

    /// Waits until variables have these values, all at once.
    #[track_caller]
    pub fn expect(&self, vars: &[(usize, u8)]) -> &Self {
        wait_until(&format!("the variables {vars:?}"), || has(&self.ram(), vars));
        self
    }

    /// RetroArch answers commands as it polls its input, once a frame.
    pub fn await_polls(&self, count: usize) {
        for _ in 0..count {
            self.ram();
            pause(12);
        }
    }

    #[track_caller]
    pub fn await_cycles(&self, count: u8) {
        let start = self.ram()[parlour::CYCLES];
        wait_until("the game's cycles", || {
            let passed = self.ram()[parlour::CYCLES].wrapping_sub(start);
            (count..200).contains(&passed)
        });
    }

    /// Holds an input for several frames and leaves it up for several, however slow they are.
    pub fn stroke(&self, set: impl Fn(bool)) -> &Self {
        for down in [true, false] {
            set(down);
            self.await_polls(4);
            if self.paced_by_cycles {
                self.await_cycles(2);
            }
        }
        self
    }

    /// Presses keys by X's names for them.
    pub fn keys(&self, names: &str) -> &Self {
        for name in names.split(' ') {
            self.stroke(|down| self.display.key(name, down));
        }
        self
    }

    /// Types a line slowly enough for polling.
    pub fn spell(&self, line: &str) -> &Self {
        for character in line.chars() {
            self.keys(&key_name(character));
        }
        self.keys("Return")
    }

    /// The network RetroPad's packet is a port, a device, an index, an id and a state.
    pub fn button(&self, button: Buttons, down: bool) {
        let id = button.bits().trailing_zeros();
        let words = [0, RETRO_DEVICE_JOYPAD, 0, id, down.into()];
        send(self.setup.port + 1, words.map(u32::to_le_bytes).as_flattened());
    }

    pub fn press(&self, buttons: &[Buttons]) -> &Self {
        for &button in buttons {
            self.stroke(|down| self.button(button, down));
        }
        self
    }

    /// The contents of the one file in a folder of RetroArch's, once there is one.
    pub fn file_in(&self, folder: &str) -> Option<Vec<u8>> {
        let mut entries = std::fs::read_dir(self.home().join(folder)).ok()?;
        let entry = entries.next()?.ok()?;
        std::fs::read(entry.path()).ok()
    }

    /// Sends a command, without waiting for an answer from a game.
    pub fn tell(&self, command: &str) {
        send(self.setup.port, format!("{command}\n").as_bytes());
    }

    pub fn has_ended(&mut self) -> bool {
        self.process.child.try_wait().unwrap().is_some()
    }

    pub fn quit(&mut self) {
        let status = wait_for("RetroArch to quit", || {
            self.tell("QUIT");
            pause(50);
            self.process.child.try_wait().unwrap()
        });
        if !status.success() {
            mishap(format_args!("RetroArch ended with {status}"));
        }
    }

    /// Starts a new process, with the same settings and files.
    pub fn relaunch(mut self, content: &Path) -> Self {
        self.quit();
        let setup = std::mem::replace(&mut self.setup, Setup::new());
        setup.start(Some(content))
    }
}

pub fn has(ram: &[u8], vars: &[(usize, u8)]) -> bool {
    vars.iter().all(|&(var, value)| ram[var] == value)
}

impl Drop for RetroArch {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let log = std::fs::read(self.home().join("log")).unwrap_or_default();
            let log = String::from_utf8_lossy(&log);
            let lines: Vec<_> = log.lines().filter(|line| !line.contains("[GL")).collect();
            eprintln!("RetroArch's log ends:\n{}", lines[lines.len().saturating_sub(15)..].join("\n"));
        }
    }
}
