//! Finding by trial which parts of a story's memory are the player's own.

use std::collections::BTreeSet;

use super::light::{self, Light};
use super::probing::{FirstMove, Prober};
use super::timers::Clock;
use crate::zmachine::bearings::{self, Bearings};
use crate::zmachine::file::header;
use crate::zmachine::vm::memory::Memory;
use crate::zmachine::vm::objects::Object;
use crate::zmachine::vm::{Vm, Wait};

/// Of bytes outside the player's object. Those of Zork's parser are about half of it.
pub const MOST_OWN_BYTES: usize = 896;
pub const MOST_PLACE_GLOBALS: usize = 8;
/// The things in the first room that commands are tried on.
const MOST_THINGS: usize = 4;

/// What tells the parser's prompt from those of questions: where it reads, and who called that.
type Signature = [usize; 3];

pub struct Survey {
    pub bearings: Bearings,
    pub player: Object,
    /// The globals that name the player's room.
    pub place_globals: Vec<u8>,
    /// The addresses of what the parser remembers, and of the player's other globals.
    pub own_bytes: Vec<usize>,
    pub light: Option<Light>,
    pub clock: Option<Clock>,
    /// The attribute of a room that has been described, if rooms can be told from other objects.
    pub visited: Option<u16>,
    prompt: Signature,
}

fn signature(vm: &Vm) -> Signature {
    let caller = vm.links().next().map_or(0, |link| link.return_pc);
    [vm.registers.position.pc.get() as usize, caller, vm.links().count()]
}

/// The addresses at which the memories that some commands leave are not all the same. What time's passing
/// changes is the same in all of them.
fn differences(prober: &mut Prober, commands: &[String]) -> BTreeSet<usize> {
    let mut first: Option<Vec<u8>> = None;
    let mut addresses = BTreeSet::new();
    for command in commands {
        let objects = prober.start.memory.object_count();
        let is_tried = prober.try_command(command).is_some();
        // One that moves a thing is not harmless.
        let is_harmless =
            (1..=objects).all(|it| prober.start.memory.parent(it) == prober.tried.memory.parent(it));
        if is_tried && (is_harmless || first.is_none()) {
            let memory = prober.tried.memory.dynamic();
            let first = first.get_or_insert_with(|| memory.to_vec());
            addresses.extend((0..memory.len()).filter(|&at| memory[at] != first[at]));
        }
    }
    addresses
}

fn parser_memory(prober: &mut Prober) -> BTreeSet<usize> {
    let vocabulary = prober.vocabulary;
    let description = prober.try_command(vocabulary.look).unwrap_or_default();
    let things = vocabulary.things_in(&prober.start, &description).into_iter().rev().take(MOST_THINGS);
    let things: Vec<_> = things.map(|word| vocabulary.text(word)).collect();
    let with_things =
        |pattern: &str| things.iter().map(|thing| pattern.replace('*', thing)).collect::<Vec<_>>();
    let fixed = |commands: &[&str]| commands.iter().map(|&command| command.to_owned()).collect::<Vec<_>>();

    let in_time =
        [fixed(&[vocabulary.look, vocabulary.inventory, "examine me"]), with_things("examine *")].concat();
    let long_line = "qzx ".repeat(24);
    let out_of_time = [
        fixed(&[
            "qzx",
            "",
            &long_line,
            "examine qzx",
            "examine",
            "unlock",
            "put me",
            "verbose",
            "superbrief",
        ]),
        with_things("put *"),
        with_things("unlock * with qzx"),
    ];
    let mut addresses = differences(prober, &in_time);
    addresses.extend(differences(prober, &out_of_time.concat()));
    addresses
}

/// What the player's room has gained between two moments.
fn new_attribute(bearings: Bearings, before: &Memory, after: &Memory) -> Option<u16> {
    let room = bearings.room(after)?;
    (0..after.attribute_count()).find(|&it| after.has_attribute(room, it) && !before.has_attribute(room, it))
}

/// A dark room is not described, so if the second is one, the first has to tell.
fn visited_attribute(prober: &mut Prober, first_move: &FirstMove) -> Option<u16> {
    let bearings = first_move.bearings;
    bearings.holder_of_rooms()?;
    prober.try_command(first_move.command)?;
    new_attribute(bearings, &prober.start.memory, &prober.tried.memory).or_else(|| {
        prober.tried.memory.dynamic_mut().copy_from_slice(prober.start.file.dynamic_memory());
        new_attribute(bearings, &prober.tried.memory, &prober.start.memory)
    })
}

impl Survey {
    pub(super) fn make(prober: &mut Prober, first_move: &FirstMove) -> Option<Self> {
        let bearings = first_move.bearings;
        let player = bearings.player()?;
        let room = bearings.room(&prober.start.memory)?;
        prober.try_command(first_move.command)?;
        let next_room = bearings.room(&prober.tried.memory)?;
        let place_globals =
            bearings::globals_that_went(&prober.start.memory, room, &prober.tried.memory, next_room);
        let place_globals: Vec<_> = place_globals.take(MOST_PLACE_GLOBALS).collect();
        let prompt = signature(&prober.tried);
        let light_globals = light::find_globals(prober)?;
        let mut survey = Self {
            bearings,
            player,
            light: Light::find(prober, first_move.command, &light_globals, room),
            clock: Clock::find(prober),
            visited: visited_attribute(prober, first_move),
            place_globals,
            own_bytes: Vec::new(),
            prompt,
        };
        let parsers = parser_memory(prober);
        survey.choose_own_bytes(&prober.start, parsers, light_globals);
        Some(survey)
    }

    /// Globals come first, and whole, in case there is no room for all.
    fn choose_own_bytes(&mut self, vm: &Vm, parsers: BTreeSet<usize>, light_globals: Vec<u8>) {
        let memory = &vm.memory;
        let global_bytes = memory.global_bytes();
        let objects = memory.object_bytes();
        let timers = self.clock.as_ref().map_or(0..0, Clock::bytes);
        let (in_globals, in_tables): (Vec<_>, Vec<_>) =
            parsers.into_iter().partition(|at| global_bytes.contains(at));

        let mut globals: BTreeSet<_> =
            in_globals.iter().map(|at| ((at - global_bytes.start) / 2) as u8).collect();
        globals.extend(light_globals.into_iter().chain(self.clock.as_ref().map(|clock| clock.moves)));
        globals.retain(|global| !self.place_globals.contains(global));
        let halves =
            globals.into_iter().map(|global| memory.global_address(global)).flat_map(|at| [at, at + 1]);
        // A word whose high half happened not to differ may differ in play.
        let widened: BTreeSet<_> = in_tables.into_iter().flat_map(|at| [at.saturating_sub(1), at]).collect();
        let is_free = |at: &usize| {
            *at >= header::SIZE && ![&global_bytes, &objects, &timers].iter().any(|it| it.contains(at))
        };
        let own = halves.chain(widened.into_iter().filter(is_free));
        self.own_bytes = own.filter(|&at| memory.is_dynamic(at)).take(MOST_OWN_BYTES).collect();
    }

    pub fn is_at_parsers_prompt(&self, vm: &Vm) -> bool {
        vm.wait() == Wait::Line && signature(vm) == self.prompt
    }
}
