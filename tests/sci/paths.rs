//! Paths round SCI1.1's polygons, and merged polygons.

use agi_libretro::sci::paths::{Access, Point, Polygon, avoid_path, merge};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const KEYBOARD: u16 = 0;
const CLICK: u16 = 1;
const ACCESSES: [Access; 4] = [Access::Total, Access::Nearest, Access::Barred, Access::Contained];
const BOX: &str = "100,50 200,50 200,100 100,100";
/// Further from the picture than any recorded polygon or goal.
const FAR_AWAY: i16 = 1000;

fn point(text: &str) -> Point {
    let (x, y) = text.split_once(',').unwrap();
    Point { x: x.parse().unwrap(), y: y.parse().unwrap() }
}

fn points(text: &str) -> Vec<Point> {
    text.split_whitespace().map(point).collect()
}

fn polygon(access: Access, corners: &str) -> Polygon {
    Polygon { access, corners: points(corners) }
}

fn recorded_polygon(text: &str) -> Polygon {
    let (number, corners) = text.split_once(' ').unwrap();
    polygon(ACCESSES[number.parse::<usize>().unwrap()], corners)
}

/// The path among one polygon, between the two points of `ends`.
fn walk(access: Access, corners: &str, ends: &str, option: u16) -> Vec<Point> {
    let ends = points(ends);
    avoid_path(ends[0], ends[1], &[polygon(access, corners)], option)
}

#[test]
fn every_recorded_path_matches_but_one_that_ends_in_a_stray_value() {
    let Some(text) = crate::corpus::table("paths.tsv.xz") else { return };
    let mut strays = 0;
    for row in text.lines().skip(1) {
        let fields: Vec<_> = row.split('\t').collect();
        let [polygons, start, goal, option, recorded] = fields[..] else { panic!("{row}") };
        let polygons: Vec<_> = polygons.split(';').map(recorded_polygon).collect();
        let path = avoid_path(point(start), point(goal), &polygons, option.parse().unwrap());
        let recorded = points(recorded);
        // With a keyboard goal just outside a contained polygon, the original gives a point unrelated to it.
        if recorded.iter().any(|point| point.x > FAR_AWAY) {
            strays += 1;
        } else {
            assert_eq!(path, recorded, "{row}");
        }
    }
    assert_eq!(strays, 1);
}

#[test]
fn a_click_goes_round_the_shorter_side_however_the_polygon_is_wound() {
    for corners in [BOX, "100,100 200,100 200,50 100,50"] {
        let path = walk(Access::Barred, corners, "50,60 250,60", CLICK);
        assert_eq!(path, points("50,60 100,50 200,50 250,60"));
    }
}

#[test]
fn a_key_leads_to_the_edge_first() {
    let path = walk(Access::Barred, BOX, "50,60 16000,60", KEYBOARD);
    assert_eq!(path, points("50,60 100,60 100,50 200,50 200,60 16000,60"));
}

#[test]
fn a_key_ignores_total_access() {
    assert_eq!(walk(Access::Total, BOX, "50,60 250,60", KEYBOARD), points("50,60 250,60"));
}

#[test]
fn each_access_treats_a_goal_inside_in_its_own_way() {
    let ends = "150,10 110,70";
    assert_eq!(walk(Access::Total, BOX, ends, CLICK), points(ends));
    assert_eq!(walk(Access::Nearest, BOX, ends, CLICK), points("150,10 100,50 100,70 110,70"));
    assert_eq!(walk(Access::Barred, BOX, ends, CLICK), points("150,10 100,50 100,70"));
}

#[test]
fn a_contained_polygon_cannot_be_left() {
    assert_eq!(walk(Access::Contained, BOX, "150,60 210,72", CLICK), points("150,60 200,72"));
    assert_eq!(walk(Access::Contained, BOX, "150,60 210,72", KEYBOARD), points("150,60 200,70"));
}

