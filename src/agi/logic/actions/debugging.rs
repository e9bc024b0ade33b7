//! Actions that Sierra's programmers used to look into a game.

use crate::agi::game::Kind;
use crate::agi::logic::interpreter::{Flow, Interpreter};
use crate::agi::objects::cost;
use crate::agi::state::{flag, var};
use crate::engine::notice::NoticeKind;
use crate::flat::ascii;
use crate::screen::cells::COLUMNS;

/// The unit of the variable that counts free memory.
const PAGE_SIZE: usize = 256;
/// The log has no right edge, so its messages are wrapped at a width that they hardly reach.
const LOG_WIDTH: usize = 1000;
const MAX_LOG_LINES: usize = 20;

impl Interpreter<'_> {
    pub(super) fn show_priority_screen(&mut self) -> Flow {
        self.stage().relay_patterns();
        self.ui().show_priority_screen();
        Flow::Changed
    }

    pub(super) fn show_object_status(&mut self, number: u8) -> Flow {
        let object = self.object(number);
        let (x, y) = object.position();
        let (width, height) = object.size();
        let priority = object.priority;
        let step_size = object.step_size;
        self.report(format_args!(
            "Object {number}:\n\
             x: {x}  xsize: {width}\n\
             y: {y}  ysize: {height}\n\
             pri: {priority}\n\
             stepsize: {step_size}"
        ))
    }

    /// There is no heap, so this counts what the original would have had in it.
    pub(super) fn show_memory(&mut self) -> Flow {
        let game = self.game;
        let size_of = |kind, number| game.resource(kind, number).map_or(0, <[u8]>::len);
        let mut used = 0;
        for kind in Kind::ALL {
            for &number in self.loaded(kind).iter() {
                used += size_of(kind, number);
            }
        }
        let heap = used + PAGE_SIZE * usize::from(self.var(var::FREE_PAGES));
        let logic_0_line = if self.state.rules.profile().memory_shows_logic_0 {
            format!("rm.0, etc.: {}\n", size_of(Kind::Logic, 0))
        } else {
            String::new()
        };
        let pairs = self.state.globals.replay_length;
        let capacity = self.state.globals.replay_capacity;
        self.report(format_args!(
            "heapsize: {heap}\nnow: {used}\n{logic_0_line}script: {pairs} of {capacity}"
        ))
    }

    pub(super) fn show_version(&mut self) -> Flow {
        let version = self.state.rules.version.name();
        let core = env!("CARGO_PKG_VERSION");
        self.report(format_args!(
            "Adventure Game Interpreter\n      Version {version}\n\n    agi_libretro {core}"
        ))
    }

    pub(super) fn log(&mut self, message: u8) {
        let message = self.message(message);
        let text = self.ui().wrap(message, LOG_WIDTH, MAX_LOG_LINES);
        let opening = ascii::<COLUMNS>(format_args!("Room {}, input \"", self.var(var::ROOM)));
        let input = self.state.line.previous;
        let heading = opening.iter().chain(input.iter()).chain(b"\": ").copied();
        self.charge(cost::LOG);
        self.notices.add(NoticeKind::Log, heading.chain(text.unwrapped()));
    }

    pub(super) fn start_trace(&mut self) {
        if self.is_set(flag::TRACE_ALLOWED) {
            self.state.trace.on = true;
        }
    }

    /// `trace.info`.
    pub(super) fn configure_trace(&mut self, logic: u8, row: u8, height: u8) {
        let trace = &mut self.state.trace;
        trace.logic = logic;
        trace.row = row;
        trace.height = height;
    }
}
