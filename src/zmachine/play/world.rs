//! Everything of a story in play that the panels do not hold.

use std::cell::OnceCell;
use std::sync::Arc;

use zerocopy::FromZeros;

use super::desk::{Desk, Dialog};
use super::proceedings::Proceedings;
use super::scout::Scout;
use crate::engine::notice::{NoticeKind, Notices};
use crate::engine::way::{Way, Ways};
use crate::store::kept::{History, Slots};
use crate::store::save_ram;
use crate::zmachine::display::size::{MOST_ROWS, PANE_HEIGHT, Panes};
use crate::zmachine::display::window::Window;
use crate::zmachine::file::StoryFile;
use crate::zmachine::keep::slots;
use crate::zmachine::party::members::{Party, SEATS, Seat};
use crate::zmachine::party::proof::{Sharing, Unshareable};
use crate::zmachine::settings::Rules;
use crate::zmachine::vm::objects::Object;
use crate::zmachine::vm::{Abilities, Random, Vm, Wait};
use crate::zmachine::words::vocabulary::Vocabulary;

/// A room as the map is to note it.
#[derive(Clone)]
pub struct Glimpse {
    pub room: Object,
    pub name: String,
    pub ways: Ways,
}

/// Where a player is after a turn.
pub struct Arrival {
    pub seat: Seat,
    pub glimpse: Glimpse,
    /// `None` if they did not get there from where they last were.
    pub way: Option<Way>,
}

/// What the players are doing, as far as the story need know.
pub struct Attention {
    /// They have a panel or the compass open, or have scrolled back.
    pub is_elsewhere: [bool; SEATS],
    /// They may want to pick words.
    pub picks: [bool; SEATS],
}

/// What follows from the story alone.
pub struct Lore {
    pub vocabulary: Vocabulary,
    /// Found when it is first needed, since that takes many trials.
    sharing: OnceCell<Result<Sharing, Unshareable>>,
}

pub struct World {
    // A save state holds these.
    pub vm: Vm,
    pub state: Proceedings,
    pub party: Box<Party>,
    pub desks: [Desk; SEATS],
    pub windows: [Window; SEATS],
    pub history: History,
    pub slots: Slots,

    // These follow from them, or last only a frame.
    pub lore: Lore,
    /// For trials that end within a frame.
    pub(super) copy: Vm,
    pub(super) scout: Scout,
    pub notices: Notices,
    pub arrivals: Vec<Arrival>,
    pub commands: Vec<(Seat, String)>,
}

/// The rows of its upper window, and the bytes of its lower one. Early stories print less, and their states
/// must be small.
fn new_window(version: u8, seat: Seat) -> Window {
    match (version <= 3, seat == 0) {
        (true, true) => Window::new(12, 13 * 1024),
        (true, false) => Window::new(1, 3 * 1024),
        (false, true) => Window::new(MOST_ROWS, 32 * 1024),
        (false, false) => Window::new(MOST_ROWS, 6 * 1024),
    }
}

fn abilities(rules: &Rules) -> Abilities {
    let size = rules.text_size;
    Abilities { columns: size.columns() as u8, rows: size.rows_in(PANE_HEIGHT) as u8, is_plain: false }
}

impl Lore {
    pub fn sharing(&self, vm: &Vm) -> Result<&Sharing, Unshareable> {
        self.sharing.get_or_init(|| Sharing::find(vm, &self.vocabulary)).as_ref().map_err(|&why| why)
    }
}

impl World {
    pub fn new(file: StoryFile, rules: Rules) -> Self {
        let vm = Vm::new(Arc::new(file), abilities(&rules), 0);
        let vocabulary = Vocabulary::of(&vm);
        let mut world = Self {
            state: Proceedings::new_zeroed(),
            party: Box::new(Party::alone(0)),
            desks: FromZeros::new_zeroed(),
            windows: std::array::from_fn(|seat| new_window(vm.version(), seat)),
            history: History::default(),
            slots: slots::of_story(&vm.file, vec![0; save_ram::SIZE].into()),
            notices: Notices::new(vocabulary.charset),
            lore: Lore { vocabulary, sharing: OnceCell::new() },
            copy: vm.twin(),
            scout: Scout::new(&vm),
            arrivals: Vec::new(),
            commands: Vec::new(),
            vm,
        };
        world.boot(rules);
        world
    }

    /// As if the computer had been switched off and on.
    pub fn boot(&mut self, rules: Rules) {
        self.state = Proceedings { rules, ..Proceedings::new_zeroed() };
        self.state.seated[0] = true;
        *self.party = Party::alone(0);
        self.desks.zero();
        self.windows = std::array::from_fn(|seat| new_window(self.vm.version(), seat));
        self.history.bytes.clear();
        self.vm.memory.dynamic_mut().copy_from_slice(self.vm.file.dynamic_memory());
        self.vm.registers.random = Random::new(rules.seed.get());
        self.vm.registers.abilities = abilities(&rules);
        self.vm.restart();
        self.measure_windows();
        // Here, so that no frame has to.
        self.shares_world();
    }

