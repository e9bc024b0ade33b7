//! The interpreter's share of a frame.

use super::flow::Flow;
use super::interpreter::Interpreter;
use super::table::Kernel;
use crate::engine::notice::NoticeKind;
use crate::sci::state::live::Phase;
use crate::sci::vm::fault::Fault;
use crate::sci::vm::{Stop, Vm};

/// In instructions, with drawing charged by area. About a millisecond.
const WORK: i32 = 200_000;
/// Under exact timing, only a script that would never stop needs more.
const EXACT_WORK: i32 = 10_000_000;
const KERNEL_CALL_COST: usize = 8;
/// A script that asks for more in one frame is waiting for the next.
const MOST_EVENT_POLLS: u8 = 1;
const MOST_TIME_POLLS: u8 = 16;

impl Interpreter<'_> {
    /// One tick of the clock, and then the scripts until they must wait.
    pub fn play(&mut self) {
        let course = &mut self.live.course;
        course.ticks.set(course.ticks.get().wrapping_add(1));
        let is_slow = self.game.is_sci0() && self.is_exact();
        self.live.events.read_keyboard(self.ticks(), is_slow);
        self.tick_sound();
        if self.data.palette.tick() {
            self.canvas().show_colours();
        }

        self.work += if self.is_exact() { EXACT_WORK } else { WORK };
        let result = match self.live.course.phase {
            Phase::Unstarted => self.start().and_then(|()| self.run()),
            Phase::Running => self.run(),
            Phase::Quit | Phase::Faulted => Ok(()),
        };
        self.keep_files();
        self.report.has_work_left = self.work > WORK / 2;
        if let Err(fault) = result {
            self.stop_on(fault);
        }
    }

    pub(super) fn stop_on(&mut self, fault: Fault) {
        let (script, offset) = self.vm().place().unwrap_or_default();
        let text = format!("The game has stopped in script {script}, at {offset:#06x}: {fault}.");
        self.notices.add(NoticeKind::Fault, text.bytes());
        self.live.course.phase = Phase::Faulted;
        self.stop_all_sound();
    }

    fn run(&mut self) -> Result<(), Fault> {
        loop {
            let mut vm = Vm { game: self.game, memory: &mut self.data.memory, thread: &mut self.live.thread };
            self.call = match vm.run(&mut self.work)? {
                Stop::Kernel(call) => call,
                Stop::OutOfWork => return Ok(()),
                Stop::Ended => {
                    self.live.course.phase = Phase::Quit;
                    self.notices.add(NoticeKind::Quit, []);
                    self.stop_all_sound();
                    return Ok(());
                }
            };
            let flow = self.serve()?;
            let call = self.call;
            match flow {
                Flow::Done => self.vm().finish(&call),
                Flow::Gives(result) => {
                    self.live.thread.accumulator.set(result);
                    self.vm().finish(&call);
                }
                Flow::Waits => return self.vm().suspend(&call),
                Flow::Sends { receiver, selector, argument } => {
                    let selector = self.game.selectors.number(selector);
                    self.vm().suspend(&call)?;
                    self.vm().send_from_kernel(receiver, selector, argument.as_slice())?;
                }
                Flow::Replaced => {}
            }
        }
    }

    /// A call that has not begun has a step of 0.
    #[inline]
    fn serve(&mut self) -> Result<Flow, Fault> {
        let number = self.call.number;
        let kernel = Kernel::numbered(self.game.version, number).ok_or(Fault::KernelCall(number))?;
        let is_new = self.call.progress.step == 0;
        let is_put_off = match kernel {
            _ if self.work <= 0 => true,
            Kernel::GetEvent => count_poll(&mut self.event_polls, MOST_EVENT_POLLS),
            Kernel::GetTime => count_poll(&mut self.time_polls, MOST_TIME_POLLS),
            // These take long, and start a frame of their own unless this one is still young.
            Kernel::DrawPic | Kernel::SaveGame | Kernel::RestoreGame | Kernel::Parse if is_new => {
                !self.is_exact() && self.work < WORK / 2
            }
            _ => false,
        };
        if is_put_off {
            return Ok(Flow::Waits);
        }
        if is_new {
            self.report.calls.push(number as u8);
        }
        self.charge(KERNEL_CALL_COST);
        self.dispatch(kernel)
    }
}

/// True if there have been too many.
fn count_poll(polls: &mut u8, most: u8) -> bool {
    *polls += 1;
    *polls > most
}
