//! Finding what is damaged or missing in a game.

use std::collections::{BTreeMap, BTreeSet};

use crate::agi::game::bytecode::{Instruction, instructions};
use crate::agi::game::logic::Logic;
use crate::agi::game::opcodes::{Action, Operand, Test};
use crate::agi::game::survey::PALETTES;
use crate::agi::game::view::View;
use crate::agi::game::{Extensions, Flaw, Game, HEIGHT, Kind, WIDTH, is_raw_picture, word_at};
use crate::agi::settings::Settings;
use crate::agi::state::var;

const NO_END: &str = "has no end mark, and may be cut short";

pub fn find(game: &Game) -> Vec<String> {
    let mut problems = unreadable(game);
    let mut needs = Needs::default();
    for (number, logic) in (0..=255).filter_map(|number| Some((number, game.logic(number)?))) {
        problems.extend(bad_bytecode(game, logic).map(|why| format!("logic {number} {why}")));
        needs.read(game, number, logic);
    }
    let format = Settings::default().rules(game).view_format();
    for kind in [Kind::Picture, Kind::View, Kind::Sound] {
        for (number, bytes) in game.resources(kind) {
            let flaw = match kind {
                Kind::Picture
                    if game.extensions.contains(Extensions::PICTURES_256) && is_raw_picture(bytes) =>
                {
                    None
                }
                Kind::Picture => bad_picture(bytes),
                Kind::View => bad_cels(View::new(bytes, format)),
                _ => bad_sound(bytes),
            };
            problems.extend(flaw.map(|why| format!("{} {number} {why}", kind.name())));
        }
    }
    let words = if game.dictionary.is_extended() { "WORDS.TOK.EXTENDED" } else { "WORDS.TOK" };
    match game.dictionary.spoilt() {
        0 if needs.words && game.dictionary.words().is_empty() => {
            problems.push(format!("{words} holds no words, but the logic tests for some"));
        }
        0 => {}
        1 => problems.push(format!("{words} has an entry that is no word")),
        count => problems.push(format!("{words} has {count} entries that are no words")),
    }
    problems.extend(needs.unmet(game));
    problems
}

/// "logic 3", or "logics 3, 5-9".
fn numbered(noun: &str, numbers: impl IntoIterator<Item = u8>) -> String {
    let numbers: Vec<_> = numbers.into_iter().collect();
    let run = |run: &[u8]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    let runs: Vec<_> = numbers.chunk_by(|a, b| a + 1 == *b).map(run).collect();
    format!("{noun}{} {}", if numbers.len() > 1 { "s" } else { "" }, runs.join(", "))
}

/// What the directories list and the volumes do not give, with a line for each volume that is lost.
fn unreadable(game: &Game) -> Vec<String> {
    let mut volumes = BTreeMap::<_, [Vec<u8>; 4]>::new();
    let mut records = Vec::new();
    for damage in &game.damage {
        match &damage.flaw {
            Flaw::NoVolume(name, why) => {
                volumes.entry((name, why)).or_default()[damage.kind as usize].push(damage.number)
            }
            _ => records.push(damage.to_string()),
        }
    }
    let volumes = volumes.into_iter().map(|((name, why), lost)| {
        let lost = Kind::ALL.into_iter().zip(lost).filter(|(_, numbers)| !numbers.is_empty());
        let lost: Vec<_> = lost.map(|(kind, numbers)| numbered(kind.name(), numbers)).collect();
        format!("{name}, which {why}, holds {}", lost.join("; "))
    });
    volumes.chain(records).collect()
}

fn bad_bytecode(game: &Game, logic: &Logic) -> Option<String> {
    let code = logic.code();
    let all: Vec<_> = instructions(code, game.dialect(game.version())).collect();
    if let Some((at, Instruction::Invalid)) = all.last() {
        return Some(format!(
            "has bad bytecode: 0x{:02X} at offset {at} starts no whole instruction",
            code[*at]
        ));
    }
    let starts = |to: usize| to == code.len() || all.binary_search_by_key(&to, |(at, _)| *at).is_ok();
    all.iter().find_map(|&(at, instruction)| match instruction {
        Instruction::Then(to) | Instruction::Goto(to) if !starts(to) => {
            Some(format!("has bad bytecode: the jump at offset {at} leads to no instruction"))
        }
        _ => None,
    })
}

fn bad_picture(bytes: &[u8]) -> Option<String> {
    let mut bytes = bytes.iter();
    while let Some(byte) = bytes.next() {
        match byte {
            0xFF => return None,
            // These three take any byte as their operand.
            0xF0 | 0xF2 | 0xF9 => _ = bytes.next(),
            _ => {}
        }
    }
    Some(NO_END.into())
}

fn bad_cels(view: View) -> Option<String> {
    // Cels may share their rows, so a few bytes can stand for more than is worth reading.
    const MOST_CELS: usize = 2000;
    let places =
        (0..view.loop_count()).flat_map(|number| (0..view.cel_count(number)).map(move |cel| (number, cel)));
    let mut bad = places.take(MOST_CELS).filter_map(|(number, cel)| {
        let why = match view.cel(number, cel) {
            None => "lies outside the resource",
            Some(cel) if usize::from(cel.width) > WIDTH || usize::from(cel.height) > HEIGHT => {
                "is larger than the picture"
            }
            Some(cel) if !cel.is_whole() => "is cut short",
            Some(_) => return None,
        };
        Some(format!("loop {number}, cel {cel} {why}"))
    });
    match (bad.next(), bad.count()) {
        (Some(first), 0) => Some(format!("has a bad cel: {first}")),
        (Some(first), more) => Some(format!("has {} bad cels: {first}", more + 1)),
        _ => (0..view.loop_count())
            .find(|&number| view.cel_count(number) == 0)
            .map(|number| format!("has no cels in loop {number}")),
    }
}