    /// In the first frame, by which the frontend has filled save RAM.
    pub fn begin(&mut self) {
        self.slots.reread();
        let catalogue = self.slots.catalogue();
        if !self.state.rules.has_seed {
            self.vm.registers.random.stir(catalogue.next_sequence());
        }
        if catalogue.autosaves().next().is_some() || catalogue.newest_save().is_some() {
            self.desks[0].dialog = Dialog::Opening;
        }
    }

    pub fn change_rules(&mut self, rules: Rules) {
        self.state.has_told_of_sharing &= rules.shares_world;
        self.state.rules = rules;
        if self.vm.registers.abilities != abilities(&rules) {
            self.vm.registers.abilities = abilities(&rules);
            self.vm.announce();
        }
    }

    /// Whether each pad is an adventurer of its own.
    pub fn shares_world(&self) -> bool {
        self.state.rules.shares_world && self.lore.sharing(&self.vm).is_ok()
    }

    /// In the order of their sides of the screen.
    pub fn seated(&self) -> Vec<Seat> {
        (0..SEATS).filter(|&seat| self.state.seated[seat]).collect()
    }

    pub fn panes(&self) -> Panes {
        Panes::of(self.state.seated.iter().filter(|&&is_seated| is_seated).count())
    }

    pub fn measure_windows(&mut self) {
        let size = self.state.rules.text_size;
        let rows = size.rows_in(self.panes().pane_height);
        for window in &mut self.windows {
            window.columns = size.columns();
            window.rows = rows;
        }
    }

    /// What the story wants of a player. One who is parked is always at a prompt.
    pub fn wait_of(&self, seat: Seat) -> Wait {
        match self.vm.registers.position.interrupted.wait {
            _ if !self.party.has(seat) => Wait::Nothing,
            _ if seat != self.party.active() => Wait::Line,
            Wait::Nothing => self.vm.wait(),
            _ if self.has_ended() => self.vm.wait(),
            interrupted => interrupted,
        }
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.vm.wait(), Wait::Quit | Wait::Fault)
    }

    pub fn room_of(&self, seat: Seat) -> Option<Object> {
        if seat == self.party.active() {
            return self.state.bearings.room(&self.vm.memory);
        }
        let sharing = self.party.has(seat).then(|| self.lore.sharing(&self.vm).ok())??;
        self.party.room_of(seat, &self.vm.memory, &sharing.survey)
    }

    /// The other players who are in a room.
    pub fn others_in(&self, room: Option<Object>, seat: Seat) -> Vec<Seat> {
        self.party
            .members()
            .filter(|&other| other != seat && room.is_some() && self.room_of(other) == room)
            .collect()
    }

    /// What the story has said to a player in the room that they are in.
    pub fn said_here(&self, seat: Seat) -> String {
        const MOST: usize = 4096;
        let lower = &self.windows[seat].lower;
        lower.storys_text_from(lower.end().saturating_sub(MOST).max(lower.marks.arrival.into()))
    }

    /// The status line names a room better than its object may.
    pub fn glimpse(&self, seat: Seat) -> Option<Glimpse> {
        let room = self.room_of(seat)?;
        let shown = self.windows[seat].headline().into_iter().next().filter(|_| self.vm.version() > 3);
        let name = shown.unwrap_or_else(|| self.vm.name_of(room));
        Some(Glimpse { room, name, ways: self.lore.vocabulary.directions.named_in(&self.said_here(seat)) })
    }

    pub fn notify(&mut self, kind: NoticeKind, text: &str) {
        let charset = self.lore.vocabulary.charset;
        self.notices.add(
            kind,
            text.chars().map(|it| if it == '\n' { b'\n' } else { charset.encode(it).unwrap_or(b'?') }),
        );
    }

    /// The core's own words, above a player's prompt. They never make a player who has read all press a key.
    pub fn tell(&mut self, seat: Seat, text: &str) {
        let window = &mut self.windows[seat];
        let had_more = window.has_more();
        window.remark_above_prompt(text);
        if !had_more && window.has_more() {
            window.mark_read();
        }
        self.notify(NoticeKind::Message, text);
    }

    pub fn tell_others(&mut self, seat: Seat, text: &str) {
        for other in self.party.members().filter(|&other| other != seat) {
            self.tell(other, text);
        }
    }
}

pub fn name_of(seat: Seat) -> String {
    format!("Player {}", seat + 1)
}
