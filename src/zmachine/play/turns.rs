//! One frame of the story: running the machine, and giving it what it waits for.

use zerocopy::{FromZeros, IntoBytes};

use super::desk::Dialog;
use super::editor::Key;
use super::proceedings::{Bleep, Turn};
use super::world::{Attention, World};
use crate::engine::notice::NoticeKind;
use crate::engine::way::Way;
use crate::flat::U16;
use crate::zmachine::display::pen::TYPED;
use crate::zmachine::display::window::Window;
use crate::zmachine::party::members::{SEATS, Seat};
use crate::zmachine::vm::console::{Console, ScreenCommand};
use crate::zmachine::vm::zscii::NEWLINE;
use crate::zmachine::vm::{Saving, TIMED_OUT, Wait};
use crate::zmachine::words::english;

/// Instructions in a frame. Inform 7's longest turns take a dozen frames of this.
const BUDGET: i32 = 400_000;
/// What a request that the core answers by itself counts for.
const WORK_OF_REQUEST: i32 = 25_000;
const FRAMES_IN_TENTH: u16 = 6;
const BLEEP_FRAMES: u8 = 8;

struct Output<'a> {
    window: &'a mut Window,
    bleep: &'a mut Bleep,
    transcript: String,
    /// With other players, nobody waits for one to read.
    may_pause: bool,
}

impl Console for Output<'_> {
    fn print(&mut self, character: char) {
        self.window.print(character);
    }

    fn command(&mut self, command: ScreenCommand) {
        match command {
            ScreenCommand::Bleep { is_high } => *self.bleep = Bleep { frames_left: BLEEP_FRAMES, is_high },
            _ => self.window.command(command),
        }
    }

    fn cursor(&self) -> [u16; 2] {
        self.window.cursor()
    }

    fn transcribe(&mut self, character: char) {
        self.transcript.push(character);
    }

    fn is_full(&self) -> bool {
        self.may_pause && self.window.lower.is_half_unread()
    }
}

impl World {
    /// The story takes at most one line or key in a frame.
    pub fn advance(&mut self, attention: &Attention) {
        let mut budget = BUDGET;
        self.seat_players();
        self.measure_windows();
        for seat in self.seated() {
            self.take_keys(seat);
        }
        let was_waiting = self.vm.wait().is_for_player() && self.state.turn.is_concluded;
        if was_waiting && !self.give_input() && !self.run_timer(attention) {
            self.use_idle_frame(attention);
        }
        while budget > 0 && self.step(&mut budget) {}
    }

    /// False once nothing more can be done in this frame.
    fn step(&mut self, budget: &mut i32) -> bool {
        let wait = self.vm.wait();
        if wait != Wait::Nothing {
            *budget -= WORK_OF_REQUEST;
        }
        match wait {
            Wait::Nothing => return self.run(budget),
            Wait::Line | Wait::Key | Wait::Quit | Wait::Fault => {
                self.conclude();
                return false;
            }
            Wait::Save | Wait::Restore => return self.ask_for_slot(),
            Wait::SaveTable | Wait::RestoreTable => self.vm.finish_saving(Saving::Failed),
            Wait::SaveUndo => self.keep_storys_point(),
            Wait::RestoreUndo => self.go_back_to_storys_point(),
            Wait::Restart if self.take_back_guests_turn() => {}
            Wait::Restart => self.restart(),
            Wait::Returned => self.end_timer(),
        }
        true
    }

    fn run(&mut self, budget: &mut i32) -> bool {
        let window = &mut self.windows[self.party.active()];
        let may_pause = !self.party.is_shared();
        if may_pause && window.lower.is_half_unread() {
            if window.has_more() {
                return false;
            }
            *budget -= WORK_OF_REQUEST;
            window.mark_read();
        }
        let mut output =
            Output { window, bleep: &mut self.state.bleep, transcript: String::new(), may_pause };
        self.vm.run(budget, &mut output);
        let transcript = output.transcript;
        if !transcript.trim().is_empty() {
            self.notify(NoticeKind::Log, transcript.trim());
        }
        // A timed routine that returns leaves the turn as it was.
        self.state.turn.is_concluded &= matches!(self.vm.wait(), Wait::Nothing | Wait::Returned);
        true
    }

    fn ask_for_slot(&mut self) -> bool {
        // Quetzal cannot hold a timed routine's call.
        if self.vm.is_interrupted() {
            self.vm.finish_saving(Saving::Failed);
            return true;
        }
        let desk = &mut self.desks[self.party.active()];
        if matches!(desk.dialog, Dialog::None | Dialog::Opening) {
            desk.dialog = if self.vm.wait() == Wait::Save { Dialog::Save } else { Dialog::Restore };
        }
        false
    }

    /// True if it has gone off.
    fn run_timer(&mut self, attention: &Attention) -> bool {
        let seat = self.party.active();
        let Some(timer) =
            self.vm.timer().filter(|_| !attention.is_elsewhere[seat] && !self.windows[seat].has_more())
        else {
            return false;
        };
        let frames = self.state.timer.get().saturating_add(1);
        let is_due = frames / FRAMES_IN_TENTH >= timer.tenths;
        self.state.timer.set(if is_due { 0 } else { frames });
        if is_due {
            self.windows[seat].mark_read();
            self.vm.fire(timer);
        }
        is_due
    }