#[test]
fn a_key_does_not_lead_on_from_the_edge_or_a_pixel_beyond() {
    assert_eq!(walk(Access::Contained, BOX, "200,60 16000,60", KEYBOARD), points("200,60 200,60"));
    assert_eq!(walk(Access::Contained, BOX, "201,60 16000,60", KEYBOARD), points("201,60 201,60"));
}

#[test]
fn a_path_bends_round_the_inner_corner_of_a_room() {
    let room = "10,10 50,10 50,100 200,100 200,150 10,150";
    assert_eq!(walk(Access::Contained, room, "30,20 190,120", CLICK), points("30,20 50,100 190,120"));
}

#[test]
fn a_key_stops_at_the_far_wall_of_a_room_with_two_arms() {
    let room = "10,10 50,10 50,100 90,100 90,10 130,10 130,150 10,150";
    let path = walk(Access::Contained, room, "30,20 16000,20", KEYBOARD);
    assert_eq!(path, points("30,20 50,20 50,100 90,100 90,20 130,20"));
}

#[test]
fn a_line_may_run_along_an_edge_but_not_from_corner_to_corner() {
    assert_eq!(walk(Access::Barred, BOX, "50,50 250,50", CLICK), points("50,50 250,50"));
    assert_eq!(walk(Access::Barred, BOX, "80,40 220,110", CLICK).len(), 3);
}

#[test]
fn no_path_squeezes_between_a_polygon_and_the_border() {
    let wall = "100,0 120,0 120,150 100,150";
    assert_eq!(walk(Access::Barred, wall, "90,5 130,5", CLICK), points("90,5 100,150 120,150 130,5"));
    assert_eq!(walk(Access::Barred, wall, "90,5 108,1", CLICK), points("90,5 100,1"));
}

#[test]
fn a_polygon_contains_its_edges() {
    let square = polygon(Access::Barred, BOX);
    assert!(points("150,70 100,50 200,70 150,100").into_iter().all(|point| square.contains(point)));
    assert!(!points("99,50 201,70 150,101").into_iter().any(|point| square.contains(point)));
}

#[test]
fn an_outline_grows_over_what_it_overlaps_but_not_over_the_floor() {
    let polygons = [
        polygon(Access::Barred, "10,10 20,10 20,20"),
        polygon(Access::Barred, "180,80 250,80 250,150 180,150"),
        polygon(Access::Contained, "0,60 319,60 319,189 0,189"),
        polygon(Access::Total, "110,60 120,60 120,70"),
    ];
    let merged = merge(&points(BOX), &polygons);
    assert_eq!(merged.corners, points("100,50 200,50 200,80 250,80 250,150 180,150 180,100 100,100"));
    assert_eq!(merged.covered, [1, 3]);
}

/// A small grid makes for shared corners and edges in line; the extremes make for overflow.
fn any_point() -> impl Strategy<Value = Point> {
    let extreme = prop::sample::select(vec![i16::MIN, i16::MAX]);
    let coordinate = prop_oneof![4 => 0..6_i16, 2 => 0..320_i16, 1 => any::<i16>(), 1 => extreme];
    (coordinate.clone(), coordinate).prop_map(|(x, y)| Point { x, y })
}

fn any_polygon() -> impl Strategy<Value = Polygon> {
    let parts = (prop::sample::select(&ACCESSES[..]), prop::collection::vec(any_point(), 0..10));
    parts.prop_map(|(access, corners)| Polygon { access, corners })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn any_polygons_give_a_path_and_a_merger(
        start in any_point(),
        goal in any_point(),
        outline in any_polygon(),
        polygons in prop::collection::vec(any_polygon(), 0..6),
        option in 0..3_u16,
    ) {
        prop_assert!(avoid_path(start, goal, &polygons, option).len() >= 2);
        prop_assert!(outline.corners.iter().all(|&corner| outline.contains(corner)));
        let merged = merge(&outline.corners, &polygons);
        prop_assert!(merged.covered.iter().all(|&place| place < polygons.len()));
    }
}
