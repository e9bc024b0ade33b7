//! The loop that runs a story, with the instructions that need only its memory and its stack.

use super::code::Code;
use super::cpu::{Caller, Cpu, Halt, Outcome};
use super::fault::Fault;
use super::instruction::jump_target;
use super::memory::ADDRESS_MASK;
use super::objects::{NOTHING, Relative};
use super::translation::{Action, RETURN_FALSE, Translated, VARIABLE_SHIFT};

/// What translating an instruction counts for, if that has to be done each time it runs.
const WORK_OF_TRANSLATING: i32 = 16;

/// Why the loop has stopped.
pub enum Stop {
    Spent,
    Untranslated,
    /// The next instruction names this variable.
    Indirect(u8),
    Rare,
    Halt(Halt),
}

/// Where the story goes on after an instruction.
enum Next {
    Following,
    At(usize),
    /// With no jump of its own.
    Continued(usize),
}

/// Left for a positive count, and right for a negative one.
fn shifted(value: i32, places: u16) -> u16 {
    let places = (places as i16).clamp(-16, 16);
    (if places >= 0 { value << places } else { value >> -places }) as u16
}

impl From<Halt> for Stop {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Self::Halt(fault.into())
    }
}

impl Cpu<'_> {
    /// From `pc` until the budget is spent, the machine halts or a rare instruction is next. `pc` is then that of
    /// the next instruction, or of the one that halted.
    ///
    /// The budget is looked at only where the story jumps, calls or returns. Where that is does not depend on what
    /// has been translated.
    pub fn run(&mut self, code: &mut Code, pc: &mut usize, budget: &mut i32) -> Stop {
        let mut stop = Stop::Untranslated;
        loop {
            let named = match stop {
                Stop::Untranslated => None,
                Stop::Indirect(named) => Some(named),
                Stop::Spent | Stop::Rare | Stop::Halt(_) => return stop,
            };
            let place = if named.is_none() && !self.memory.is_dynamic(*pc) {
                code.place_of(self.memory, *pc)
            } else if *budget > 0 {
                *budget -= WORK_OF_TRANSLATING;
                code.translate_once(self.memory, *pc, named)
            } else {
                return Stop::Spent;
            };
            stop = self.run_translated(code, place, pc, budget);
        }
    }

    /// It works on a copy, whose fields can then stay in registers.
    #[inline(never)]
    fn run_translated(&mut self, code: &Code, place: usize, pc: &mut usize, budget: &mut i32) -> Stop {
        let all = &code.instructions[..];
        let places = &*code.places;
        let mut instructions = all[place..].iter();
        let mut left = *budget;
        let stop = self.with_copy(
            #[inline(always)]
            |cpu| loop {
                let Some(instruction) = instructions.next() else { break Fault::UnknownInstruction.into() };
                let address = match cpu.execute(instruction, &mut left) {
                    Ok(Next::Following) => continue,
                    Ok(Next::At(address)) if left <= 0 => {
                        *pc = address & ADDRESS_MASK;
                        break Stop::Spent;
                    }
                    Ok(Next::At(address) | Next::Continued(address)) => address & ADDRESS_MASK,
                    Err(stop) => {
                        *pc = instruction.address as usize;
                        break stop;
                    }
                };
                let place = places[address] as usize;
                if place == 0 {
                    *pc = address;
                    break Stop::Untranslated;
                }
                instructions = all[place..].iter();
            },
        );
        *budget = left;
        stop
    }

    #[inline(always)]
    fn give(&mut self, instruction: &Translated, result: u16) -> Result<Next, Stop> {
        self.set(instruction.result, result);
        Ok(Next::Following)
    }

    #[inline(always)]
    fn branch(&mut self, instruction: &Translated, outcome: bool) -> Result<Next, Stop> {
        if outcome != instruction.when {
            return Ok(Next::Following);
        }
        match instruction.target.checked_sub(RETURN_FALSE) {
            None => Ok(Next::At(instruction.target as usize)),
            Some(result) => Ok(Next::At(self.leave(result as u16)?)),
        }
    }

    #[inline(always)]
    fn execute(&mut self, it: &Translated, budget: &mut i32) -> Result<Next, Stop> {
        if it.growth != 0 {
            self.set_top(self.grown(it.growth)?);
        }
        // Each action reads its own operands, so that the processor can learn for each what they wait for.
        let operand = |place: usize| self.get(it.operands[place]);
        *budget -= 1;
        match it.action {
            Action::Equal => self.branch(it, operand(0) == operand(1)),
            Action::EqualAny => {
                let sought = operand(0);
                let is_match = |place| place < it.count.into() && sought == operand(place);
                self.branch(it, (1..it.operands.len()).any(is_match))
            }
            Action::Less => self.branch(it, (operand(0) as i16) < operand(1) as i16),
            Action::Greater => self.branch(it, operand(0) as i16 > operand(1) as i16),
            Action::Zero => self.branch(it, operand(0) == 0),
            Action::DecrementCheck => {
                let [value, least] = [operand(0).wrapping_sub(1), operand(1)];
                self.set(it.result, value);
                self.branch(it, (value as i16) < least as i16)
            }
            Action::IncrementCheck => {
                let [value, most] = [operand(0).wrapping_add(1), operand(1)];
                self.set(it.result, value);
                self.branch(it, value as i16 > most as i16)
            }
            Action::Inside => self.branch(it, self.memory.parent(operand(0)) == operand(1)),
            Action::Test => self.branch(it, operand(0) & operand(1) == operand(1)),
            Action::HasAttribute => self.branch(it, self.memory.has_attribute(operand(0), operand(1))),
            Action::HasArgument => self.branch(it, usize::from(operand(0)) <= self.link().arguments),
            Action::Sibling | Action::Child => {
                let relative = if it.action == Action::Child { Relative::Child } else { Relative::Sibling };
                let object = self.memory.relative(operand(0), relative);
                self.set(it.result, object);
                self.branch(it, object != NOTHING)
            }

            Action::Copy => self.give(it, operand(0)),
            Action::Or => self.give(it, operand(0) | operand(1)),
            Action::And => self.give(it, operand(0) & operand(1)),
            Action::Not => self.give(it, !operand(0)),
            Action::Add => self.give(it, operand(0).wrapping_add(operand(1))),
            Action::Subtract => self.give(it, operand(0).wrapping_sub(operand(1))),
            Action::Multiply => self.give(it, operand(0).wrapping_mul(operand(1))),
            Action::Divide | Action::Remainder if operand(1) == 0 => Err(Fault::DivisionByZero.into()),
            Action::Divide => self.give(it, (operand(0) as i16).wrapping_div(operand(1) as i16) as u16),
            Action::Remainder => self.give(it, (operand(0) as i16).wrapping_rem(operand(1) as i16) as u16),
            Action::LogicalShift => self.give(it, shifted(operand(0).into(), operand(1))),
            Action::ArithmeticShift => self.give(it, shifted((operand(0) as i16).into(), operand(1))),
            Action::LoadWord => {
                self.give(it, self.memory.word(operand(0).wrapping_add(operand(1) << 1).into()))
            }
            Action::LoadByte => {
                self.give(it, self.memory.byte(operand(0).wrapping_add(operand(1)).into()).into())
            }
            Action::Parent => self.give(it, self.memory.parent(operand(0))),
            Action::PropertyLength => self.give(it, self.memory.property_length(operand(0).into()) as u16),
            Action::Property => self.give(it, self.memory.property_value(operand(0), operand(1))),
            Action::PropertyAddress => {
                self.give(it, self.memory.property_address(operand(0), operand(1)) as u16)
            }
            Action::NextProperty => self.give(it, self.memory.next_property(operand(0), operand(1))?),

            Action::Nothing => Ok(Next::Following),
            Action::StoreWord => {
                let [address, value] = [operand(0).wrapping_add(operand(1) << 1), operand(2)];
                self.memory.set_word(address.into(), value)?;
                Ok(Next::Following)
            }
            Action::StoreByte => {
                let [address, value] = [operand(0).wrapping_add(operand(1)), operand(2)];
                self.memory.set_byte(address.into(), value as u8)?;
                Ok(Next::Following)
            }
            Action::PutProperty => {
                let [object, property, value] = [operand(0), operand(1), operand(2)];
                self.memory.set_property(object, property, value)?;
                Ok(Next::Following)
            }
            Action::SetAttribute | Action::ClearAttribute => {
                let [object, attribute] = [operand(0), operand(1)];
                self.memory.put_attribute(object, attribute, it.action == Action::SetAttribute);
                Ok(Next::Following)
            }
            Action::Insert => {
                let [object, parent] = [operand(0), operand(1)];
                *budget -= self.memory.insert(object, parent) as i32;
                Ok(Next::Following)
            }
            Action::Remove => {
                let object = operand(0);
                *budget -= self.memory.remove(object) as i32;
                Ok(Next::Following)
            }

            Action::Call | Action::CallAndDrop => {
                let routine = operand(0);
                let arguments = [operand(1), operand(2), operand(3)];
                let outcome = if it.action == Action::Call { Outcome::Stored } else { Outcome::Dropped };
                let caller = Caller {
                    return_pc: it.target as usize,
                    outcome,
                    variable: (it.target >> VARIABLE_SHIFT) as u8,
                };
                Ok(Next::At(self.call(routine, arguments, it.count.saturating_sub(1).into(), caller)?))
            }
            Action::Return => Ok(Next::At(self.leave(operand(0))?)),
            Action::Jump => Ok(Next::At(it.target as usize)),
            Action::ComputedJump => Ok(Next::At(jump_target(it.target as usize, operand(0) as i16))),
            Action::WriteOutsideMemory => Err(Fault::WriteOutsideMemory.into()),
            Action::Continue | Action::Indirect | Action::Rare => {
                *budget += 1;
                match it.action {
                    Action::Indirect => Err(Stop::Indirect(operand(0) as u8)),
                    Action::Rare => Err(Stop::Rare),
                    _ => Ok(Next::Continued(it.address as usize)),
                }
            }
        }
    }
}
