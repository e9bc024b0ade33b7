//! Drawing the chart. Everything differs in shape or brightness, and not only in hue.

use super::canvas::{Canvas, shows};
use super::chart::{Chart, ChartedRoom};
use super::lines::{draw_link, is_direct};
use super::pictures::Pictures;
use super::view::{AREA, Camera, SCALES};
use crate::engine::story::Story;
use crate::engine::way::Way;
use crate::few;
use crate::flat::ascii;
use crate::screen::cells::{Cell, Screen};
use crate::screen::colour::{BLACK, DARK_GREY, LIGHT_GREY, WHITE, YELLOW};
use crate::screen::rect::{CELL_HEIGHT, CELL_WIDTH, Rect};
use crate::screen::wrap;

/// How many more pictures show in each frame after the map opens.
const PICTURES_IN_A_FRAME: usize = 3;

const NAME_CLEARANCE: i32 = 11;

const QUESTION_MARK: &[&str] = &["###", "# #", "  #", " ##", " # ", "   ", " # "];
const CROSS: &[&str] = &["# #", "# #", " # ", "# #", "# #"];
const DOT: &[&str] = &["#", "#"];
const FIGURE: &[&str] =
    &[" ### ", " ### ", " ### ", "  #  ", "#####", "#####", " ### ", " ### ", " # # ", " # # ", "## ##"];
const SMALL_FIGURE: &[&str] = &["##", "##", "##", "##"];

/// What to draw.
pub struct Scene<'a> {
    pub chart: &'a Chart,
    pub camera: Camera,
    pub chosen: usize,
    pub present: Option<usize>,
    /// Frames since the map opened.
    pub age: u8,
    /// Rooms have names in place of pictures, which the player's figure must not hide.
    pub has_names: bool,
}

impl Scene<'_> {
    pub fn draw(&self, screen: &mut Screen, story: &mut impl Story, pictures: &mut Pictures) {
        let canvas = &mut Canvas(screen);
        canvas.fill(AREA, BLACK);
        self.draw_links(canvas);
        pictures.start_frame(story);
        let rooms = self.rooms_in_view();
        for (rank, &place) in rooms.iter().enumerate() {
            let room = &self.chart.rooms[place];
            let tile = self.camera.tile(room.cell);
            self.draw_frame(canvas, place, tile);
            let is_due = rank < (usize::from(self.age) + 1) * PICTURES_IN_A_FRAME;
            let Some(tiles) = is_due.then(|| pictures.tiles(story, place, &room.look)).flatten() else {
                continue;
            };
            match tiles.get(self.camera.zoom) {
                Some(picture) => {
                    picture.draw_within(canvas.0, tile.x, tile.y, AREA);
                    self.write(canvas, tile, &ascii::<5>(format_args!("{}", room.number)));
                }
                None => self.write(canvas, tile, &story.room_name(room.number, &room.look)),
            }
        }
        for &place in &rooms {
            self.draw_marks(canvas, place);
        }
    }

    fn is_far(&self) -> bool {
        self.camera.zoom == SCALES.len() - 1
    }

    /// Nearest to the chosen one first.
    fn rooms_in_view(&self) -> Vec<usize> {
        let rooms = &self.chart.rooms;
        let is_in_view = |&place: &usize| shows(self.camera.tile(rooms[place].cell).grown(2, 2));
        let mut places: Vec<_> = (0..rooms.len()).filter(is_in_view).collect();
        few::sort_by_key(&mut places, |&place| {
            let (across, down) = rooms[self.chosen].cell.offset_to(rooms[place].cell);
            across.abs() + down.abs()
        });
        places
    }

    /// Long lines are faint, and lie under the rest. The chosen room's are bright, and on top.
    fn draw_links(&self, canvas: &mut Canvas) {
        for layer in [DARK_GREY, LIGHT_GREY, YELLOW] {
            for link in &self.chart.links {
                let colour = match is_direct(self.chart, link) {
                    _ if link.from.room == self.chosen => YELLOW,
                    true => LIGHT_GREY,
                    false => DARK_GREY,
                };
                if colour == layer {
                    draw_link(canvas, self.chart, link, self.camera, colour);
                }
            }
        }
    }

    fn draw_frame(&self, canvas: &mut Canvas, place: usize, tile: Rect) {
        let is_led_to = self.chart.links_from(self.chosen).any(|link| link.to.room == place);
        if place == self.chosen {
            canvas.fill(tile.grown(2, 3), WHITE);
            canvas.fill(tile.grown(1, 1), BLACK);
        } else {
            canvas.fill(tile.grown(1, 1), if is_led_to { YELLOW } else { DARK_GREY });
        }
        canvas.fill(tile, BLACK);
    }

    /// Only the nearest scale has room for text.
    #[inline(never)]
    fn write(&self, canvas: &mut Canvas, tile: Rect, text: &[u8]) {
        let lines = wrap::lines(text, tile.width as usize / CELL_WIDTH).filter(|_| self.camera.zoom == 0);
        for (y, line) in (tile.y..tile.bottom()).step_by(CELL_HEIGHT).zip(lines) {
            canvas.write(tile.x, y, line, Cell::new(b' ', WHITE, BLACK));
        }
    }

    fn draw_marks(&self, canvas: &mut Canvas, place: usize) {
        let room = &self.chart.rooms[place];
        for way in room.untried.iter() {
            canvas.stamp(self.beside(room, way), if self.is_far() { DOT } else { QUESTION_MARK }, WHITE);
        }
        for way in room.fruitless.iter().filter(|_| !self.is_far()) {
            canvas.stamp(self.beside(room, way), CROSS, LIGHT_GREY);
        }
        if self.present == Some(place) {
            let (x, y) = self.camera.middle(room.cell);
            let (figure, drop) = if self.is_far() { (SMALL_FIGURE, 0) } else { (FIGURE, 2) };
            let aside = if self.has_names && self.camera.zoom == 0 { NAME_CLEARANCE } else { 0 };
            canvas.stamp((x + aside, y + drop + aside), figure, WHITE);
        }
    }

    /// Where a way's mark goes: across its side of the tile's frame, and clear of any line there.
    #[inline(never)]
    fn beside(&self, room: &ChartedRoom, way: Way) -> (i32, i32) {
        let side = match way {
            Way::Up => Way::NorthEast,
            Way::Down => Way::SouthWest,
            Way::In | Way::Door => Way::SouthEast,
            Way::Out => Way::NorthWest,
            compass_point => compass_point,
        };
        let (x, y) = self.camera.middle(room.cell);
        let (across, down) = side.step();
        let half = self.camera.scale().tile / 2;
        let (gap_x, gap_y) = if self.is_far() { (1, 2) } else { (2, 3) };
        let aside = if room.joined.has(side) { half * 3 / 4 } else { 0 };
        let along =
            |step: i32, gap: i32| if step == 0 { -aside } else { step * (half + gap) - i32::from(step < 0) };
        (x + along(across, gap_x), y + along(down, gap_y))
    }
}
