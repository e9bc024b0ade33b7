//! Running instructions.

use zerocopy::FromZeros;

use super::fault::Fault;
use super::heap::{Address, STACK};
use super::memory::Memory;
use super::registers::{Cpu, TEMPORARIES};
use super::running::Vm;
use super::thread::{KernelCall, Progress};
use crate::sci::game::classes::ScriptId;
use crate::sci::game::instruction::*;

/// What a call or a send costs, in instructions.
const CALL_COST: i32 = 4;

/// Why the machine has stopped.
pub enum Stop {
    Kernel(KernelCall),
    OutOfWork,
    /// The first method has returned.
    Ended,
}

/// An instruction that leaves the activation, or needs more than the heap.
enum Transfer {
    Local { offset: u16, size: u16 },
    Export { script: u16, export: u16, size: u16 },
    Kernel { number: u16, size: u16 },
    Send { receiver: Address, size: u16 },
    Super { class: u16, size: u16 },
    Class(u16),
    Return,
    Pause,
}

fn signed(operation: impl Fn(i16, i16) -> bool) -> impl Fn(u16, u16) -> bool {
    move |left, right| operation(left as i16, right as i16)
}

fn quotient(left: u16, right: u16) -> u16 {
    if right == 0 { 0 } else { (left as i16).wrapping_div(right as i16) as u16 }
}

/// It is never negative.
fn remainder(left: u16, right: u16) -> u16 {
    (left as i16).checked_rem_euclid(right as i16).unwrap_or(0) as u16
}

