//! `make run` with no display: plays the built-in game to its ending through the built core.

#[path = "mod.rs"]
mod frontend;

use std::error::Error;
use std::path::PathBuf;

use agi_libretro::Machine;
use frontend::parlour::SCORE;
use frontend::{Core, DEBUG};

const MAX_SCORE: usize = 7;

fn rgb(pixel: u16) -> [u8; 3] {
    [(11, 31), (5, 63), (0, 31)].map(|(shift, most)| ((pixel >> shift & most) * 255 / most) as u8)
}

fn main() -> Result<(), Box<dyn Error>> {
    let [library, screenshot] = &std::env::args_os().skip(1).map(PathBuf::from).collect::<Vec<_>>()[..]
    else {
        return Err("usage: headless CORE SCREENSHOT.png".into());
    };
    let core = Core::open(library);
    core.connect();
    core.win_built_in_game()?;
    for line in core.host().logged(DEBUG) {
        println!("{}{line}", if line.starts_with('>') { "\n" } else { "" });
    }

    let (width, height) = (Machine::WIDTH as u32, Machine::HEIGHT as u32);
    let mut encoder = png::Encoder::new(std::fs::File::create(screenshot)?, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&core.host().pixels.iter().copied().flat_map(rgb).collect::<Vec<_>>())?;
    writer.finish()?;
    let (score, most) = (core.peek(SCORE), core.peek(MAX_SCORE));
    println!(
        "\n{} played the built-in game to its ending, with {score} of {most} points.",
        library.display()
    );
    println!("Its last screen is in {}.", screenshot.display());
    Ok(())
}
