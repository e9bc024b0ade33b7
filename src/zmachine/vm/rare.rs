//! Running the machine, and the instructions that print, wait or work on whole tables.

use super::common::Stop;
use super::console::{Console, ScreenCommand};
use super::cpu::{self, Caller, Cpu, Outcome};
use super::dictionary::{Dictionary, Splitting};
use super::fault::Fault;
use super::instruction::{Instruction, MOST_OPERANDS, Operand};
use super::opcodes::{Opcode, extended, none, one, two, variable};
use super::registers::{Request, Wait};
use super::state::{Step, Vm};
use super::text;
use super::zscii::NEWLINE;
use crate::zmachine::file::header;

/// What these count for in a budget of instructions.
const WORK_OF_RARE: usize = 16;
const WORK_OF_ERASING: usize = 1024;
const WORK_OF_STATUS: usize = 1024;
const BYTES_IN_WORK: usize = 4;

/// One rare instruction, while it is carried out.
struct Rare<'a> {
    vm: &'a mut Vm,
    console: &'a mut dyn Console,
    /// Of its operands.
    values: [u16; MOST_OPERANDS],
    count: usize,
    work: usize,
}

impl Vm {
    /// Runs until the story waits, the console is full, or the budget is spent. An instruction that does
    /// much may take the budget below zero.
    pub fn run(&mut self, budget: &mut i32, console: &mut dyn Console) {
        while *budget > 0 && self.wait() == Wait::Nothing {
            let stop = self.run_common(budget);
            let address = self.pc();
            let step = match stop {
                Stop::Spent | Stop::Untranslated | Stop::Indirect(_) => Ok(()),
                Stop::Halt(halt) => Err(halt),
                Stop::Rare => self.run_rare(budget, console),
            };
            self.settle(step, address);
            if console.is_full() {
                break;
            }
        }
    }

    fn run_common(&mut self, budget: &mut i32) -> Stop {
        let [limit, mut pc] = [self.stack_limit(), self.pc()];
        let mut cpu = Cpu::new(&mut self.memory, &self.registers.position, limit);
        let stop = cpu.run(&mut self.code, &mut pc, budget);
        cpu.put_back(&mut self.registers.position);
        self.registers.position.pc.set(pc as u32);
        stop
    }

    fn run_rare(&mut self, budget: &mut i32, console: &mut dyn Console) -> Step {
        let Instruction { opcode, operands, count, end } = Instruction::read(&self.memory, self.pc());
        let mut values = [0; MOST_OPERANDS];
        self.with_cpu(|cpu, _| {
            for (value, &operand) in values.iter_mut().zip(&operands[..count]) {
                *value = match operand {
                    Operand::Variable(variable) => cpu.read(variable)?,
                    constant => constant.constant(cpu.memory).unwrap_or(0),
                };
            }
            Ok(end)
        })?;
        let mut rare = Rare { vm: self, console, values, count, work: WORK_OF_RARE };
        let step = rare.carry_out(opcode);
        *budget = budget.saturating_sub_unsigned(rare.work as u32);
        step
    }
}

