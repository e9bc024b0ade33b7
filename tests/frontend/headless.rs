//! `make run` with no display: plays the built-in game to its ending through the built core.

#[path = "mod.rs"]
mod frontend;

use std::error::Error;
use std::path::{Path, PathBuf};

use agi_libretro::Machine;
use frontend::parlour::SCORE;
use frontend::{Core, DEBUG};

const MAX_SCORE: usize = 7;

fn rgb(pixel: u16) -> [u8; 3] {
    let channel = |shift: u16, most: u16| ((pixel >> shift & most) * 255 / most) as u8;
    [channel(11, 31), channel(5, 63), channel(0, 31)]
}

fn write_screenshot(path: &Path, pixels: &[u16]) -> Result<(), Box<dyn Error>> {
    let file = std::fs::File::create(path)?;
    let mut encoder = png::Encoder::new(file, Machine::WIDTH as u32, Machine::HEIGHT as u32);
    encoder.set_color(png::ColorType::Rgb);
    let bytes: Vec<_> = pixels.iter().copied().flat_map(rgb).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&bytes)?;
    writer.finish()?;
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [library, screenshot] = arguments.as_slice() else {
        return Err("usage: headless CORE SCREENSHOT.png".into());
    };
    let core = Core::open(library);
    core.connect();
    core.win_built_in_game()?;
    for line in core.host().logged(DEBUG) {
        if line.starts_with('>') {
            println!();
        }
        println!("{line}");
    }

    write_screenshot(screenshot, &core.host().pixels)?;
    let score = core.peek(SCORE);
    let most = core.peek(MAX_SCORE);
    println!(
        "\n{} played the built-in game to its ending, with {score} of {most} points.",
        library.display()
    );
    println!("Its last screen is in {}.", screenshot.display());
    Ok(())
}
