//! What a full save RAM says: which saves hold its room.

use std::cmp::Reverse;

use super::sheet::{KeyNames, LEFT, WIDTH, draw_sheet, ink, top_of};
use crate::agi::game::Game;
use crate::few;
use crate::screen::cells::Screen;
use crate::screen::colour::{BLACK, RED};
use crate::store::kept::{Holder, Keeper, holders};

const KIB: usize = 1024;
/// The smallest holders beyond these are counted together.
const MOST_NAMED: usize = 8;
const OPENING: [&str; 2] = ["The game was not saved, because", "the save RAM is full. It holds:"];

/// Saves that are counted together.
struct Share {
    /// In the game's code page.
    whose: Vec<u8>,
    saves: usize,
    bytes: usize,
}

pub struct RoomReport(Vec<Share>);

fn whose(holder: &Holder, game: &Game, keeper: &Keeper) -> Vec<u8> {
    if holder.game == game.hash {
        b"this game".into()
    } else if keeper.catalogue().iter().any(|kept| kept.name.game == holder.game) {
        b"its other releases".into()
    } else if !holder.title.is_empty() {
        game.charset.bytes(&holder.title).collect()
    } else if !holder.id.is_empty() {
        holder.id.clone()
    } else {
        format!("game {:08x}", holder.game).into()
    }
}

pub fn room_report(game: &Game, keeper: &Keeper) -> RoomReport {
    let mut shares: Vec<Share> = Vec::new();
    for holder in holders(keeper.ram()).iter().filter(|holder| holder.saves > 0) {
        let share = Share { whose: whose(holder, game, keeper), saves: holder.saves, bytes: holder.bytes };
        match shares.iter_mut().find(|other| other.whose == share.whose) {
            Some(other) => other.add(&share),
            None => shares.push(share),
        }
    }
    few::sort_by_key(&mut shares, |share| Reverse(share.bytes));
    if shares.len() > MOST_NAMED + 1 {
        let whose = format!("{} more games", shares.len() - MOST_NAMED).into();
        let mut rest = Share { whose, saves: 0, bytes: 0 };
        for share in shares.drain(MOST_NAMED..) {
            rest.add(&share);
        }
        shares.push(rest);
    }
    RoomReport(shares)
}

impl Share {
    fn add(&mut self, other: &Self) {
        self.saves += other.saves;
        self.bytes += other.bytes;
    }

    fn noun(&self) -> &'static str {
        if self.saves == 1 { "save" } else { "saves" }
    }
}

impl RoomReport {
    /// For a notice, in the game's code page.
    pub fn sentences(&self) -> Vec<u8> {
        let clause = |share: &Share| {
            [format!(" {} {} of ", share.saves, share.noun()).as_bytes(), &share.whose].concat()
        };
        let clauses: Vec<_> = self.0.iter().map(clause).collect();
        let advice = b". Delete a save in the Restore list, or with `agi saves delete`.";
        [OPENING.join(" ").as_bytes(), &clauses.join(&b','), advice].concat()
    }

    pub fn draw(&self, screen: &mut Screen, keys: &KeyNames) {
        let mut lines: Vec<Vec<u8>> = OPENING.map(Vec::from).into();
        lines.push(Vec::new());
        for share in &self.0 {
            let counts = format!("{:3} {:5} {:3}K  ", share.saves, share.noun(), share.bytes.div_ceil(KIB));
            lines.push([counts.as_bytes(), &share.whose].concat());
        }
        lines.push(Vec::new());
        lines.push(format!("Use {} on a save in the Restore", keys.delete).into());
        lines.push(b"list to delete it. For other games',".into());
        lines.push(b"use the command `agi saves delete`.".into());

        let top = top_of(lines.len());
        draw_sheet(screen, top, lines.len());
        for (place, line) in lines.iter().enumerate() {
            let colour = if place < OPENING.len() { RED } else { BLACK };
            screen.write(top + place, LEFT, &line[..line.len().min(WIDTH)], ink(colour));
        }
    }
}
