//! The loop that runs a story, with the instructions that need only its memory and its stack.
//!
//! Each first byte has code of its own, in which the kinds of its operands are known. The instructions
//! are named by the Standard's numbers for them.

use super::cpu::{Cpu, Halt, Link, Operands, Outcome, Step};
use super::fault::Fault;
use super::objects::{NOTHING, Relative};
use super::opcodes::{Opcode, extended, none, one, two, variable};

// The kinds of operand.
const LARGE: u8 = 0;
const SMALL: u8 = 1;
const VARIABLE: u8 = 2;
const OMITTED: u8 = 3;

const EXTENDED_PREFIX: u8 = 0xBE;

/// What the loop keeps beside the [`Cpu`].
#[derive(Default)]
pub struct Run {
    /// In instructions. It may end below zero.
    pub budget: i32,
    /// Of the last instruction.
    pub address: usize,
    /// The instruction that is [`Halt::Rare`].
    pub opcode: Opcode,
    pub operands: Operands,
}

macro_rules! dispatch {
    ($cpu:ident, $budget:ident, $run:ident, $($byte:literal)*) => {
        match $cpu.next_byte() {
            $($byte => $cpu.execute::<$byte>(&mut $budget, $run),)*
        }
    };
}

impl Run {
    #[inline(always)]
    fn hand_over(&mut self, opcode: Opcode, operands: Operands) -> Step {
        self.opcode = opcode;
        self.operands = operands;
        Err(Halt::Rare)
    }
}

#[inline(always)]
fn listed<const N: usize>(given: [u16; N]) -> Operands {
    let mut operands = Operands { count: N, ..Operands::default() };
    operands.values[..N].copy_from_slice(&given);
    operands
}

/// Left for a positive count, and right for a negative one.
fn shifted(value: i32, places: u16) -> u16 {
    let places = (places as i16).clamp(-16, 16);
    (if places >= 0 { value << places } else { value >> -places }) as u16
}

