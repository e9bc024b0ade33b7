//! Barring the commands that a game's author left in to test it.

use super::deeds::Deeds;
use super::outline::{Mention, Outline};
use crate::flat::Bits;

/// The interpreter's own flags come first, and switch on no debugger.
const FIRST_OWN_FLAG: u8 = 17;
/// With so many debugging commands, and as many as of any others, all of them are the author's.
const LEAST_IN_DEBUGGER: usize = 3;
/// No command of a real game hands out so many items wherever it is given.
const LEAST_ITEMS_OF_CHEAT: usize = 5;

/// Some commands, and how many of them are plainly for debugging.
#[derive(Clone, Copy, Default)]
struct Share {
    all: usize,
    debugging: usize,
}

impl Share {
    fn of(outline: &Outline) -> Self {
        let debugging = outline.phrases.iter().filter(|phrase| phrase.is_barred).count();
        Self { all: outline.phrases.len(), debugging }
    }

    fn add(&mut self, other: Self) {
        self.all += other.all;
        self.debugging += other.debugging;
    }

    fn is_debugger(self) -> bool {
        self.debugging >= LEAST_IN_DEBUGGER && 2 * self.debugging >= self.all
    }
}

/// It must come before anything else bars a phrase.
pub fn bar(outlines: &mut [Outline]) {
    outlines.iter_mut().for_each(bar_by_deeds);
    let shares: Vec<_> = outlines.iter().map(Share::of).collect();
    let switches = switches(outlines, &shares);
    for (logic, outline) in outlines.iter_mut().enumerate() {
        outline.is_debugger = logic != 0 && shares[logic].is_debugger();
        let mut starts_debugger = vec![false; outline.blocks.len()];
        for &(block, mention) in &outline.mentions {
            starts_debugger[usize::from(block)] |= match mention {
                Mention::Raises(flag) => switches.get(flag),
                Mention::Calls(callee) => shares[usize::from(callee)].is_debugger(),
                _ => false,
            };
        }
        outline.spread_outwards(&mut starts_debugger);
        let needed = needed_flags(outline);
        for phrase in &mut outline.phrases {
            let block = usize::from(phrase.block);
            let is_among_others = outline.is_debugger || needed[block].is_some_and(|flag| switches.get(flag));
            let is_play = outline.blocks[block].deeds.contains(Deeds::MINDS_ITEMS);
            phrase.is_barred |= !is_play && (is_among_others || starts_debugger[block]);
            phrase.is_authors = phrase.is_barred;
        }
    }
}

fn bar_by_deeds(outline: &mut Outline) {
    let mut items = vec![0; outline.blocks.len()];
    for &(block, mention) in &outline.mentions {
        items[usize::from(block)] += usize::from(matches!(mention, Mention::Gets(_)));
    }
    for phrase in &mut outline.phrases {
        let block = usize::from(phrase.block);
        let deeds = outline.blocks[block].deeds;
        // A room may well ask for a floor or a telephone number.
        let cheats = deeds.contains(Deeds::ASKS_NUMBER | Deeds::REACHES_ANYWHERE)
            || deeds == Deeds::ASKS_NUMBER | Deeds::PRINTS
            || deeds.contains(Deeds::GETS_ANY_ITEM | Deeds::LOOPS)
            || (items[block] >= LEAST_ITEMS_OF_CHEAT && !deeds.contains(Deeds::MINDS_ITEMS));
        phrase.is_barred = deeds.contains(Deeds::INSPECTS) || (cheats && outline.is_everywhere);
    }
}

/// For each block, the nearest flag of the game's own that must be set for it to run.
fn needed_flags(outline: &Outline) -> Vec<Option<u8>> {
    let mut needed = vec![None; outline.blocks.len()];
    for &(block, mention) in &outline.mentions {
        let block = usize::from(block);
        match mention {
            Mention::Begins => needed[block] = needed[usize::from(outline.blocks[block].parent)],
            Mention::Needs(flag) if flag >= FIRST_OWN_FLAG => needed[block] = Some(flag),
            _ => {}
        }
    }
    needed
}

/// The flags that switch a debugger on.
fn switches(outlines: &[Outline], shares: &[Share]) -> Bits<32> {
    let mut guarded = [Share::default(); 256];
    for outline in outlines {
        let needed = needed_flags(outline);
        let mut add = |block: u16, share| {
            if let Some(flag) = needed[usize::from(block)] {
                guarded[usize::from(flag)].add(share);
            }
        };
        for phrase in &outline.phrases {
            add(phrase.block, Share { all: 1, debugging: phrase.is_barred.into() });
        }
        for &(block, mention) in &outline.mentions {
            if let Mention::Calls(callee) = mention {
                add(block, shares[usize::from(callee)]);
            }
        }
    }
    let mut switches = Bits::default();
    for (flag, share) in guarded.into_iter().enumerate() {
        switches.put(flag, share.is_debugger());
    }
    switches
}