fn bad_sound(bytes: &[u8]) -> Option<String> {
    (0..4).find_map(|voice| {
        let notes = word_at(bytes, 2 * voice).and_then(|start| bytes.get(start..)).unwrap_or_default();
        let mut lengths = notes.chunks(5).filter_map(|note| word_at(note, 0));
        match lengths.find(|length| matches!(length, 0 | 0xFFFF)) {
            Some(0) => Some(format!("has a note of length 0 in voice {voice}, which lasts 18 minutes")),
            // The first voice is the only one that every sound has.
            None if voice == 0 => Some(NO_END.into()),
            _ => None,
        }
    })
}

/// Something that logic names by its number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    /// By its place in [`Kind::ALL`].
    Resource(usize),
    Item,
    Palette,
}

#[derive(Default)]
struct Needs {
    /// With the logics that name each.
    named: BTreeMap<(Need, u8), BTreeSet<u8>>,
    /// By logic, the messages that it names and lacks.
    messages: BTreeMap<u8, BTreeSet<u8>>,
    rooms: BTreeSet<u8>,
    /// The logics that load the picture with the room's number.
    room_painters: BTreeSet<u8>,
    words: bool,
}

/// The kind of resource that an action names, and which of its operands does.
fn resource_operand(action: Action) -> Option<(Kind, usize)> {
    use Action::*;
    Some(match action {
        NewRoom | NewRoomV | LoadLogics | LoadLogicsV | Call | CallV => (Kind::Logic, 0),
        LoadPic | DrawPic | OverlayPic => (Kind::Picture, 0),
        LoadView | LoadViewV | AddToPic | ShowObj | ShowObjV => (Kind::View, 0),
        SetView | SetViewV => (Kind::View, 1),
        LoadSound | Sound => (Kind::Sound, 0),
        _ => return None,
    })
}

impl Needs {
    fn read(&mut self, game: &Game, number: u8, logic: &Logic) {
        // A variable's value is known only straight after it is given a number.
        let mut assigned = None;
        let mut messages = BTreeSet::new();
        for (_, instruction) in instructions(logic.code(), game.dialect(game.version())) {
            let known = assigned.take();
            let (kinds, operands) = match instruction {
                Instruction::Action(Action::AssignN, &[var, value]) => {
                    assigned = Some((var, value));
                    continue;
                }
                Instruction::Action(action, operands) => {
                    self.note_action(game, number, action, operands, known);
                    (action.operands(), operands)
                }
                Instruction::Test(test, operands) => {
                    self.words |= test == Test::Said;
                    (test.operands(), operands)
                }
                _ => continue,
            };
            for (kind, &operand) in kinds.iter().zip(operands) {
                match kind {
                    Operand::Item => self.name(Need::Item, operand, number),
                    Operand::Message => _ = messages.insert(operand),
                    _ => {}
                }
            }
        }
        messages.retain(|&message| logic.message(message).is_none());
        self.messages.extend((!messages.is_empty()).then_some((number, messages)));
    }

    fn name(&mut self, need: Need, number: u8, logic: u8) {
        self.named.entry((need, number)).or_default().insert(logic);
    }

    fn note_action(
        &mut self,
        game: &Game,
        logic: u8,
        action: Action,
        operands: &[u8],
        known: Option<(u8, u8)>,
    ) {
        if action == Action::ShakeScreen && game.extensions.contains(Extensions::PALETTES) {
            self.name(Need::Palette, operands[0], logic);
        }
        let Some((kind, place)) = resource_operand(action) else { return };
        let number = match (action.operands()[place], operands[place], known) {
            (Operand::Var, operand, Some((var, value))) if operand == var => value,
            (Operand::Var, var::ROOM, _) if kind == Kind::Picture => {
                self.room_painters.insert(logic);
                return;
            }
            (Operand::Var, ..) => return,
            (_, operand, _) => operand,
        };
        if matches!(action, Action::NewRoom | Action::NewRoomV) {
            self.rooms.insert(number);
        }
        self.name(Need::Resource(kind as usize), number, logic);
    }

    fn unmet(mut self, game: &Game) -> Vec<String> {
        for room in &self.rooms & &self.room_painters {
            self.name(Need::Resource(Kind::Picture as usize), room, room);
        }
        let named = self.named.into_iter().filter_map(|((need, number), logics)| {
            let what = match need {
                Need::Resource(kind) => {
                    let kind = Kind::ALL[kind];
                    let unlisted = game.resource(kind, number).is_none()
                        && game.why_missing(kind, number).flaw == Flaw::Unlisted;
                    unlisted.then(|| format!("{} {number} is not in the game", kind.name()))
                }
                Need::Item => (usize::from(number) >= game.items.count())
                    .then(|| format!("item {number} is not in OBJECT")),
                Need::Palette => (PALETTES.contains(&number) && game.palette(number.into()).is_none())
                    .then(|| format!("PAL.{number} is missing or too short")),
            };
            Some(format!("{}, but is named by {}", what?, numbered("logic", logics)))
        });
        let messages = self.messages.into_iter();
        named
            .chain(messages.map(|(logic, missing)| {
                format!("logic {logic} lacks {}, which it names", numbered("message", missing))
            }))
            .collect()
    }
}
