//! `AvoidPath` and `MergePoly`, between the heap and the geometry.

use super::interpreter::Interpreter;
use crate::sci::game::selectors::Selector;
use crate::sci::paths::{self, Access, Point, Polygon};
use crate::sci::vm::fault::Fault;
use crate::sci::vm::heap::Address;

/// Both words of the point that ends a path.
const END: u16 = 0x7777;
/// In a polygon's type, once another has taken it in.
const MERGED: u16 = 0x10;
const MOST_POLYGONS: usize = 64;
const MOST_CORNERS: u16 = 128;
const COST_OF_A_CORNER: usize = 200;

fn point(x: u16, y: u16) -> Point {
    Point { x: x as i16, y: y as i16 }
}

fn points(interpreter: &Interpreter, address: Address, count: u16) -> Vec<Point> {
    let heap = interpreter.heap();
    let all = (0..count.min(MOST_CORNERS))
        .map(|place| point(heap.element(address, 2 * place), heap.element(address, 2 * place + 1)));
    all.take_while(|corner| corner.x as u16 != END).collect()
}

fn polygon(interpreter: &Interpreter, object: Address) -> Polygon {
    let access = match interpreter.get(object, Selector::Type) & !MERGED {
        0 => Access::Total,
        1 => Access::Nearest,
        2 => Access::Barred,
        _ => Access::Contained,
    };
    Polygon {
        access,
        corners: points(
            interpreter,
            interpreter.get(object, Selector::Points),
            interpreter.get(object, Selector::Size),
        ),
    }
}

/// Those of a list that count, and their objects.
fn obstacles(interpreter: &mut Interpreter, list: Address) -> (Vec<Polygon>, Vec<Address>) {
    let counts = |&object: &Address| interpreter.get(object, Selector::Type) & MERGED == 0;
    let objects: Vec<_> = interpreter.heap().values(list).take(MOST_POLYGONS).filter(counts).collect();
    let polygons: Vec<_> = objects.iter().map(|&object| polygon(interpreter, object)).collect();
    interpreter
        .charge(COST_OF_A_CORNER * polygons.iter().map(|polygon| polygon.corners.len()).sum::<usize>());
    (polygons, objects)
}

/// In a block that the script frees.
fn hand_over(interpreter: &mut Interpreter, points: &[Point]) -> Result<Address, Fault> {
    let heap = interpreter.heap_mut();
    let address = heap.allocate(size_of::<[u16; 2]>() * (points.len() + 1)).ok_or(Fault::HeapFull)?;
    heap.set_elements(
        address,
        points.iter().flat_map(|point| [point.x as u16, point.y as u16]).chain([END; 2]),
    );
    Ok(address)
}

/// With three arguments, it says whether a point is in a polygon.
pub fn avoid_path(interpreter: &mut Interpreter) -> Result<u16, Fault> {
    let [x, y, third, goal_y, list] = interpreter.arguments();
    if interpreter.count() == 3 {
        interpreter.charge(MOST_CORNERS.into());
        return Ok(polygon(interpreter, third).contains(point(x, y)).into());
    }
    let (polygons, _) = obstacles(interpreter, list);
    let path =
        paths::avoid_path(point(x, y), point(third, goal_y), &polygons, interpreter.optional(6).unwrap_or(1));
    hand_over(interpreter, &path)
}

pub fn merge(interpreter: &mut Interpreter) -> Result<Address, Fault> {
    let [outline, list] = interpreter.arguments();
    let (polygons, objects) = obstacles(interpreter, list);
    let merged = paths::merge(&points(interpreter, outline, MOST_CORNERS), &polygons);
    for object in merged.covered.into_iter().map(|place| objects[place]) {
        interpreter.set(object, Selector::Type, interpreter.get(object, Selector::Type) | MERGED);
    }
    hand_over(interpreter, &merged.corners)
}
