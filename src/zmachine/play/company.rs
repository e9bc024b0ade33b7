//! What the core does for players who share a world, of which the story knows nothing: they see each other, and
//! pass things, and none but the host can end the story.

use super::proceedings::Turn;
use super::world::{World, name_of};
use crate::engine::notice::NoticeKind;
use crate::engine::way::Way;
use crate::zmachine::display::transcript::Written;
use crate::zmachine::party::members::{SEATS, Seat};
use crate::zmachine::vm::Wait;
use crate::zmachine::vm::quetzal::Saved;
use crate::zmachine::vm::zscii::NEWLINE;
use crate::zmachine::words::english::{self, words_of};
use crate::zmachine::words::replies;

/// `give THING to player 2`.
struct Gift {
    thing: String,
    receiver: Seat,
}

fn gift_in(command: &str) -> Option<Gift> {
    let words: Vec<_> = words_of(command).collect();
    let (verb, rest) = words.split_first()?;
    let to = rest.iter().rposition(|word| word == "to")?;
    let receiver = rest[to + 1..].concat();
    let number = receiver.strip_prefix("player").or(receiver.strip_prefix('p'))?.parse::<usize>().ok()?;
    let is_gift =
        ["give", "hand", "pass"].contains(&verb.as_str()) && to > 0 && (1..=SEATS).contains(&number);
    is_gift.then(|| Gift { thing: rest[..to].join(" "), receiver: number - 1 })
}

fn is_again(command: &str) -> bool {
    english::AGAIN.contains(&command.trim().to_lowercase().as_str())
}

