//! Putting a player's moves on the map, which all players share.

use super::player::Player;
use crate::engine::way::Way;
use crate::panels::Panels;
use crate::zmachine::play::world::Arrival;

/// Where a room is best drawn that lies at no point of the compass.
fn side_for(way: Way) -> Way {
    match way {
        Way::Up => Way::NorthEast,
        Way::Down => Way::SouthWest,
        Way::In | Way::Door => Way::SouthEast,
        Way::Out => Way::NorthWest,
        compass_point => compass_point,
    }
}

pub fn note(player: &mut Player, panels: &mut Panels, Arrival { glimpse, way, .. }: Arrival) {
    let trail = panels.trail_mut();
    let has_moved = trail.room() != glimpse.room;
    if let Some(way) = way.filter(|&way| has_moved || way != Way::Door) {
        trail.head(way, side_for(way));
        trail.enter(glimpse.room);
    }
    // A way that was barred is noted as one that has been tried.
    if way.is_none() || !has_moved {
        panels.lose_trail(player);
    }
    player.glimpse = Some(glimpse);
    panels.map_room(player);
}