    fn end_timer(&mut self) {
        let ends_input = self.vm.end_interrupt() != 0;
        match self.vm.wait() {
            Wait::Line if ends_input => {
                let line = self.echo_line(self.party.active(), TIMED_OUT);
                self.vm.give_line_ended_by(&line, TIMED_OUT);
            }
            Wait::Key if ends_input => self.give_key(TIMED_OUT),
            _ => {}
        }
    }

    /// The active player's, or else the next one's that is ready. False if there is none.
    fn give_input(&mut self) -> bool {
        let active = self.party.active();
        if self.vm.wait() == Wait::Key {
            let desk = &mut self.desks[active];
            let code = match desk.keys.pop_front().map(|code| Key::of_code(code.get())) {
                Some(Key::Character(character)) => self.vm.characters.encode(character),
                Some(Key::Named(code)) => Some(code),
                Some(Key::Editing(_)) | None => None,
            };
            code.into_iter().for_each(|code| self.give_key(code));
            return code.is_some();
        }
        let mut in_turn = (1..=SEATS).map(|later| (active + later) % SEATS);
        let is_ready = |&seat: &Seat| {
            self.desks[seat].entered != 0 && self.party.has(seat) && (seat == active || self.can_switch())
        };
        in_turn.find(is_ready).map(|seat| self.play_line(seat)).is_some()
    }

    /// The prompt's line stays in view with the reply.
    fn begin_reply(&mut self, seat: Seat) {
        let lower = &mut self.windows[seat].lower;
        let prompt = lower.paragraph_start(lower.end()).max(lower.marks.erased.into());
        lower.marks.unread.set(prompt as u16);
        self.state.timer.set(0);
        self.state.turn.is_concluded = false;
        if !std::mem::replace(&mut self.state.has_begun, true) && !self.state.rules.has_seed {
            self.vm.registers.random.stir(self.state.frame.get());
        }
    }

    fn give_key(&mut self, code: u8) {
        let seat = self.party.active();
        self.begin_reply(seat);
        self.windows[seat].begin_reply();
        self.vm.give_key(code);
    }

    /// Moves the typed line into the window, and gives it.
    pub(super) fn echo_line(&mut self, seat: Seat, key: u8) -> String {
        self.begin_reply(seat);
        let desk = &mut self.desks[seat];
        let line = desk.editor.line();
        desk.editor.clear();
        desk.entered = 0;
        let window = &mut self.windows[seat];
        let pen = window.setup.pen;
        window.setup.pen = if window.setup.is_in_upper { pen } else { pen.styled(TYPED) };
        line.chars().for_each(|character| window.print(character));
        window.setup.pen = pen;
        if key == NEWLINE {
            window.print('\n');
        }
        window.begin_reply();
        line
    }

    fn play_line(&mut self, seat: Seat) {
        let key = self.desks[seat].entered;
        let typed = self.desks[seat].editor.line();
        if self.obey_own_command(seat, typed.trim()) {
            return;
        }
        self.switch_to(seat);
        let mut turn =
            Turn { is_command: true, room: self.room_of(seat).unwrap_or(0).into(), ..Turn::new_zeroed() };
        let command = self.reword(seat, &typed, &mut turn);
        self.keep_moment(seat, &command);
        self.echo_line(seat, key);
        self.notify(NoticeKind::Command, &typed);
        if self.vm.is_transcribing() {
            self.notify(NoticeKind::Log, &typed);
        }
        turn.way = self.lore.vocabulary.directions.way_of(&command).unwrap_or(Way::Door);
        turn.is_look = english::LOOK.contains(&command.trim().to_lowercase().as_str());
        self.state.turn = turn;
        self.prepare_company(seat, &typed, &command);
        self.commands.push((seat, typed));
        self.vm.give_line_ended_by(&command, key);
    }

    /// While the story waits, there is time for an autosave, or for finding what the picker can offer.
    fn use_idle_frame(&mut self, attention: &Attention) {
        if self.vm.wait() != Wait::Line || self.autosave_if_due() {
            return;
        }
        let active = self.party.active();
        let is_wanted = |&seat: &Seat| attention.picks[seat] && !self.desks[seat].scouting.is_done;
        if let Some(seat) =
            self.party.members().filter(is_wanted).find(|&seat| seat == active || self.can_switch())
        {
            self.scout_for(seat);
        }
    }

    fn scout_for(&mut self, seat: Seat) {
        let said_here = self.said_here(seat);
        let Self { vm, party, lore, scout, desks, .. } = self;
        let machine = [vm.memory.dynamic(), vm.usable_stack().as_bytes(), vm.registers.as_bytes()];
        let mut hasher = crc32fast::Hasher::new_with_initial(seat as u32);
        machine
            .into_iter()
            .chain([party.as_bytes(), said_here.as_bytes()])
            .for_each(|part| hasher.update(part));
        scout.aim(hasher.finalize(), |start| {
            start.copy_from(vm);
            if seat != party.active()
                && let Ok(sharing) = lore.sharing(vm)
            {
                { **party }.switch_to(seat, start, &sharing.survey);
            }
            lore.vocabulary.latest_things_in(vm, &said_here)
        });
        let scouting = &mut desks[seat].scouting;
        scouting.slices = scouting.slices.saturating_add(1);
        if let Some(report) = scout.report(scouting.slices, &lore.vocabulary) {
            scouting.is_done = true;
            scouting.seen.assign(report.seen.into_iter().map(U16::new));
            scouting.carried.assign(report.carried.into_iter().map(U16::new));
        }
    }
}
