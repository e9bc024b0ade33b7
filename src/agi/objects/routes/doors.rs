//! Telling doors from cliffs, by what the logic does at a trigger and by how long its line is.

use super::marks::{MarkPlane, Marks};
use super::point::RoutePoint;
use super::walker::Walker;
use super::zones::{Area, Effect, Zone};
use crate::agi::game::{HEIGHT, WIDTH};
use crate::engine::direction;

/// No doorway's trigger spans more cells than this, across or down.
const WIDEST_DOORWAY: i32 = 40;
const EVERYWHERE: Area = Area { columns: 0..=WIDTH as i32, rows: 0..=HEIGHT as i32 };

/// Adds doors and brinks, and makes a trigger of each area that acts like one.
pub fn mark_doors(plane: &mut MarkPlane, walker: &Walker, zones: &[Zone]) {
    if zones.iter().any(|zone| zone.needs_trigger) {
        mark_long_lines(plane, walker);
    }
    // A door overrules a brink.
    mark_zones(plane, zones, Effect::Seizes);
    mark_zones(plane, zones, Effect::Leaves);
    // Either side of the doorway in which ego stands may be the room.
    if plane.at(RoutePoint::of(walker.ego)).contains(Marks::DOORWAY) {
        plane.change(EVERYWHERE.columns, EVERYWHERE.rows, &|marks| marks - Marks::DOORWAY);
    }
}

#[inline(never)]
fn mark_zones(plane: &mut MarkPlane, zones: &[Zone], effect: Effect) {
    let mut has_marked_everywhere = false;
    for zone in zones.iter().filter(|zone| zone.effect == effect) {
        if zone.area.is_none() && std::mem::replace(&mut has_marked_everywhere, true) {
            continue;
        }
        let Area { columns, rows } = zone.area.clone().unwrap_or(EVERYWHERE);
        let is_large = is_longer_than_doorway(columns.end() - columns.start(), rows.end() - rows.start());
        plane.change(columns, rows, &|marks| marks_in(zone, is_large, marks));
    }
}

fn is_longer_than_doorway(across: i32, down: i32) -> bool {
    across.max(down) > WIDEST_DOORWAY
}

fn marks_in(zone: &Zone, is_large: bool, marks: Marks) -> Marks {
    if zone.needs_trigger && !marks.contains(Marks::TRIGGER) {
        return marks;
    }
    let is_long = marks.contains(Marks::LONG);
    let marks = marks | Marks::TRIGGER;
    match zone.effect {
        Effect::Seizes if is_long && zone.needs_trigger => marks | Marks::BRINK,
        Effect::Seizes if is_large && !zone.needs_trigger && zone.changes_view => marks | Marks::BRINK,
        // A long line with no more said of it is as likely to lead to a death's room.
        Effect::Leaves if !is_long || zone.area.is_some() => {
            (marks | Marks::DOOR | Marks::DOORWAY) - Marks::BRINK
        }
        Effect::Seizes if zone.needs_trigger => marks | Marks::DOORWAY,
        _ => marks,
    }
}

fn mark_long_lines(plane: &mut MarkPlane, walker: &Walker) {
    let mut line = Vec::new();
    for start in (0..WIDTH * HEIGHT).map(RoutePoint::from_cell) {
        if !is_untraced(plane, start) {
            continue;
        }
        let (across, down) = trace_line(plane, start, &mut line);
        if is_longer_than_doorway(across - walker.widest, down) {
            for &at in &line {
                plane.add(at, Marks::LONG);
            }
        }
    }
}

fn is_untraced(plane: &MarkPlane, at: RoutePoint) -> bool {
    plane.at(at) & (Marks::TRIGGER | Marks::TRACED) == Marks::TRIGGER
}

/// Gathers the places on a trigger that touch one another, from its topmost. The result is their span,
/// across and down.
fn trace_line(plane: &mut MarkPlane, start: RoutePoint, line: &mut Vec<RoutePoint>) -> (i32, i32) {
    let mut left = start.x;
    let mut far = start;
    line.clear();
    line.push(start);
    plane.add(start, Marks::TRACED);
    let mut next = 0;
    while let Some(&from) = line.get(next) {
        left = left.min(from.x);
        far = RoutePoint { x: far.x.max(from.x), y: far.y.max(from.y) };
        for way in direction::UP..=direction::LAST {
            let to = from.moved(way, 1);
            if is_untraced(plane, to) {
                plane.add(to, Marks::TRACED);
                line.push(to);
            }
        }
        next += 1;
    }
    (far.x - left, far.y - start.y)
}
