//! `sci extract`: a game's resources as loose files, and its pictures, views and texts as files that other
//! programs open.

use std::path::{Path, PathBuf};

use agi_libretro::sci::inspect::Bitmap;
use agi_libretro::sci::{Game, Kind};

use crate::canvas::{RgbaCanvas, TRANSPARENT, opaque};
use crate::content::{self, GAME_HELP};
use crate::failure::CommandResult;
use crate::terminal::{self, say};
use crate::{files, overwrite};

/// Of one game. A damaged view can claim billions.
const MOST_CELS: usize = 100_000;

/// Write a game's resources as files
#[derive(clap::Args)]
#[command(after_help = "\
It writes:
  resources/    each resource unpacked, as the loose file that would replace it in the game's folder
  pictures/     N.png, N-priority.png and N-control.png
  views/        N/LOOP-CEL.png
  texts/        N.txt, a text or a message on each line
  words.txt     the parser's words, by group")]
pub struct ExtractArguments {
    #[arg(help = GAME_HELP)]
    game: PathBuf,
    /// The folder to write to
    #[arg(short, long, value_name = "FOLDER")]
    out: PathBuf,
    /// Write into a folder that is not empty
    #[arg(long)]
    force: bool,
}

/// A PNG cannot be empty, so a cel that is has none.
fn save(bitmap: &Bitmap, path: &Path) -> CommandResult {
    if bitmap.pixels.is_empty() {
        return Ok(());
    }
    let colour = |&number: &u8| {
        if Some(number) == bitmap.clear { TRANSPARENT } else { opaque(bitmap.colours[usize::from(number)]) }
    };
    RgbaCanvas { width: bitmap.width, pixels: bitmap.pixels.iter().map(colour).collect() }.save(path)
}

fn write_picture(game: &Game, number: u16, folder: &Path) -> CommandResult {
    let planes = game.draw_picture(number);
    for (bitmap, ending) in
        [(planes.visual, ""), (planes.priority, "-priority"), (planes.control, "-control")]
    {
        save(&bitmap, &folder.join(format!("{number}{ending}.png")))?;
    }
    Ok(())
}

fn write_view(game: &Game, number: u16, folder: &Path, cels_left: &mut usize) -> CommandResult {
    for (loop_number, count) in (0..).zip(game.cel_counts(number)) {
        for cel in 0..count.min(*cels_left) as u16 {
            *cels_left -= 1;
            let path = folder.join(format!("{number}/{loop_number}-{cel}.png"));
            save(&game.draw_cel(number, loop_number, cel), &path)?;
        }
    }
    Ok(())
}

/// A line break in a text is written as `\n`.
fn write_lines(lines: Vec<String>, path: &Path) -> CommandResult {
    let line = |text: String| terminal::plain(text.replace("\r\n", "\n").replace('\n', "\\n")) + "\n";
    files::write(path, lines.into_iter().map(line).collect::<String>())
}

pub fn run(arguments: &ExtractArguments) -> CommandResult {
    let game = content::open(&arguments.game)?;
    let out = &arguments.out;
    overwrite::prepare_folder(out, arguments.force)?;
    let facts = game.facts();
    let mut cels_left = MOST_CELS;
    for resource in game.all_resources() {
        let Some(bytes) = resource.bytes else { continue };
        let (kind, number) = (resource.kind, resource.number);
        let loose = out.join("resources").join(kind.file_name(facts.version, number));
        files::write(&loose, [&kind.file_header()[..], bytes].concat())?;
        match kind {
            Kind::Picture => write_picture(&game, number, &out.join("pictures"))?,
            Kind::View => write_view(&game, number, &out.join("views"), &mut cels_left)?,
            Kind::Text => write_lines(game.texts(number), &out.join(format!("texts/{number}.txt")))?,
            Kind::Message => {
                write_lines(game.messages(number), &out.join(format!("texts/{number}-messages.txt")))?
            }
            _ => {}
        }
    }
    if facts.words > 0 {
        write_lines(game.word_groups(), &out.join("words.txt"))?;
    }
    let (counts, damaged) = content::census(&game);
    if !damaged.is_empty() {
        terminal::warn(format_args!("left out as damaged: {}", damaged.join(", ")));
    }
    say(format_args!("Wrote {} to {}", content::listed(&counts), out.display()))
}