/// Such as `a, b and c`.
fn listed(names: &[String]) -> String {
    match names {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

impl World {
    /// For a line that the story is not to see. False for any other.
    pub(super) fn obey_own_command(&mut self, seat: Seat, command: &str) -> bool {
        let is_shared = self.party.is_shared();
        let is_undo = command.eq_ignore_ascii_case("undo") && (is_shared || !self.vm.has_own_undo());
        let others = self.others_in(self.room_of(seat), seat);
        let absent = gift_in(command)
            .map(|gift| gift.receiver)
            .filter(|receiver| is_shared && !others.contains(receiver));
        if !is_undo && absent.is_none() {
            return false;
        }
        let prompt = self.windows[seat].lower.prompt();
        let turn = self.state.turn;
        self.echo_line(seat, NEWLINE);
        self.state.turn = turn;
        self.windows[seat].lower.put_back(&prompt);
        match absent {
            Some(receiver) if receiver == seat => self.tell(seat, &format!("You are {}.", name_of(seat))),
            Some(receiver) => self.tell(seat, &format!("{} is not here.", name_of(receiver))),
            None => self.undo(seat, 0),
        }
        true
    }

    /// What the story is given for a line. It would repeat another player's command for `again`, and has
    /// nobody to give a thing to: that is dropped, and the other then takes it.
    pub(super) fn reword(&self, seat: Seat, typed: &str, turn: &mut Turn) -> String {
        if !self.party.is_shared() {
            return typed.into();
        }
        let earlier =
            is_again(typed).then(|| self.windows[seat].lower.commands().into_iter().find(|it| !is_again(it)));
        let command = match earlier {
            Some(earlier) => earlier.unwrap_or_else(|| self.lore.vocabulary.look.into()),
            None => typed.into(),
        };
        match gift_in(&command) {
            Some(gift) if self.others_in(self.room_of(seat), seat).contains(&gift.receiver) => {
                turn.receiver = gift.receiver as u8 + 1;
                format!("drop {}", gift.thing)
            }
            _ => command,
        }
    }

    /// Just before the story is given a command.
    pub(super) fn prepare_company(&mut self, seat: Seat, typed: &str, command: &str) {
        if self.party.is_shared()
            && let Ok(sharing) = self.lore.sharing(&self.vm)
        {
            let is_walking = self.state.turn.way != Way::Door;
            self.party.keep_appointments(is_walking, &mut self.vm.memory, &sharing.survey);
            self.party.prepare_watchers(command, &mut self.vm, &mut self.copy, &sharing.survey);
            let is_seen = !is_walking && !self.state.turn.is_look && !typed.trim().is_empty();
            for other in self.others_in(self.room_of(seat), seat).into_iter().filter(|_| is_seen) {
                self.tell(other, &format!("{}: {}", name_of(seat), typed.trim()));
            }
        }
    }

    /// As a turn ends.
    pub(super) fn follow_company(&mut self, turn: &Turn) {
        if !self.party.is_shared() {
            return;
        }
        if turn.is_command
            && turn.way != Way::Door
            && let Ok(sharing) = self.lore.sharing(&self.vm)
        {
            self.party.make_appointments(&mut self.vm.memory, &sharing.survey);
        }
        let seat = self.party.active();
        let name = name_of(seat);
        let room = self.room_of(seat);
        let has_moved = turn.is_command && room != Some(turn.room.get());
        if has_moved {
            let way = self.lore.vocabulary.directions.command(turn.way);
            let going =
                if way.is_empty() { format!("{name} leaves.") } else { format!("{name} goes {way}.") };
            self.others_in(Some(turn.room.get()), seat)
                .into_iter()
                .for_each(|other| self.tell(other, &going));
            self.others_in(room, seat)
                .into_iter()
                .for_each(|other| self.tell(other, &format!("{name} arrives.")));
        }
        if has_moved || turn.is_look {
            self.others_in(room, seat).into_iter().for_each(|other| self.tell(seat, &self.describe(other)));
        }
        if let Some(receiver) = usize::from(turn.receiver).checked_sub(1).filter(|&receiver| receiver < SEATS)
        {
            self.hand_over_gift(receiver);
        }
    }

    fn describe(&self, seat: Seat) -> String {
        let memory = &self.vm.memory;
        let survey = self.lore.sharing(&self.vm).ok().map(|sharing| &sharing.survey);
        let visible = survey.filter(|survey| survey.light.is_none_or(|light| light.can_see(memory)));
        let things = visible.map(|survey| self.party.things_of(seat, memory, survey)).unwrap_or_default();
        // Inform names an object that has no name of its own after its source, in brackets.
        let names = things
            .into_iter()
            .map(|thing| self.vm.name_of(thing))
            .filter(|name| name.starts_with(char::is_alphanumeric));
        match listed(&names.map(|name| format!("the {name}")).collect::<Vec<_>>()) {
            names if names.is_empty() => format!("{} is here.", name_of(seat)),
            names => format!("{} is here, with {names}.", name_of(seat)),
        }
    }

    /// If the giver has let go of anything.
    fn hand_over_gift(&mut self, receiver: Seat) {
        let Some(point) = self.history.latest_moment() else { return };
        let (Ok(before), Some(player)) = (Saved::decode(&self.vm, point.save), self.state.bearings.player())
        else {
            return;
        };
        self.copy.memory.dynamic_mut().copy_from_slice(before.memory());
        let [before, now] = [&self.copy.memory, &self.vm.memory];
        let has_let_go =
            (1..=now.object_count()).any(|it| before.is_within(it, player) && !now.is_within(it, player));
        if let Some(thing) = point.command.strip_prefix("drop ").filter(|_| has_let_go) {
            self.desks[receiver].enter_before_typing(&format!("take {thing}"));
        }
    }

    /// A guest's death would cost everyone points or end the story, so it never happens. Nor can a guest
    /// restart, and one who quits only leaves. False if the turn stands.
    pub(super) fn take_back_guests_turn(&mut self) -> bool {
        let seat = self.party.active();
        let latest =
            self.history.latest_moment().filter(|point| point.seat == Some(seat)).map(|point| point.start);
        let Some(start) = latest.filter(|_| seat != self.party.host() && self.state.turn.is_command) else {
            return false;
        };
        let wait = self.vm.wait();
        let remark = match wait {
            Wait::Restart => format!("[Only {} can restart the story.]", name_of(self.party.host())),
            Wait::Fault => format!("[{} Your command is taken back.]", self.vm.fault_report()),
            _ => "[The story must go on for the others, so your command is taken back.]".into(),
        };
        let has_banner = self.cut_after_banner(seat);
        self.notify(NoticeKind::Message, self.windows[seat].lower.reply().trim());
        let save = self.history.take_from(start);
        if !self.take_back(&save, &remark) {
            return false;
        }
        if wait == Wait::Quit && !has_banner {
            self.stand_up(seat);
        } else if has_banner {
            self.tell_others(seat, &format!("{} has had a narrow escape.", name_of(seat)));
        }
        true
    }

    /// What follows it tells of a new life, which this player does not get.
    fn cut_after_banner(&mut self, seat: Seat) -> bool {
        let lower = &mut self.windows[seat].lower;
        let reply: Vec<_> = lower.read(lower.marks.reply.into()).collect();
        let mut lines = reply.split_inclusive(|written| written.character == '\n');
        let is_banner =
            |line: &&[Written]| replies::is_banner(&line.iter().map(|it| it.character).collect::<String>());
        let end = lines.find(is_banner).and_then(|line| line.last()).map(|last| last.at);
        end.map(|end| lower.cut(end)).is_some()
    }
}
