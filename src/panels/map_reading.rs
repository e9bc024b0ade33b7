//! The open map: showing it, and moving about in it.

use super::map::atlas::Atlas;
use super::map::chart::Chart;
use super::map::drawing::Scene;
use super::map::view::AREA;
use super::map::words::Description;
use super::set::Panels;
use super::touch::Stroke;
use crate::engine::direction;
use crate::engine::input::{Buttons, PointerButton};
use crate::engine::story::Story;
use crate::memo::Memo;
use crate::screen::cells::Screen;
use crate::screen::rect::Rect;

/// A press that moves this many of the pointer's pixels is a drag, and chooses nothing.
const DRAG_START: i32 = 8;

fn chart_of<'a>(cache: &'a mut Memo<Chart>, story: &impl Story) -> &'a Chart {
    cache.get(&[story.kept_map()], || Chart::of(Atlas::read(story.kept_map())))
}

/// By their numbers.
pub fn rooms_on_map(story: &impl Story) -> impl Iterator<Item = u16> {
    Atlas::read(story.kept_map()).rooms().map(|room| room.header.number.get())
}

impl Panels {
    /// The room in which the player is, or last was.
    #[inline(never)]
    fn present_room(&self, story: &impl Story) -> Option<usize> {
        self.state.trail.last_place(Atlas::read(story.kept_map())).map(usize::from)
    }

    /// A rollback may have shortened the map under the cursor.
    #[inline(never)]
    fn chosen_room(&mut self, story: &impl Story) -> usize {
        let last = chart_of(&mut self.chart, story).rooms.len().saturating_sub(1);
        usize::from(self.state.panel.cursor).min(last)
    }

    fn choose_room(&mut self, place: usize) {
        self.state.panel.go_to(place);
        self.state.map_view.centre();
    }

    pub(super) fn begin_map(&mut self, story: &mut impl Story) {
        self.map_room(story);
        self.choose_room(self.present_room(story).unwrap_or(0));
        self.state.map_view.begin();
        if self.is_for_text() {
            self.state.map_view.prefer_nearest();
        }
    }

    pub(super) fn describe_chosen_room(&mut self, story: &impl Story) -> Option<Description> {
        let chosen = self.chosen_room(story);
        let presence = match self.present_room(story) == Some(chosen) {
            true if self.state.trail.is_settled() => ", you are here",
            true => ", you were here",
            false => "",
        };
        Description::of(story, chart_of(&mut self.chart, story), chosen, presence)
    }

    pub(super) fn draw_map(&mut self, story: &mut impl Story, screen: &mut Screen) {
        let chosen = self.chosen_room(story);
        let present = self.present_room(story);
        let has_names = self.is_for_text();
        let chart = chart_of(&mut self.chart, story);
        let view = &mut self.state.map_view;
        if !chart.rooms.is_empty() {
            let scene = Scene {
                chart,
                camera: view.camera(chart, chosen),
                chosen,
                present,
                age: view.age,
                has_names,
            };
            scene.draw(screen, story, &mut self.room_pictures);
        }
        view.age = view.age.saturating_add(1);
    }

    pub(super) fn press_in_map(&mut self, story: &impl Story, button: Buttons) {
        let chosen = self.chosen_room(story);
        let present = self.present_room(story);
        let chart = chart_of(&mut self.chart, story);
        let count = chart.rooms.len();
        let mut others = (1..count).map(|later| (chosen + later) % count);
        let is_stop =
            |&place: &usize| chart.rooms[place].untried.iter().next().is_some() || present == Some(place);
        let next = match button {
            Buttons::A => return self.state.map_view.next_zoom(chart),
            Buttons::R => others.find(is_stop),
            Buttons::L => others.rfind(is_stop),
            Buttons::R2 => others.next(),
            Buttons::L2 => others.next_back(),
            Buttons::Y => present,
            _ => chart.neighbour(chosen, direction::step(button.direction())),
        };
        if let Some(next) = next {
            self.choose_room(next);
        }
    }

    /// In the pointer's pixels. False for a stroke that is not the chart's.
    pub(super) fn point_in_map(&mut self, story: &impl Story, [x, y]: [i32; 2], stroke: Stroke) -> bool {
        let chosen = self.chosen_room(story);
        let chart = chart_of(&mut self.chart, story);
        let x = x / 2;
        let is_on_chart = !chart.rooms.is_empty() && AREA.union(Rect::new(x, y, 1, 1)) == AREA;
        match stroke {
            Stroke::Held => {
                let touch = &mut self.state.touch;
                let [across, down] = touch.motion_to(x, y);
                touch.has_dragged |= is_on_chart && (2 * across.abs()).max(down.abs()) >= DRAG_START;
                if touch.has_dragged {
                    touch.anchor_at(x, y);
                    self.state.map_view.drag(chart, chosen, [across, down]);
                }
            }
            Stroke::Click(PointerButton::Left) if is_on_chart => {
                if let Some(place) = self.state.map_view.camera(chart, chosen).room_at(chart, x, y) {
                    self.choose_room(place);
                }
            }
            Stroke::Click(_) => return false,
            Stroke::Hover => {}
        }
        true
    }
}
