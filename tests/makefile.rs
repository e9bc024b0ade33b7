//! What `make platform=NAME` would run. It is only asked, so no toolchain is needed.
#![cfg(unix)]

use std::process::{Command, Output};

fn ask(arguments: &str) -> Output {
    let mut command = Command::new("make");
    // An outer `make test` leaves its own variables in the environment.
    command.env_clear().env("PATH", std::env::var_os("PATH").unwrap());
    command.current_dir(env!("CARGO_MANIFEST_DIR")).arg("-n").args(arguments.split_whitespace());
    command.output().unwrap()
}

fn recipe(arguments: &str) -> String {
    let output = ask(arguments);
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn targets(recipe: &str) -> Vec<&str> {
    recipe.split(" --target ").skip(1).filter_map(|rest| rest.split_whitespace().next()).collect()
}

fn assert_copies(recipe: &str, from: &str, to: &str) {
    let is_that_copy = |line: &str| line.starts_with("cp ") && line.contains(from) && line.ends_with(to);
    assert!(recipe.lines().any(is_that_copy), "{from} is not copied to {to} in\n{recipe}");
}

#[test]
fn each_name_has_its_target_and_libretros_name_for_the_file() {
    let is_intel_mac = cfg!(all(target_os = "macos", target_arch = "x86_64"));
    let mac = if is_intel_mac { "x86_64-apple-darwin" } else { "aarch64-apple-darwin" };
    for (platform, target, built, core) in [
        ("linux-aarch64", "aarch64-unknown-linux-gnu", "libagi_libretro.so", "agi_libretro.so"),
        ("linux-armv7", "armv7-unknown-linux-gnueabihf", "libagi_libretro.so", "agi_libretro.so"),
        ("android-arm", "armv7-linux-androideabi", "libagi_libretro.so", "agi_libretro_android.so"),
        ("android-x86", "i686-linux-android", "libagi_libretro.so", "agi_libretro_android.so"),
        ("ios-arm64", "aarch64-apple-ios", "libagi_libretro.dylib", "agi_libretro_ios.dylib"),
        ("tvos-arm64", "aarch64-apple-tvos", "libagi_libretro.dylib", "agi_libretro_tvos.dylib"),
        ("osx", mac, "libagi_libretro.dylib", "agi_libretro.dylib"),
        ("win", "x86_64-pc-windows-gnu", "agi_libretro.dll", "agi_libretro.dll"),
        ("win64", "x86_64-pc-windows-gnu", "agi_libretro.dll", "agi_libretro.dll"),
        ("windows", "x86_64-pc-windows-gnu", "agi_libretro.dll", "agi_libretro.dll"),
        ("win32", "i686-pc-windows-gnu", "agi_libretro.dll", "agi_libretro.dll"),
        ("emscripten", "wasm32-unknown-emscripten", "libagi_libretro.a", "agi_libretro_emscripten.bc"),
    ] {
        let recipe = recipe(&format!("platform={platform} out=there"));
        assert_eq!(targets(&recipe), [target], "{platform}");
        assert_copies(&recipe, &format!("/{target}/release/{built}\""), &format!("\"there/{core}\""));
    }
}

#[test]
fn android_is_four_abis_with_large_pages() {
    let recipe = recipe("platform=android out=there");
    let abis = [
        ("aarch64-linux-android", "arm64-v8a"),
        ("armv7-linux-androideabi", "armeabi-v7a"),
        ("x86_64-linux-android", "x86_64"),
        ("i686-linux-android", "x86"),
    ];
    assert_eq!(targets(&recipe), abis.map(|(target, _)| target));
    for (target, abi) in abis {
        assert_copies(&recipe, target, &format!("\"there/libs/{abi}/agi_libretro_android.so\""));
    }
    assert_copies(&recipe, "there/libs/arm64-v8a/agi_libretro_android.so", "\"there/\"");
    assert_eq!(recipe.matches("max-page-size=16384").count(), abis.len());
}

#[test]
fn the_web_gets_an_archive_that_does_not_unwind() {
    let web = recipe("platform=emscripten");
    assert!(web.contains("--crate-type staticlib") && web.contains("panic=\"abort\""), "{web}");
    assert!(!recipe("platform=win").contains("abort"));
}

#[test]
fn this_machine_needs_no_target() {
    for arguments in ["", "platform=", "platform=unix", "platform=linux"] {
        let recipe = recipe(arguments);
        assert!(recipe.contains("--crate-type cdylib") && targets(&recipe).is_empty(), "{recipe}");
    }
}

#[test]
fn a_named_target_replaces_the_platforms_own() {
    for (platform, target) in [
        ("unix", "riscv64gc-unknown-linux-gnu"),
        ("android", "x86_64-linux-android"),
        ("win", "x86_64-pc-windows-msvc"),
    ] {
        assert_eq!(targets(&recipe(&format!("platform={platform} target={target}"))), [target]);
    }
}

#[test]
fn an_unknown_name_is_an_error_that_lists_the_names() {
    for platform in ["linux-foo", "winter", "android-mips", "ios", "%"] {
        let output = ask(&format!("platform={platform}"));
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && output.stdout.is_empty(), "{platform}");
        assert!(complaint.contains(platform) && complaint.contains(" linux-armv7 "), "{complaint}");
    }
}

#[test]
fn a_package_has_the_command_where_there_is_a_shell() {
    assert!(recipe("dist platform=win").contains("x86_64-pc-windows-gnu/release/agi.exe"));
    assert!(recipe("dist platform=android").contains("\"./libs\""));
    assert!(!recipe("dist platform=ios-arm64").contains("--bin agi"));
}

#[test]
fn another_core_has_its_feature_and_its_name_in_every_target() {
    let windows = recipe("core=zmachine platform=win out=there");
    assert!(windows.contains("--features zmachine") && !recipe("").contains("zmachine"), "{windows}");
    assert_copies(&windows, "/release/agi_libretro.dll", "\"there/zmachine_libretro.dll\"");
    assert_copies(&windows, "info/zmachine_libretro.info", "\"there/\"");
    assert_eq!(recipe("core=zmachine platform=android").matches("--features zmachine").count(), 4);
    for target in ["run", "install", "uninstall"] {
        assert!(
            recipe(&format!("{target} core=zmachine")).lines().last().unwrap().contains("zmachine_libretro.")
        );
    }
    assert!(recipe("dist core=zmachine").contains("--bin zmachine --features zmachine"));
    assert!(String::from_utf8_lossy(&ask("core=glulx").stderr).contains("not one of: agi zmachine sci"));
}

#[test]
fn the_buildbot_names_only_known_platforms() {
    let jobs = include_str!("../.gitlab-ci.yml");
    let platforms: Vec<_> = jobs.lines().filter_map(|line| line.trim().strip_prefix("platform: ")).collect();
    assert!(!platforms.is_empty());
    for platform in platforms {
        assert!(recipe(&format!("platform={platform}")).contains("cargo rustc"));
    }
}
