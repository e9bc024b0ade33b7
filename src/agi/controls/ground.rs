//! Showing, over the picture, where ego can walk, the water and the ways out.
//!
//! Each has a pattern of its own, in a bright colour and black, so that it shows on any picture and on a
//! display with few colours.

use crate::agi::game::{Game, HEIGHT, WIDTH};
use crate::agi::objects::routes::{Floor, FloorCause, Places, RoutePoint};
use crate::agi::state::{Card, Display, Modal, ObjectFlags, State};
use crate::engine::direction::{DOWN, LEFT, RIGHT, UP};
use crate::engine::way::Way;
use crate::screen::cells::{COLUMNS, Cell, ROWS, Screen};
use crate::screen::colour::{BLACK, LIGHT_CYAN, LIGHT_GREY, WHITE, YELLOW};
use crate::screen::hercules;
use crate::screen::rect::{CELL_HEIGHT, Rect};

type Pattern = fn(i32, i32) -> Option<u8>;

const LEGEND: [(Pattern, &str); 3] = [(rimmed_dots, "Walk"), (waves, "Water"), (stripes, "Exit")];
const LEGEND_COLUMNS: i32 = 28;
const SWATCH_COLUMNS: usize = 3;
/// An arrowhead is so many double pixels long.
const ARROW_LENGTH: i32 = 5;
/// A door's line is drawn so many rows thicker.
const DOOR_HEIGHT: i32 = 3;

fn dots(x: i32, y: i32) -> Option<u8> {
    let is_in_column = (x + y / 6 * 3) % 6 == 0;
    [WHITE, BLACK].get(y as usize % 6).copied().filter(|_| is_in_column)
}

fn rim(x: i32, y: i32) -> Option<u8> {
    Some(if (x + y) % 4 == 0 { BLACK } else { WHITE })
}

/// For the legend.
fn rimmed_dots(x: i32, y: i32) -> Option<u8> {
    let row = y % CELL_HEIGHT as i32;
    if row == 0 || row == CELL_HEIGHT as i32 - 1 { rim(x, y) } else { dots(x, row + 3) }
}

fn waves(x: i32, y: i32) -> Option<u8> {
    let swell = x / 2 % 2;
    [LIGHT_CYAN, BLACK].get((y + swell) as usize % 5).copied()
}

fn stripes(x: i32, y: i32) -> Option<u8> {
    Some(if (x + y / 2) % 3 == 0 { BLACK } else { YELLOW })
}

/// One pixel to change, by its place in the picture.
#[derive(Clone, Copy)]
struct Speck {
    x: u8,
    y: u8,
    colour: u8,
}

/// It follows from the state, and is worked out again only when that changes the floor.
#[derive(Default)]
pub struct Ground {
    cause: FloorCause,
    floor: Option<Box<Floor>>,
    specks: Vec<Speck>,
}

/// Whether a room with ego in it is on the screen, under no more than a message.
pub fn can_show(state: &State) -> bool {
    let is_covered = !matches!(state.dialog.modal, Modal::None | Modal::Message) || state.trace.on;
    state.ego().has(ObjectFlags::SHOWN) && state.scene.visible && !state.display.text_mode && !is_covered
}

#[inline(never)]
fn is_rim(places: &Places, at: RoutePoint) -> bool {
    let is_in_picture = |it: RoutePoint| (0..WIDTH as i32).contains(&it.x) && it.y < HEIGHT as i32;
    [UP, DOWN, LEFT, RIGHT]
        .map(|way| at.moved(way, 1))
        .into_iter()
        .any(|it| is_in_picture(it) && !places.has(it))
}

fn colour_of(floor: &Floor, at: RoutePoint) -> Option<u8> {
    if (0..=DOOR_HEIGHT).any(|rows| floor.doors.has(at.moved(DOWN, rows))) {
        stripes(at.x, at.y)
    } else if floor.walkable.has(at) && is_rim(&floor.walkable, at) {
        rim(at.x, at.y)
    } else if floor.water.has(at) {
        waves(at.x, at.y)
    } else {
        dots(at.x, at.y).filter(|_| floor.walkable.has(at))
    }
}

impl Ground {
    #[inline(never)]
    fn add(&mut self, x: i32, y: i32, colour: u8) {
        if (0..WIDTH as i32).contains(&x) && (0..HEIGHT as i32).contains(&y) {
            self.specks.push(Speck { x: x as u8, y: y as u8, colour });
        }
    }