impl Cpu<'_> {
    /// Until the budget is spent, or the machine halts.
    #[inline(always)]
    pub fn run(&mut self, run: &mut Run) -> Step {
        let mut budget = run.budget;
        let mut result = Ok(());
        while budget > 0 {
            budget -= 1;
            let address = self.pc;
            let step = dispatch! { self, budget, run,
                0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31
                32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63
                64 65 66 67 68 69 70 71 72 73 74 75 76 77 78 79 80 81 82 83 84 85 86 87 88 89 90 91 92 93 94 95
                96 97 98 99 100 101 102 103 104 105 106 107 108 109 110 111 112 113 114 115 116 117 118 119
                120 121 122 123 124 125 126 127 128 129 130 131 132 133 134 135 136 137 138 139 140 141 142 143
                144 145 146 147 148 149 150 151 152 153 154 155 156 157 158 159 160 161 162 163 164 165 166 167
                168 169 170 171 172 173 174 175 176 177 178 179 180 181 182 183 184 185 186 187 188 189 190 191
                192 193 194 195 196 197 198 199 200 201 202 203 204 205 206 207 208 209 210 211 212 213 214 215
                216 217 218 219 220 221 222 223 224 225 226 227 228 229 230 231 232 233 234 235 236 237 238 239
                240 241 242 243 244 245 246 247 248 249 250 251 252 253 254 255
            };
            if step.is_err() {
                run.address = address;
                result = step;
                break;
            }
        }
        run.budget = budget;
        result
    }

    #[inline(always)]
    fn operand(&mut self, kind: u8) -> Result<u16, Fault> {
        match kind {
            LARGE => Ok(self.next_word()),
            SMALL => Ok(self.next_byte().into()),
            _ => {
                let variable = self.next_byte();
                self.read(variable)
            }
        }
    }

    /// `kinds` has two bits for each of `N`, the first at the top.
    #[inline(always)]
    fn operands<const N: usize>(&mut self, kinds: u16) -> Result<Operands, Fault> {
        let mut operands = Operands::default();
        for place in 0..N {
            let kind = (kinds >> (2 * (N - 1 - place))) as u8 & 3;
            if kind == OMITTED {
                break;
            }
            operands.values[place] = self.operand(kind)?;
            operands.count = place + 1;
        }
        Ok(operands)
    }

    #[inline(always)]
    fn four_operands(&mut self) -> Result<Operands, Fault> {
        let kinds = self.next_byte();
        self.operands::<4>(kinds.into())
    }

    #[inline(always)]
    fn execute<const BYTE: u8>(&mut self, budget: &mut i32, run: &mut Run) -> Step {
        if const { BYTE < 0x80 } {
            let first = self.operand(if BYTE & 0x40 == 0 { SMALL } else { VARIABLE })?;
            let second = self.operand(if BYTE & 0x20 == 0 { SMALL } else { VARIABLE })?;
            self.with_two::<BYTE>(listed([first, second]), budget, run)
        } else if const { BYTE < 0xB0 } {
            let operand = self.operand((BYTE >> 4) & 3)?;
            self.with_one::<BYTE>(operand, budget, run)
        } else if const { BYTE == EXTENDED_PREFIX } {
            self.extended(run)
        } else if const { BYTE < 0xC0 } {
            self.with_none::<BYTE>(run)
        } else if const { BYTE < 0xE0 } {
            let operands = self.four_operands()?;
            self.with_two::<BYTE>(operands, budget, run)
        } else if const { matches!(BYTE & 0x1F, variable::CALL_VS2 | variable::CALL_VN2) } {
            let kinds = self.next_word();
            let operands = self.operands::<8>(kinds)?;
            self.with_any::<BYTE>(operands, run)
        } else {
            let operands = self.four_operands()?;
            self.with_any::<BYTE>(operands, run)
        }
    }

    #[inline(always)]
    fn with_two<const BYTE: u8>(&mut self, operands: Operands, budget: &mut i32, run: &mut Run) -> Step {
        let [first, second, third, fourth, ..] = operands.values;
        let [left, right] = [first as i16, second as i16];
        match const { BYTE & 0x1F } {
            two::JE => {
                let count = operands.count;
                self.branch(
                    (count > 1 && first == second)
                        || (count > 2 && first == third)
                        || (count > 3 && first == fourth),
                )
            }
            two::JL => self.branch(left < right),
            two::JG => self.branch(left > right),
            two::DEC_CHK => {
                let value = self.change(first, |value| value.wrapping_sub(1))?;
                self.branch((value as i16) < right)
            }
            two::INC_CHK => {
                let value = self.change(first, |value| value.wrapping_add(1))?;
                self.branch(value as i16 > right)
            }
            two::JIN => self.branch(self.memory.parent(first) == second),
            two::TEST => self.branch(first & second == second),
            two::OR => self.store(first | second),
            two::AND => self.store(first & second),
            two::TEST_ATTR => self.branch(self.memory.has_attribute(first, second)),
            two::SET_ATTR | two::CLEAR_ATTR => {
                self.memory.put_attribute(first, second, BYTE & 0x1F == two::SET_ATTR);
                Ok(())
            }
            two::STORE => self.change(first, |_| second).map(drop).map_err(Halt::from),
            two::INSERT_OBJ => {
                *budget -= self.memory.insert(first, second) as i32;
                Ok(())
            }
            two::LOADW => self.store(self.memory.word(first.wrapping_add(second.wrapping_mul(2)).into())),
            two::LOADB => self.store(self.memory.byte(first.wrapping_add(second).into()).into()),
            two::GET_PROP => self.store(self.memory.property_value(first, second)),
            two::GET_PROP_ADDR => {
                let address = self.memory.property(first, second).map_or(0, |property| property.address);
                self.store(address as u16)
            }
            two::GET_NEXT_PROP => self.store(self.memory.next_property(first, second)?),
            two::ADD => self.store(first.wrapping_add(second)),
            two::SUB => self.store(first.wrapping_sub(second)),
            two::MUL => self.store(first.wrapping_mul(second)),
            two::DIV | two::MOD if right == 0 => Err(Fault::DivisionByZero.into()),
            two::DIV => self.store(left.wrapping_div(right) as u16),
            two::MOD => self.store(left.wrapping_rem(right) as u16),
            two::CALL_2S => self.call(&operands, Outcome::Stored),
            two::CALL_2N => self.call(&operands, Outcome::Dropped),
            number => run.hand_over(Opcode::Two(number), operands),
        }
    }

    #[inline(always)]
    fn with_one<const BYTE: u8>(&mut self, operand: u16, budget: &mut i32, run: &mut Run) -> Step {
        match const { BYTE & 0x0F } {
            one::JZ => self.branch(operand == 0),
            one::GET_SIBLING | one::GET_CHILD => {
                let relative =
                    if BYTE & 0x0F == one::GET_CHILD { Relative::Child } else { Relative::Sibling };
                let object = self.memory.relative(operand, relative);
                self.store(object)?;
                self.branch(object != NOTHING)
            }
            one::GET_PARENT => self.store(self.memory.parent(operand)),
            one::GET_PROP_LEN => self.store(self.memory.property_length(operand.into()) as u16),
            one::INC => self.change(operand, |value| value.wrapping_add(1)).map(drop).map_err(Halt::from),
            one::DEC => self.change(operand, |value| value.wrapping_sub(1)).map(drop).map_err(Halt::from),
            one::CALL_1S => self.call(&listed([operand]), Outcome::Stored),
            one::REMOVE_OBJ => {
                *budget -= self.memory.remove(operand) as i32;
                Ok(())
            }
            one::RET => self.leave(operand),
            one::JUMP => {
                self.jump(operand as i16);
                Ok(())
            }
            one::LOAD => {
                let value = self.change(operand, |value| value)?;
                self.store(value)
            }
            one::NOT_OR_CALL_1N if self.memory.version <= 4 => self.store(!operand),
            one::NOT_OR_CALL_1N => self.call(&listed([operand]), Outcome::Dropped),
            number => run.hand_over(Opcode::One(number), listed([operand])),
        }
    }

    #[inline(always)]
    fn with_none<const BYTE: u8>(&mut self, run: &mut Run) -> Step {
        match const { BYTE & 0x0F } {
            none::RTRUE => self.leave(1),
            none::RFALSE => self.leave(0),
            none::NOP => Ok(()),
            none::RET_POPPED => {
                let result = self.pop()?;
                self.leave(result)
            }
            none::POP_OR_CATCH if self.memory.version <= 4 => self.pop().map(drop).map_err(Halt::from),
            none::PIRACY => self.branch(true),
            number => run.hand_over(Opcode::None(number), Operands::default()),
        }
    }

    #[inline(always)]
    fn with_any<const BYTE: u8>(&mut self, operands: Operands, run: &mut Run) -> Step {
        let [first, second, third, ..] = operands.values;
        match const { BYTE & 0x1F } {
            variable::CALL_VS | variable::CALL_VS2 => self.call(&operands, Outcome::Stored),
            variable::CALL_VN | variable::CALL_VN2 => self.call(&operands, Outcome::Dropped),
            variable::STOREW => {
                Ok(self.memory.set_word(first.wrapping_add(second.wrapping_mul(2)).into(), third)?)
            }
            variable::STOREB => Ok(self.memory.set_byte(first.wrapping_add(second).into(), third as u8)?),
            variable::PUT_PROP => Ok(self.memory.set_property(first, second, third)?),
            variable::PUSH => Ok(self.push(first)?),
            variable::PULL => {
                let value = self.pop()?;
                self.change(first, |_| value).map(drop).map_err(Halt::from)
            }
            variable::NOT => self.store(!first),
            variable::CHECK_ARG_COUNT => {
                self.branch(usize::from(first) <= Link::read(self.stack, self.frame).arguments)
            }
            number => run.hand_over(Opcode::Variable(number), operands),
        }
    }

    #[inline(always)]
    fn extended(&mut self, run: &mut Run) -> Step {
        if self.memory.version <= 4 {
            return Err(Fault::UnknownInstruction.into());
        }
        let number = self.next_byte();
        let operands = self.four_operands()?;
        let [value, places, ..] = operands.values;
        match number {
            extended::LOG_SHIFT => self.store(shifted(value.into(), places)),
            extended::ART_SHIFT => self.store(shifted((value as i16).into(), places)),
            _ => run.hand_over(Opcode::Extended(number), operands),
        }
    }
}
