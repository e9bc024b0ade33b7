//! What the map says of the chosen room, on its page and to a narrator.

use super::chart::Chart;
use super::view::ROWS;
use crate::engine::input::Buttons;
use crate::engine::story::Story;
use crate::engine::way::{Way, Ways};
use crate::few;
use crate::panels::page::{Anchor, Caption, Page, WIDTH};
use crate::screen::colour::{BLACK, DARK_GREY};
use crate::screen::wrap;

const LINES: usize = 3;
const NO_ROOMS: &str = "No room is on the map yet.";

/// By a way's number: in full, and short.
const WAY_NAMES: [[&str; 2]; 13] = [
    ["door", "door"],
    ["north", "N"],
    ["north-east", "NE"],
    ["east", "E"],
    ["south-east", "SE"],
    ["south", "S"],
    ["south-west", "SW"],
    ["west", "W"],
    ["north-west", "NW"],
    ["up", "up"],
    ["down", "down"],
    ["in", "in"],
    ["out", "out"],
];

pub struct Description {
    /// The room's name, and whether the player is there.
    title: Vec<u8>,
    exits: Vec<u8>,
    /// For a room whose exits would not fit in full.
    short_exits: Vec<u8>,
    rooms: usize,
}

fn name_of(way: Way, is_short: bool) -> &'static [u8] {
    WAY_NAMES[way as usize][usize::from(is_short)].as_bytes()
}

/// Adds a sentence that lists some things, if there are any.
#[inline(never)]
fn add_sentence(text: &mut Vec<u8>, start: &str, things: &[Vec<u8>]) {
    if things.is_empty() {
        return;
    }
    if !text.is_empty() {
        text.push(b' ');
    }
    let first_letter = text.len();
    text.extend(start.bytes());
    text.extend(things.join(&b", "[..]));
    text.push(b'.');
    text[first_letter].make_ascii_uppercase();
}

fn exits_of(story: &impl Story, chart: &Chart, place: usize, is_short: bool) -> Vec<u8> {
    let mut links: Vec<_> = chart.links_from(place).collect();
    few::sort_by_key(&mut links, |link| (link.way as u8).wrapping_sub(Way::North as u8));
    let mut taken = Vec::new();
    for link in links {
        let room = &chart.rooms[link.to.room];
        let name = story.room_name(room.number, &room.look);
        let last_word = name.rsplit(|&byte| byte == b' ').next().unwrap_or_default();
        let goal: [&[u8]; 2] = match is_short {
            true => [b" ", last_word],
            false if link.to.room == place => [b" ", b"back here"],
            false => [b" to ", &name],
        };
        let warning = if chart.is_one_way(link) && !is_short { " (one way)" } else { "" };
        taken.push([name_of(link.way, is_short), goal[0], goal[1], warning.as_bytes()].concat());
    }

    let names = |ways: Ways| ways.iter().map(|way| name_of(way, is_short).to_vec()).collect::<Vec<_>>();
    let room = &chart.rooms[place];
    let mut text = Vec::new();
    add_sentence(&mut text, "", &taken);
    add_sentence(&mut text, "Came in from: ", &names(room.entrances));
    add_sentence(&mut text, "Untried: ", &names(room.untried));
    add_sentence(&mut text, "Led to no room: ", &names(room.fruitless));
    if text.is_empty() { b"No exit is known.".into() } else { text }
}

impl Description {
    /// `presence` follows the room's name.
    pub fn of(story: &impl Story, chart: &Chart, place: usize, presence: &str) -> Option<Self> {
        let room = chart.rooms.get(place)?;
        Some(Self {
            title: [&story.room_name(room.number, &room.look), presence.as_bytes()].concat(),
            exits: exits_of(story, chart, place, false),
            short_exits: exits_of(story, chart, place, true),
            rooms: chart.rooms.len(),
        })
    }
}

pub fn spoken(description: Option<&Description>) -> Vec<u8> {
    description.map_or(NO_ROOMS.into(), |it| [&it.title[..], b". ", &it.exits].concat())
}

pub fn page(description: Option<&Description>) -> Page {
    let Some(Description { title, exits, short_exits, rooms }) = description else {
        let items = vec![Caption::new(NO_ROOMS, DARK_GREY)];
        return Page {
            rows: 1,
            items,
            scrolls: true,
            hints: &[(Buttons::B, "Close")],
            ..Page::titled("Map")
        };
    };
    let text = if wrap::lines(exits, WIDTH).count() > LINES { short_exits } else { exits };
    let items = wrap::lines(text, WIDTH).take(LINES).map(|line| Caption::new(line, BLACK)).collect();
    let hints = &[(Buttons::A, "Zoom"), (Buttons::R, "Untried"), (Buttons::B, "Close")];
    let mut page = Page::titled(&title[..title.len().min(WIDTH)]);
    let count = format!("{rooms} seen");
    if let Some(gap) = WIDTH.checked_sub(title.len() + count.len()).filter(|&gap| gap > 0) {
        let mut caption = Caption::new("", DARK_GREY);
        caption.append_at(gap, count.as_bytes());
        page.heading.push(caption);
    }
    Page { anchor: Anchor::Top, picture_rows: ROWS, rows: LINES, items, scrolls: true, hints, ..page }
}