    /// Its tip is at the edge.
    #[inline(never)]
    fn add_arrow(&mut self, edge: Way, at: RoutePoint) {
        let (across, down) = edge.step();
        let tip_x = [1, at.x, WIDTH as i32 - 2][(across + 1) as usize];
        let tip_y = at.y - down;
        for (margin, colour) in [(1, BLACK), (0, YELLOW)] {
            for back in 0..2 * ARROW_LENGTH {
                let slice = match across {
                    0 => Rect::new(tip_x, tip_y - down * back, 1, 1).grown(back / 2, 0),
                    _ => Rect::new(tip_x - across * (back / 2), tip_y, 1, 1).grown(0, back * 2 / 3),
                };
                let slice = slice.grown(margin, margin);
                for y in slice.y..slice.bottom() {
                    (slice.x..slice.right()).for_each(|x| self.add(x, y, colour));
                }
            }
        }
    }

    fn follow(&mut self, game: &Game, state: &State) {
        let has_changed = self.cause.follow(game, state);
        if !has_changed && self.floor.as_ref().is_some_and(|floor| floor.holds_ego(state)) {
            return;
        }
        let floor = Box::new(Floor::new(game, state));
        self.specks.clear();
        for y in 0..HEIGHT as i32 {
            for x in 0..WIDTH as i32 {
                if let Some(colour) = colour_of(&floor, RoutePoint { x, y }) {
                    self.add(x, y, colour);
                }
            }
        }
        for &(edge, at) in &floor.exits {
            self.add_arrow(edge, at);
        }
        self.floor = Some(floor);
    }

    /// Only where the game's screen shows the bare picture: text, boxes and sprites stay in front.
    pub fn draw(&mut self, game: &Game, state: &State, screen: &mut Screen) {
        self.follow(game, state);
        if state.rules.card == Card::Hercules {
            hercules::smooth(screen);
        }
        let window = Rect::from(state.display.window);
        for &Speck { x, y, colour } in &self.specks {
            let is_bare = state.shows_cell(&state.scene.background.visual, x.into(), y.into());
            if is_bare && !(state.display.window_open && window.contains(x.into(), y.into())) {
                screen.fill(
                    state.rules.card.on_screen(Rect::new(x.into(), y.into(), 1, 1), &state.globals),
                    colour,
                );
            }
        }
        if let Some(row) = legend_row(state) {
            draw_legend(row, screen);
        }
    }
}

/// The lowest that is outside the picture and the input line and has no text, or else the picture's first.
fn legend_row(state: &State) -> Option<usize> {
    let Display { screen, window_open, window, .. } = &state.display;
    let first_of_picture = usize::from(state.globals.picture_row);
    let top_of = |row: usize| state.picture_row_at((row * CELL_HEIGHT) as i32);
    let is_outside = |row: &usize| {
        !(0..HEIGHT as i32).contains(&top_of(*row)) && *row != usize::from(state.globals.input_row)
    };
    let is_free = |&row: &usize| {
        let top = top_of(row);
        let window = Rect::from(*window);
        let is_in_window = *window_open && window.y < top + CELL_HEIGHT as i32 && top < window.bottom();
        row < ROWS
            && !is_in_window
            && (0..COLUMNS).all(|column| screen.glyph(row, column).unwrap_or(0) <= b' ')
    };
    (0..ROWS).rev().filter(is_outside).chain([first_of_picture]).find(is_free)
}

fn draw_legend(row: usize, screen: &mut Screen) {
    screen.fill(Rect::text(row as i32, 0, 1, LEGEND_COLUMNS), BLACK);
    let mut column = 1;
    for (pattern, name) in LEGEND {
        let swatch = Rect::text(row as i32, column as i32, 1, SWATCH_COLUMNS as i32);
        for y in swatch.y..swatch.bottom() {
            for x in swatch.x..swatch.right() {
                screen.pixels[y as usize][x as usize] =
                    pattern(x, y).filter(|_| x + 1 < swatch.right()).unwrap_or(BLACK);
            }
        }
        column += SWATCH_COLUMNS;
        screen.write(row, column, name.as_bytes(), Cell::new(b' ', LIGHT_GREY, BLACK));
        column += name.len() + 2;
    }
}