impl Vm<'_> {
    /// Runs until the kernel is needed, or `work` is no longer positive. An instruction costs 1.
    #[inline]
    pub fn run(&mut self, work: &mut i32) -> Result<Stop, Fault> {
        loop {
            let Some(running) = self.thread.calls.last() else { return Ok(Stop::Ended) };
            if running.is_kernel {
                let call = KernelCall {
                    number: running.unit.get(),
                    arguments: running.parameters.get(),
                    progress: running.progress,
                };
                self.thread.calls.pop();
                return Ok(Stop::Kernel(call));
            }
            let script = running.unit.get();
            let base = running.base.get();
            let object = running.object.get();
            let transfer = self.run_activation(work)?;
            *work -= CALL_COST;
            match transfer {
                Transfer::Pause => return Ok(Stop::OutOfWork),
                Transfer::Kernel { number, size } => {
                    let arguments = self.count_arguments(size);
                    return Ok(Stop::Kernel(KernelCall {
                        number,
                        arguments,
                        progress: Progress::new_zeroed(),
                    }));
                }
                Transfer::Local { offset, size } => {
                    let parameters = self.prepare_call(size);
                    self.enter_at(script, base, offset, object, parameters)?;
                }
                Transfer::Export { script, export, size } => {
                    let (script, offset) = self.export(script, export)?;
                    let parameters = self.prepare_call(size);
                    self.enter(script, offset, object, parameters)?;
                }
                Transfer::Send { receiver: 0, size } => self.drop_messages(size),
                Transfer::Send { receiver, size } => {
                    let definition = self.memory.definition_of(self.game, receiver);
                    self.send(receiver, definition.ok_or(Fault::NotAnObject(receiver))?, size)?;
                }
                Transfer::Super { class, size } => {
                    self.send(object, self.game.program.class(class).ok_or(Fault::Class(class))?, size)?
                }
                Transfer::Class(class) => {
                    let definition = self.game.program.class(class).ok_or(Fault::Class(class))?;
                    self.thread.accumulator.set(self.memory.object_of(self.game, definition)?);
                }
                Transfer::Return => {
                    self.thread.calls.pop();
                    self.go_on()?;
                }
            }
        }
    }

    fn export(&self, number: u16, export: u16) -> Result<(ScriptId, u16), Fault> {
        let id = self.game.program.script_numbered(number).ok_or(Fault::Script(number))?;
        let offset = self.game.program.scripts[usize::from(id)].exports.get(usize::from(export));
        Ok((id, *offset.ok_or(Fault::Export(number, export))?))
    }

    /// Adds what `&rest` has pushed to the count below `size` bytes of arguments, and gives that count's address.
    #[inline(always)]
    fn count_arguments(&mut self, size: u16) -> Address {
        let rest = std::mem::take(&mut self.thread.rest).get();
        let count = self.thread.top.get().wrapping_sub(rest.wrapping_mul(2)).wrapping_sub(size + 2);
        self.memory.heap.set_word(count, self.memory.heap.word(count).wrapping_add(rest));
        count
    }

    fn prepare_call(&mut self, size: u16) -> Address {
        let parameters = self.count_arguments(size);
        if let Some(caller) = self.thread.calls.last_mut() {
            caller.top_after.set(parameters);
        }
        parameters
    }

    #[inline(always)]
    fn run_activation(&mut self, work: &mut i32) -> Result<Transfer, Fault> {
        let thread = &mut *self.thread;
        let heap = &mut self.memory.heap;
        let running = thread.calls.last_mut().ok_or(Fault::EndOfCode)?;
        let script = self.game.program.script(running.unit.get()).ok_or(Fault::EndOfCode)?;
        let base = running.base.get();
        let locals = base.wrapping_add(script.locals.start as u16);
        let mut cpu = Cpu {
            code: &script.code,
            counter: running.counter.get(),
            accumulator: thread.accumulator.get(),
            top: thread.top.get(),
            object: running.object.get(),
            scopes: [Memory::globals(self.game), locals, running.temporaries.get(), running.parameters.get()],
            is_short: false,
        };
        let is_sci0 = self.game.is_sci0();
        let address_in_script = |cpu: &mut Cpu| {
            let offset = if is_sci0 { cpu.signed().wrapping_add(cpu.counter) } else { cpu.unsigned() };
            base.wrapping_add(offset)
        };
        macro_rules! compare {
            ($holds:expr) => {{
                thread.previous.set(cpu.accumulator);
                cpu.combine(heap, |left, right| $holds(left, right).into())
            }};
        }
        macro_rules! push {
            ($value:expr) => {{
                let value = $value;
                cpu.push(heap, value)
            }};
        }

        let mut left = *work;
        let transfer = loop {
            if left <= 0 {
                break Ok(Transfer::Pause);
            }
            left -= 1;
            let Some(&opcode) = cpu.code.get(usize::from(cpu.counter)) else { break Err(Fault::EndOfCode) };
            cpu.counter = cpu.counter.wrapping_add(1);
            cpu.is_short = opcode & 1 != 0;
            match opcode >> 1 {
                BNOT => cpu.accumulator = !cpu.accumulator,
                ADD => cpu.combine(heap, u16::wrapping_add),
                SUB => cpu.combine(heap, u16::wrapping_sub),
                MUL => cpu.combine(heap, u16::wrapping_mul),
                DIV => cpu.combine(heap, quotient),
                MOD => cpu.combine(heap, remainder),
                SHR => cpu.combine(heap, |value, count| value.unbounded_shr(count.into())),
                SHL => cpu.combine(heap, |value, count| value.unbounded_shl(count.into())),
                XOR => cpu.combine(heap, |left, right| left ^ right),
                AND => cpu.combine(heap, |left, right| left & right),
                OR => cpu.combine(heap, |left, right| left | right),
                NEG => cpu.accumulator = cpu.accumulator.wrapping_neg(),
                NOT => cpu.accumulator = (cpu.accumulator == 0).into(),
                EQ => compare!(|left, right| left == right),
                NE => compare!(|left, right| left != right),
                GT => compare!(signed(|left, right| left > right)),
                GE => compare!(signed(|left, right| left >= right)),
                LT => compare!(signed(|left, right| left < right)),
                LE => compare!(signed(|left, right| left <= right)),
                UGT => compare!(|left, right| left > right),
                UGE => compare!(|left, right| left >= right),
                ULT => compare!(|left, right| left < right),
                ULE => compare!(|left, right| left <= right),
                BT => cpu.branch(cpu.accumulator != 0),
                BNT => cpu.branch(cpu.accumulator == 0),
                JMP => cpu.branch(true),
                LDI => cpu.accumulator = cpu.signed(),
                PUSH => push!(cpu.accumulator),
                PUSHI => push!(cpu.signed()),
                PUSH0 => push!(0),
                PUSH1 => push!(1),
                PUSH2 => push!(2),
                PUSH_SELF => push!(cpu.object),
                PPREV => push!(thread.previous.get()),
                TOSS => cpu.top = cpu.top.wrapping_sub(2),
                DUP => push!(heap.word(cpu.top.wrapping_sub(2))),
                LINK => {
                    cpu.scopes[TEMPORARIES] = cpu.top;
                    running.temporaries.set(cpu.top);
                    cpu.top = cpu.top.saturating_add(cpu.unsigned().saturating_mul(2));
                    if cpu.top >= STACK.end {
                        break Err(Fault::StackFull);
                    }
                }
                REST => {
                    let count = cpu.push_rest(heap);
                    left -= i32::from(count);
                    thread.rest.set(count);
                }
                LEA => {
                    let how = cpu.unsigned() as u8 >> 1;
                    cpu.accumulator = cpu.variable(how);
                }
                SELF_ID => cpu.accumulator = cpu.object,
                P_TO_A => cpu.accumulator = heap.word(cpu.property()),
                A_TO_P => heap.set_word(cpu.property(), cpu.accumulator),
                P_TO_S => push!(heap.word(cpu.property())),
                S_TO_P => {
                    let value = cpu.pop(heap);
                    heap.set_word(cpu.property(), value);
                }
                IP_TO_A => cpu.accumulator = cpu.step_property(heap, 1),
                DP_TO_A => cpu.accumulator = cpu.step_property(heap, -1),
                IP_TO_S => push!(cpu.step_property(heap, 1)),
                DP_TO_S => push!(cpu.step_property(heap, -1)),
                LOFSA => cpu.accumulator = address_in_script(&mut cpu),
                LOFSS => push!(address_in_script(&mut cpu)),
                CALL => {
                    let distance = cpu.signed();
                    let size = cpu.next_byte().into();
                    break Ok(Transfer::Local { offset: cpu.counter.wrapping_add(distance), size });
                }
                CALLK => break Ok(Transfer::Kernel { number: cpu.unsigned(), size: cpu.next_byte().into() }),
                CALLB => {
                    break Ok(Transfer::Export {
                        script: 0,
                        export: cpu.unsigned(),
                        size: cpu.next_byte().into(),
                    });
                }
                CALLE => {
                    let script = cpu.unsigned();
                    break Ok(Transfer::Export {
                        script,
                        export: cpu.unsigned(),
                        size: cpu.next_byte().into(),
                    });
                }
                RET => break Ok(Transfer::Return),
                SEND => break Ok(Transfer::Send { receiver: cpu.accumulator, size: cpu.next_byte().into() }),
                SELF => break Ok(Transfer::Send { receiver: cpu.object, size: cpu.next_byte().into() }),
                SUPER => break Ok(Transfer::Super { class: cpu.unsigned(), size: cpu.next_byte().into() }),
                CLASS => break Ok(Transfer::Class(cpu.unsigned())),
                how @ FIRST_OF_VARIABLES.. => cpu.work_on_variable(heap, how),
                _ => break Err(Fault::Opcode(opcode)),
            }
        };
        *work = left;
        running.counter.set(cpu.counter);
        thread.accumulator.set(cpu.accumulator);
        thread.top.set(cpu.top);
        transfer
    }
}