impl Rare<'_> {
    fn carry_out(&mut self, opcode: Opcode) -> Step {
        let [first, second, ..] = self.values;
        match opcode {
            Opcode::None(number) => self.with_none(number),
            Opcode::One(one::PRINT_ADDR) => self.print(first.into()),
            Opcode::One(one::PRINT_PADDR) => self.print(self.vm.memory.string_address(first)),
            Opcode::One(one::PRINT_OBJ) => {
                self.vm.memory.name_address(first).map_or(Ok(()), |name| self.print(name))
            }
            Opcode::Two(two::SET_COLOUR) => {
                self.command(ScreenCommand::Colours { ink: first, paper: second })
            }
            Opcode::Two(two::THROW) => self.throw(first, second),
            Opcode::Variable(number) => self.with_any(number),
            Opcode::Extended(number) => self.extended(number),
            Opcode::One(_) | Opcode::Two(_) => Err(Fault::UnknownInstruction.into()),
        }
    }

    fn with_none(&mut self, number: u8) -> Step {
        match number {
            none::PRINT => self.print_inline(),
            none::PRINT_RET => {
                self.print_inline()?;
                self.vm.print_code(NEWLINE.into(), self.console)?;
                self.vm.with_cpu(|cpu, _| cpu.leave(1))
            }
            none::NEW_LINE => Ok(self.vm.print_code(NEWLINE.into(), self.console)?),
            none::SAVE if self.vm.version() <= 4 => self.wait_for(Wait::Save),
            none::RESTORE if self.vm.version() <= 4 => self.wait_for(Wait::Restore),
            none::RESTART => self.wait_for(Wait::Restart),
            none::QUIT => self.wait_for(Wait::Quit),
            none::POP_OR_CATCH => {
                let depth = self.vm.links().count() - 1;
                self.work += depth;
                self.vm.store(depth as u16)
            }
            none::SHOW_STATUS => {
                self.show_status();
                Ok(())
            }
            none::VERIFY => {
                self.work += self.vm.file.bytes.len() / BYTES_IN_WORK;
                self.vm.branch(self.vm.file.has_right_checksum())
            }
            _ => Err(Fault::UnknownInstruction.into()),
        }
    }

    fn with_any(&mut self, number: u8) -> Step {
        const WHOLE_LINE: u16 = 1;
        const HIGH_BLEEP: u16 = 1;
        const LOW_BLEEP: u16 = 2;
        let [first, second, third, fourth, ..] = self.values;
        match number {
            variable::READ => {
                self.show_status();
                return self.wait_for(Wait::Line);
            }
            variable::READ_CHAR => return self.wait_for(Wait::Key),
            variable::RANDOM => {
                let drawn = self.vm.registers.random.roll(first as i16);
                return self.vm.store(drawn);
            }
            variable::CALL_VS2 => return self.call(Outcome::Stored),
            variable::CALL_VN2 => return self.call(Outcome::Dropped),
            variable::SCAN_TABLE => return self.scan_table(),
            variable::PRINT_CHAR => self.vm.print_code(first, self.console)?,
            variable::PRINT_NUM => self.vm.print_number(first as i16, self.console)?,
            variable::PRINT_TABLE => {
                let height = if self.count > 2 { third } else { 1 };
                self.work += self.vm.print_table([first, second, height, fourth], self.console)?;
            }
            variable::SPLIT_WINDOW => {
                self.work += WORK_OF_ERASING;
                self.console.command(ScreenCommand::Split { rows: first });
            }
            variable::SET_WINDOW => self.vm.select_window(first == 1, self.console),
            variable::ERASE_WINDOW => {
                self.work += WORK_OF_ERASING;
                self.vm.erase_window(first as i16, self.console);
            }
            variable::ERASE_LINE if first == WHOLE_LINE => self.console.command(ScreenCommand::EraseLine),
            variable::SET_CURSOR => {
                self.console.command(ScreenCommand::MoveCursor { row: first, column: second })
            }
            variable::GET_CURSOR => {
                let [row, column] = self.console.cursor();
                self.vm.memory.set_word(first.into(), row)?;
                self.vm.memory.set_word(usize::from(first) + 2, column)?;
            }
            variable::SET_TEXT_STYLE => self.console.command(ScreenCommand::Style(first as u8)),
            variable::OUTPUT_STREAM => self.vm.switch_stream(first as i16, second)?,
            variable::SOUND_EFFECT if self.count == 0 || matches!(first, HIGH_BLEEP | LOW_BLEEP) => {
                self.console.command(ScreenCommand::Bleep { is_high: first != LOW_BLEEP });
            }
            variable::TOKENISE => self.tokenise()?,
            variable::ENCODE_TEXT => self.encode_text()?,
            variable::COPY_TABLE => self.copy_table()?,
            // Text is always wrapped, commands come from the player, and no sampled sound is announced.
            variable::BUFFER_MODE
            | variable::INPUT_STREAM
            | variable::SOUND_EFFECT
            | variable::ERASE_LINE => {}
            _ => return Err(Fault::UnknownInstruction.into()),
        }
        Ok(())
    }

    fn extended(&mut self, number: u8) -> Step {
        let [first, second, ..] = self.values;
        let is_of_table = self.count > 0;
        match number {
            extended::SAVE => self.wait_for(if is_of_table { Wait::SaveTable } else { Wait::Save }),
            extended::RESTORE => self.wait_for(if is_of_table { Wait::RestoreTable } else { Wait::Restore }),
            extended::SAVE_UNDO => self.wait_for(Wait::SaveUndo),
            extended::RESTORE_UNDO => self.wait_for(Wait::RestoreUndo),
            extended::SET_FONT => {
                let before = self.vm.set_font(first);
                self.vm.store(before)
            }
            extended::PRINT_UNICODE => Ok(self.vm.print_unicode(first, self.console)?),
            extended::CHECK_UNICODE => self.vm.store(self.vm.check_unicode(first)),
            extended::SET_TRUE_COLOUR => {
                self.command(ScreenCommand::TrueColours { ink: first as i16, paper: second as i16 })
            }
            extended::FIRST_UNKNOWN.. => Ok(()),
            _ => Err(Fault::UnknownInstruction.into()),
        }
    }

    fn command(&mut self, command: ScreenCommand) -> Step {
        self.console.command(command);
        Ok(())
    }

    fn show_status(&mut self) {
        self.work += WORK_OF_STATUS;
        self.vm.show_status(self.console);
    }

    fn wait_for(&mut self, wait: Wait) -> Step {
        let [first, second, third, fourth, ..] = self.values;
        self.vm.registers.position.request = Request::new(wait, [first, second, third, fourth]);
        Ok(())
    }

    fn print(&mut self, address: usize) -> Step {
        self.vm.print_at(address, self.console, &mut self.work)?;
        Ok(())
    }

    fn print_inline(&mut self) -> Step {
        let start = self.vm.pc();
        let end = self.vm.print_at(start, self.console, &mut self.work)?;
        self.vm.registers.position.pc.set(end as u32);
        Ok(())
    }

    /// With more than three arguments.
    fn call(&mut self, outcome: Outcome) -> Step {
        let [routine, arguments @ ..] = self.values;
        self.vm.with_cpu(|cpu, pc| {
            let has_result = outcome == Outcome::Stored;
            let variable = if has_result { cpu.memory.byte(pc) } else { 0 };
            cpu.call(
                routine,
                arguments,
                self.count - 1,
                Caller { return_pc: pc + usize::from(has_result), outcome, variable },
            )
        })
    }

    /// Returns from the routine that was so many calls deep.
    fn throw(&mut self, result: u16, depth: u16) -> Step {
        let frames: Vec<_> = cpu::frames(&self.vm.memory, self.vm.registers.position.frame.into()).collect();
        self.work += frames.len();
        let &frame = frames.iter().nth_back(depth.into()).ok_or(Fault::BadThrow)?;
        self.vm.registers.position.frame.set(frame as u16);
        self.vm.with_cpu(|cpu, _| cpu.leave(result))
    }

    fn scan_table(&mut self) -> Step {
        const OF_WORDS: u16 = 0x80;
        const USUAL_FORM: u16 = OF_WORDS | 2;
        let [wanted, table, length, form, ..] = self.values;
        let form = if self.count > 3 { form } else { USUAL_FORM };
        let memory = &self.vm.memory;
        let value = |at: u16| {
            if form & OF_WORDS != 0 { memory.word(at.into()) } else { memory.byte(at.into()).into() }
        };
        let address = |place: u16| table.wrapping_add(place.wrapping_mul(form & 0x7F));
        let found = (0..length).find(|&place| value(address(place)) == wanted);
        self.work += usize::from(found.unwrap_or(length));
        self.vm.store(found.map_or(0, address))?;
        self.vm.branch(found.is_some())
    }

    fn copy_table(&mut self) -> Result<(), Fault> {
        let [from, to, size, ..] = self.values;
        let length = (size as i16).unsigned_abs();
        let memory = &mut self.vm.memory;
        self.work += usize::from(length);
        if to == 0 {
            memory.table_mut(from, length)?.fill(0);
            return Ok(());
        }
        // A negative size asks for a copy forwards, even if that spoils what is still to be copied.
        let goes_forwards = (size as i16) < 0 || from > to;
        for step in 0..length {
            let offset = if goes_forwards { step } else { length - 1 - step };
            let byte = memory.byte(from.wrapping_add(offset).into());
            memory.set_byte(to.wrapping_add(offset).into(), byte)?;
        }
        Ok(())
    }

    fn tokenise(&mut self) -> Result<(), Fault> {
        let [text_buffer, parse_buffer, own_dictionary, keeps_unknown, ..] = self.values;
        let vm = &mut *self.vm;
        let address = if own_dictionary == 0 { vm.memory.word(header::DICTIONARY) } else { own_dictionary };
        let job = Splitting {
            text_buffer: text_buffer.into(),
            parse_buffer: parse_buffer.into(),
            keeps_unknown: keeps_unknown != 0,
        };
        self.work +=
            Dictionary::at(&vm.memory, address.into()).split(&mut vm.memory, &vm.characters, &job)?;
        Ok(())
    }

    fn encode_text(&mut self) -> Result<(), Fault> {
        const WORK: usize = 64;
        let [buffer, length, offset, out, ..] = self.values;
        let vm = &mut *self.vm;
        let packed =
            text::pack(vm.memory.table(buffer.wrapping_add(offset), length), vm.version(), &vm.characters);
        self.work += WORK;
        (usize::from(out)..).step_by(2).zip(packed).try_for_each(|(at, word)| vm.memory.set_word(at, word))
    }
}
