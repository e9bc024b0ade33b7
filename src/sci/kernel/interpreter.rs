//! The interpreter as it is put together for one frame, and what every kernel call needs of it.

use crate::engine::notice::{NoticeKind, Notices};
use crate::sci::game::Game;
use crate::sci::game::selectors::Selector;
use crate::sci::graphics::area::Area;
use crate::sci::graphics::canvas::Canvas;
use crate::sci::graphics::stash::Stash;
use crate::sci::keep::disk::Disk;
use crate::sci::sound::playlist::Jukebox;
use crate::sci::state::data::Data;
use crate::sci::state::live::Live;
use crate::sci::vm::Vm;
use crate::sci::vm::heap::{Address, Heap, LOWEST_STRING};
use crate::sci::vm::thread::KernelCall;
use crate::store::kept::Slots;

/// The four properties that make a box.
pub type Edges = [Selector; 4];
pub const NOW_SEEN: Edges = [Selector::NsTop, Selector::NsLeft, Selector::NsBottom, Selector::NsRight];
pub const LAST_SEEN: Edges = [Selector::LsTop, Selector::LsLeft, Selector::LsBottom, Selector::LsRight];
pub const BASE: Edges = [Selector::BrTop, Selector::BrLeft, Selector::BrBottom, Selector::BrRight];

/// Something in a frame that the core's own saving must know of.
pub enum Milestone {
    /// The game as it was before a line was parsed.
    Command {
        line: Vec<u8>,
        save: Vec<u8>,
    },
    Restored,
    Restarted,
}

/// What a frame has to tell, besides its notices.
#[derive(Default)]
pub struct Report {
    pub milestones: Vec<Milestone>,
    /// The number of each kernel call that was begun.
    pub calls: Vec<u8>,
    /// Most of the frame's budget is unspent.
    pub has_work_left: bool,
}

pub struct Interpreter<'a> {
    pub game: &'a Game,
    pub data: &'a mut Data,
    pub live: &'a mut Live,
    pub stash: &'a mut [u8],
    pub slots: &'a mut Slots,
    pub notices: &'a mut Notices,
    pub report: &'a mut Report,
    pub scratch: &'a mut Vec<u8>,
    /// The one that is being served.
    pub call: KernelCall,
    /// What is left of the frame's.
    pub work: i32,
    /// How often scripts have asked for an event, and for the time, in this frame.
    pub event_polls: u8,
    pub time_polls: u8,
    /// The written files as they were kept and as they are now, once this frame has used any.
    pub disks: Option<(Disk, Disk)>,
}

pub fn signed(word: u16) -> i32 {
    (word as i16).into()
}

impl<'a> Interpreter<'a> {
    #[inline]
    pub(super) fn vm(&mut self) -> Vm<'_> {
        Vm { game: self.game, memory: &mut self.data.memory, thread: &mut self.live.thread }
    }

    pub(super) fn canvas(&mut self) -> Canvas<'_> {
        Canvas {
            game: self.game,
            planes: &mut self.live.planes,
            screen: &mut self.live.screen,
            scene: &mut self.live.scene,
            stash: Stash { index: &mut self.live.stash, pixels: self.stash },
            ports: &mut self.data.ports,
            palette: &mut self.data.palette,
            scratch: self.scratch,
            work: &mut self.work,
        }
    }

    pub(super) fn jukebox(&mut self) -> Jukebox<'_> {
        Jukebox { game: self.game, list: &mut self.data.playlist, synth: &mut self.live.synth }
    }

    #[inline]
    pub(super) fn heap(&self) -> &Heap {
        &self.data.memory.heap
    }

    #[inline]
    pub(super) fn heap_mut(&mut self) -> &mut Heap {
        &mut self.data.memory.heap
    }

    /// In instructions.
    pub(super) fn charge(&mut self, units: usize) {
        self.work = self.work.saturating_sub_unsigned(units as u32);
    }

    pub(super) fn is_exact(&self) -> bool {
        self.live.course.rules.is_exact()
    }

    pub(super) fn ticks(&self) -> u32 {
        self.live.course.ticks.get()
    }

    #[inline]
    pub(super) fn count(&self) -> u16 {
        self.heap().word(self.call.arguments)
    }

    /// From 0. Scripts pass too few, and the original then takes what the stack holds.
    #[inline]
    pub(super) fn argument(&self, place: u16) -> u16 {
        self.heap().element(self.call.arguments, place.wrapping_add(1))
    }

    #[inline]
    pub(super) fn arguments<const N: usize>(&self) -> [u16; N] {
        std::array::from_fn(|place| self.argument(place as u16))
    }

    pub(super) fn optional(&self, place: u16) -> Option<u16> {
        (place < self.count()).then(|| self.argument(place))
    }

    /// Those from some place on.
    pub(super) fn rest(&self, first: u16) -> Vec<u16> {
        const MOST: u16 = 255;
        (first..self.count().min(MOST)).map(|place| self.argument(place)).collect()
    }

    /// Four that make a box.
    pub(super) fn area_argument(&self, first: u16) -> Area {
        Area::of_words(std::array::from_fn(|place| self.argument(first + place as u16)))
    }

    pub(super) fn string(&self, address: Address) -> Vec<u8> {
        self.heap().string(address).to_vec()
    }

    /// An address, or the number of a text resource and then a place in it.
    pub(super) fn text_from(&self, arguments: &mut dyn Iterator<Item = u16>) -> Vec<u8> {
        match arguments.next().unwrap_or(0) {
            resource @ ..LOWEST_STRING => self.game.text(resource, arguments.next().unwrap_or(0)).to_vec(),
            address => self.string(address),
        }
    }

    #[inline]
    pub(super) fn get(&self, object: Address, selector: Selector) -> u16 {
        self.data.memory.get(self.game, object, selector)
    }

    #[inline]
    pub(super) fn number(&self, object: Address, selector: Selector) -> i32 {
        signed(self.get(object, selector))
    }

    #[inline]
    pub(super) fn set(&mut self, object: Address, selector: Selector, value: u16) {
        self.data.memory.set(self.game, object, selector, value);
    }

    pub(super) fn set_number(&mut self, object: Address, selector: Selector, value: i32) {
        self.set(object, selector, value as u16);
    }

    pub(super) fn area(&self, object: Address, edges: Edges) -> Area {
        Area::of_words(edges.map(|edge| self.get(object, edge)))
    }

    pub(super) fn set_area(&mut self, object: Address, edges: Edges, area: Area) {
        edges.into_iter().zip(area.words()).for_each(|(edge, value)| self.set(object, edge, value));
    }

    pub(super) fn is_object(&self, address: Address) -> bool {
        self.data.memory.is_object(self.game, address)
    }

    pub(super) fn warn(&mut self, text: &str) {
        self.notices.add(NoticeKind::Warning, text.bytes());
    }
}
