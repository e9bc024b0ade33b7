//! The lines that stand for exits. They keep to the gaps between rooms, so none crosses a picture.

use super::canvas::{Canvas, Pen};
use super::chart::{Chart, Link, Port};
use super::layout::GridCell;
use super::view::{Camera, SCALES};
use crate::screen::rect::Rect;

/// In double pixels.
const ARROW_LENGTH: i32 = 4;
const LOOP_SIZE: i32 = 3;

/// In half cells: a port's room, and the gap that it opens on.
#[inline(never)]
fn ends(chart: &Chart, port: Port) -> (GridCell, GridCell) {
    let cell = chart.rooms[port.room].cell;
    let room = GridCell { x: 2 * cell.x, y: 2 * cell.y };
    (room, room.moved(port.side.step()))
}

/// The nearest crossing of two gaps, on the way from one point to another.
fn crossing(gap: GridCell, towards: GridCell) -> GridCell {
    let odd = |at: i32, goal: i32| match at % 2 {
        0 if goal > at => at + 1,
        0 => at - 1,
        _ => at,
    };
    GridCell { x: odd(gap.x, towards.x), y: odd(gap.y, towards.y) }
}

/// Whether a link only crosses the gap between two rooms.
#[inline(never)]
pub fn is_direct(chart: &Chart, link: &Link) -> bool {
    ends(chart, link.from).1 == ends(chart, link.to).1
}

/// In half cells. An exit and the one back take the same route.
fn route(chart: &Chart, link: &Link) -> [GridCell; 7] {
    let (first, last) =
        if link.from.room < link.to.room { (link.from, link.to) } else { (link.to, link.from) };
    let (start, out) = ends(chart, first);
    let (end, into) = ends(chart, last);
    if out == into || has_clear_run(chart, first, last) {
        return [start, out, out, out, out, into, end];
    }
    let turn = crossing(out, into);
    let last_turn = crossing(into, turn);
    [start, out, turn, GridCell { x: last_turn.x, y: turn.y }, last_turn, into, end]
}

/// Whether two ports face each other across empty cells of one row or column.
fn has_clear_run(chart: &Chart, one: Port, other: Port) -> bool {
    let start = chart.rooms[one.room].cell;
    let (across, down) = start.offset_to(chart.rooms[other.room].cell);
    let step = (across.signum(), down.signum());
    let is_between = |cell: GridCell| {
        let (x, y) = start.offset_to(cell);
        (x.signum(), y.signum()) == step && x.abs() + y.abs() < across.abs() + down.abs()
    };
    (across == 0 || down == 0)
        && one.side.step() == step
        && other.side == one.side.opposite()
        && !chart.rooms.iter().any(|room| is_between(room.cell))
}

/// Lines that share a gap lie side by side, where there is room for that. Across and down.
fn lane(chart: &Chart, link: &Link, camera: Camera) -> (i32, i32) {
    const LANES: [i32; 4] = [-1, 1, -2, 2];
    let (across, down) = link.from.side.step();
    let is_aslant = across != 0 && down != 0;
    if camera.zoom == SCALES.len() - 1 || (is_direct(chart, link) && (!link.is_door || is_aslant)) {
        return (0, 0);
    }
    let lane = LANES[(link.from.room + link.to.room) % LANES.len()];
    (lane, lane + 2 * lane.signum())
}

/// Where a line through a tile's middle, moved into a lane, meets its frame.
#[inline(never)]
fn threshold(chart: &Chart, port: Port, camera: Camera, (lane_x, lane_y): (i32, i32)) -> (i32, i32) {
    let (x, y) = camera.middle(chart.rooms[port.room].cell);
    let reach = camera.scale().tile / 2 + 1;
    let along = |step: i32, lane: i32| if step == 0 { lane } else { step * reach - i32::from(step < 0) };
    let (across, down) = port.side.step();
    (x + along(across, lane_x), y + along(down, lane_y))
}

#[inline(never)]
pub fn draw_link(canvas: &mut Canvas, chart: &Chart, link: &Link, camera: Camera, colour: u8) {
    let is_far = camera.zoom == SCALES.len() - 1;
    let pen = Pen { colour, height: if is_far { 1 } else { 2 }, is_dotted: link.is_door };
    if link.from.room == link.to.room {
        let size = if is_far { 1 } else { LOOP_SIZE };
        draw_loop(canvas, threshold(chart, link.from, camera, (0, 0)), link.from.side.step(), size, pen);
        return;
    }
    let (lane_x, lane_y) = lane(chart, link, camera);
    let points = route(chart, link).map(|halves| camera.point(halves)).map(|(x, y)| (x + lane_x, y + lane_y));
    for pair in points.windows(2) {
        canvas.line(pair[0], pair[1], pen);
    }
    if !link.is_two_way && !is_far {
        let tip = threshold(chart, link.to, camera, (lane_x, lane_y));
        draw_arrowhead(canvas, tip, link.to.side.step(), colour);
    }
}

/// Out of a side and back into it.
#[inline(never)]
fn draw_loop(canvas: &mut Canvas, (x, y): (i32, i32), (across, down): (i32, i32), size: i32, pen: Pen) {
    let corner = |out: i32, aside: i32| {
        (
            x + across * out + down * aside * (size + 1) / 2,
            y + down * (out + out / 2) + across * aside * (size + 1),
        )
    };
    let corners = [corner(-1, -1), corner(size, -1), corner(size, 1), corner(-1, 1)];
    for pair in corners.windows(2) {
        canvas.line(pair[0], pair[1], pen);
    }
}

/// It widens from its tip along a step.
#[inline(never)]
fn draw_arrowhead(canvas: &mut Canvas, (x, y): (i32, i32), (across, down): (i32, i32), colour: u8) {
    for back in 0..ARROW_LENGTH {
        let slice = match (across, down) {
            (0, _) => Rect::new(x, y + down * 2 * back - i32::from(down < 0), 1, 2).grown(back, 0),
            (_, 0) => Rect::new(x + across * back, y - 1, 1, 2).grown(0, back + back / 2),
            _ => {
                let length = 2 * (ARROW_LENGTH - back);
                Rect::new(x + across * back, if down < 0 { y + 1 - length } else { y }, 1, length)
            }
        };
        canvas.fill(slice, colour);
    }
}
