//! `make run` with no display: plays the built-in game to its ending through the built core, or shows
//! how another core starts.

#[path = "mod.rs"]
mod frontend;

use std::error::Error;
use std::path::{Path, PathBuf};

use frontend::parlour::SCORE;
use frontend::{Core, DEBUG};

const MAX_SCORE: usize = 7;
const FIRST_SECOND: usize = 60;
const USAGE: &str = "usage: headless CORE SCREENSHOT.png [--start [CONTENT]]";

fn rgb(pixel: u16) -> [u8; 3] {
    let channel = |shift: u16, most: u16| ((pixel >> shift & most) * 255 / most) as u8;
    [channel(11, 31), channel(5, 63), channel(0, 31)]
}

fn write_screenshot(path: &Path, core: &Core) -> Result<(), Box<dyn Error>> {
    let host = core.host();
    let &(width, height, _) = host.shapes.last().ok_or("the core showed nothing")?;
    let file = std::fs::File::create(path)?;
    let mut encoder = png::Encoder::new(file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let bytes: Vec<_> = host.pixels.iter().copied().flat_map(rgb).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&bytes)?;
    writer.finish()?;
    Ok(())
}

fn start(core: &Core, content: Option<&PathBuf>) -> Result<String, Box<dyn Error>> {
    match content {
        Some(path) if !core.load(path) => return Err(core.host().messages.concat().into()),
        Some(_) => {}
        None => core.load_built_in(),
    }
    core.run(FIRST_SECOND);
    Ok("has started".into())
}

fn win(core: &Core) -> Result<String, Box<dyn Error>> {
    core.win_built_in_game()?;
    let score = core.peek(SCORE);
    let most = core.peek(MAX_SCORE);
    Ok(format!("played the built-in game to its ending, with {score} of {most} points"))
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [library, screenshot, rest @ ..] = arguments.as_slice() else { return Err(USAGE.into()) };
    let core = Core::open(library);
    core.connect();
    let outcome = match rest {
        [] => win(&core)?,
        [flag, content @ ..] if flag.as_os_str() == "--start" => start(&core, content.first())?,
        _ => return Err(USAGE.into()),
    };
    for line in core.host().logged(DEBUG) {
        if line.starts_with('>') {
            println!();
        }
        println!("{line}");
    }

    write_screenshot(screenshot, &core)?;
    println!("\n{} {outcome}.", library.display());
    println!("Its last screen is in {}.", screenshot.display());
    Ok(())
}
