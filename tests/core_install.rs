//! What `make install` and `make uninstall` do in each kind of home folder.
#![cfg(target_os = "linux")]

use std::path::Path;
use std::process::{Command, Output};

use tempfile::TempDir;

const USUAL: &str = ".config/retroarch";
const FLATPAK: &str = ".var/app/org.libretro.RetroArch/config/retroarch";
const SNAP: &str = "snap/retroarch/current/.config/retroarch";

/// A home folder, with the files of `make dist` unpacked in it.
struct Home(TempDir);

impl Home {
    fn with(settings: &[(&str, &str)]) -> Self {
        let home = Self(TempDir::with_prefix("a user's home").unwrap());
        home.write("dist/agi_libretro.so", "core");
        home.write("dist/agi_libretro.info", "info");
        home.write("dist/install", include_str!("../.make/install"));
        for (folder, text) in settings {
            home.write(&format!("{folder}/retroarch.cfg"), text);
        }
        home
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }

    fn install(&self, arguments: &[&str], variables: &[(&str, &str)]) -> Output {
        let mut command = Command::new("bash");
        command.env_clear().env("PATH", std::env::var_os("PATH").unwrap()).env("HOME", self.0.path());
        command.envs(variables.iter().copied()).current_dir(&self.0).arg("dist/install").args(arguments);
        command.output().unwrap()
    }

    fn has(&self, cores: &str, info: &str) -> [bool; 2] {
        [(cores, "agi_libretro.so", "core"), (info, "agi_libretro.info", "info")].map(
            |(folder, name, text)| {
                std::fs::read_to_string(self.0.path().join(Path::new(folder).join(name)))
                    .is_ok_and(|it| it == text)
            },
        )
    }
}

#[test]
fn each_core_brings_its_own_info_file() {
    let home = Home::with(&[(USUAL, "")]);
    home.write("built/zmachine_libretro.so", "core");
    home.write("built/zmachine_libretro.info", "info");
    assert!(home.install(&["built/zmachine_libretro.so"], &[]).status.success());
    assert!(home.0.path().join(USUAL).join("cores/zmachine_libretro.info").exists());
}

#[test]
fn the_files_go_where_the_settings_say_and_can_be_removed() {
    let home =
        Home::with(&[(USUAL, "libretro_directory = \"~/my cores\"\r\nlibretro_info_path = \"~/info\"\r\n")]);
    home.write("my cores/other_libretro.so", "other");
    home.write("info/core_info.cache", "");
    assert!(home.install(&[], &[]).status.success());
    assert_eq!(home.has("my cores", "info"), [true; 2]);
    assert!(home.0.path().join("info/core_info.refresh").exists());
    assert!(home.install(&["--remove"], &[]).status.success());
    assert_eq!(home.has("my cores", "info"), [false; 2]);
    assert!(home.0.path().join("my cores/other_libretro.so").exists());
}

#[test]
fn flatpak_and_snap_each_get_a_copy() {
    let snap = "libretro_directory = \"~/.config/retroarch/cores\"\nlibretro_info_path = \"default\"\n";
    let home = Home::with(&[(FLATPAK, ""), (SNAP, snap)]);
    assert!(home.install(&[], &[]).status.success());
    for cores in [FLATPAK, SNAP].map(|folder| format!("{folder}/cores")) {
        assert_eq!(home.has(&cores, &cores), [true; 2], "{cores}");
    }
}

#[test]
fn a_folder_inside_a_read_only_package_is_explained() {
    let run =
        Home::with(&[(FLATPAK, "libretro_info_path = \"/app/share/libretro/info\"\n")]).install(&[], &[]);
    assert!(!run.status.success() && String::from_utf8_lossy(&run.stderr).contains("Directory > Core Info"));
}

#[test]
fn variables_override_the_settings() {
    let home = Home::with(&[(USUAL, ""), ("portable", "libretro_directory = \":\\engines\"\n")]);
    assert!(
        home.install(&[], &[("RETROARCH_CFG", "portable/retroarch.cfg"), ("INFO_DIR", "notes")])
            .status
            .success()
    );
    assert_eq!(home.has("portable/engines", "notes"), [true; 2]);
    assert!(!home.0.path().join(USUAL).join("cores").exists());
}
