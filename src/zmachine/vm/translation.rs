//! Instructions in the form in which they are run.
//!
//! Every operand and result is a word of [`Memory`], at an offset from one of three bases, so that running an
//! instruction never asks what kind its operands are.

use super::cpu::{Base, FIRST_GLOBAL, Place, STACK_VARIABLE};
use super::instruction::{Branch, Instruction, Operand, Target, jump_target};
use super::memory::{ADDRESS_MASK, Memory, SMALL_NUMBERS};
use super::opcodes::{Opcode, extended, none, one, two, variable};

/// Calls with more are rare.
pub const QUICK_OPERANDS: usize = 4;
/// A target that is no address. The next returns true.
pub const RETURN_FALSE: u32 = 1 << 30;
pub const VARIABLE_SHIFT: u32 = 24;
const WORD: i8 = 2;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Action {
    // These branch.
    Equal,
    EqualAny,
    Less,
    Greater,
    Zero,
    DecrementCheck,
    IncrementCheck,
    Inside,
    Test,
    HasAttribute,
    HasArgument,
    Sibling,
    Child,
    // These have a result.
    Copy,
    Or,
    And,
    Not,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    LogicalShift,
    ArithmeticShift,
    LoadWord,
    LoadByte,
    Parent,
    Property,
    PropertyAddress,
    PropertyLength,
    NextProperty,
    // These have neither.
    Nothing,
    StoreWord,
    StoreByte,
    PutProperty,
    SetAttribute,
    ClearAttribute,
    Insert,
    Remove,
    // These go elsewhere.
    Call,
    CallAndDrop,
    Return,
    Jump,
    ComputedJump,
    /// It is no instruction, but goes on to one that has been translated elsewhere.
    Continue,
    /// Its first operand's value names a variable, so it has to be translated anew each time.
    Indirect,
    WriteOutsideMemory,
    /// It needs more than the memory and the stack.
    Rare,
}

#[derive(Clone, Copy)]
pub struct Translated {
    pub action: Action,
    pub count: u8,
    /// The outcome of its test on which it branches.
    pub when: bool,
    /// By how many bytes it grows the stack, which it does first. A call's result comes later.
    pub growth: i8,
    pub operands: [Place; QUICK_OPERANDS],
    pub result: Place,
    pub address: u32,
    /// Where it branches to. For a call, or for a jump by a variable, this is its end, with the variable for the
    /// result in the top byte.
    pub target: u32,
}

/// What follows an instruction's operands.
#[derive(Clone, Copy, PartialEq)]
enum Tail {
    Nothing,
    Result,
    Branch,
    Both,
}

struct Translator<'a> {
    memory: &'a Memory,
    done: Translated,
    end: usize,
}

fn small_number(value: u8) -> Place {
    Place::new(Base::Fixed, (SMALL_NUMBERS + 2 * usize::from(value)) as i32)
}

/// Those whose first operand names a variable are left to [`Translator::take_reference`].
fn plain_action(instruction: &Instruction, version: u8) -> Option<(Action, Tail)> {
    use Action::*;
    let with_result = |action| (action, Tail::Result);
    let with_branch = |action| (action, Tail::Branch);
    let alone = |action| (action, Tail::Nothing);
    Some(match instruction.opcode {
        Opcode::Two(two::JE) => with_branch(if instruction.count == 2 { Equal } else { EqualAny }),
        Opcode::Two(two::JL) => with_branch(Less),
        Opcode::Two(two::JG) => with_branch(Greater),
        Opcode::Two(two::JIN) => with_branch(Inside),
        Opcode::Two(two::TEST) => with_branch(Test),
        Opcode::Two(two::TEST_ATTR) => with_branch(HasAttribute),
        Opcode::Two(two::OR) => with_result(Or),
        Opcode::Two(two::AND) => with_result(And),
        Opcode::Two(two::ADD) => with_result(Add),
        Opcode::Two(two::SUB) => with_result(Subtract),
        Opcode::Two(two::MUL) => with_result(Multiply),
        Opcode::Two(two::DIV) => with_result(Divide),
        Opcode::Two(two::MOD) => with_result(Remainder),
        Opcode::Two(two::LOADW) => with_result(LoadWord),
        Opcode::Two(two::LOADB) => with_result(LoadByte),
        Opcode::Two(two::GET_PROP) => with_result(Property),
        Opcode::Two(two::GET_PROP_ADDR) => with_result(PropertyAddress),
        Opcode::Two(two::GET_NEXT_PROP) => with_result(NextProperty),
        Opcode::Two(two::SET_ATTR) => alone(SetAttribute),
        Opcode::Two(two::CLEAR_ATTR) => alone(ClearAttribute),
        Opcode::Two(two::INSERT_OBJ) => alone(Insert),
        Opcode::One(one::JZ) | Opcode::None(none::PIRACY) => with_branch(Zero),
        Opcode::One(one::GET_SIBLING) => (Sibling, Tail::Both),
        Opcode::One(one::GET_CHILD) => (Child, Tail::Both),
        Opcode::One(one::GET_PARENT) => with_result(Parent),
        Opcode::One(one::GET_PROP_LEN) => with_result(PropertyLength),
        Opcode::One(one::REMOVE_OBJ) => alone(Remove),
        Opcode::One(one::RET) | Opcode::None(none::RTRUE | none::RFALSE | none::RET_POPPED) => alone(Return),
        Opcode::One(one::JUMP) => alone(ComputedJump),
        Opcode::One(one::NOT_OR_CALL_1N) if version <= 4 => with_result(Not),
        Opcode::None(none::POP_OR_CATCH) if version <= 4 => alone(Nothing),
        Opcode::None(none::NOP) => alone(Nothing),
        Opcode::Variable(variable::STOREW) => alone(StoreWord),
        Opcode::Variable(variable::STOREB) => alone(StoreByte),
        Opcode::Variable(variable::PUT_PROP) => alone(PutProperty),
        Opcode::Variable(variable::PUSH) => alone(Copy),
        Opcode::Variable(variable::NOT) => with_result(Not),
        Opcode::Variable(variable::CHECK_ARG_COUNT) => with_branch(HasArgument),
        Opcode::Extended(extended::LOG_SHIFT) => with_result(LogicalShift),
        Opcode::Extended(extended::ART_SHIFT) => with_result(ArithmeticShift),
        _ if instruction.count > QUICK_OPERANDS => return None,
        Opcode::Two(two::CALL_2S) | Opcode::One(one::CALL_1S) => with_result(Call),
        Opcode::Variable(variable::CALL_VS | variable::CALL_VS2) => with_result(Call),
        Opcode::Two(two::CALL_2N) | Opcode::One(one::NOT_OR_CALL_1N) => alone(CallAndDrop),
        Opcode::Variable(variable::CALL_VN | variable::CALL_VN2) => alone(CallAndDrop),
        _ => return None,
    })
}

fn names_variable(opcode: Opcode) -> bool {
    matches!(
        opcode,
        Opcode::Two(two::DEC_CHK | two::INC_CHK | two::STORE)
            | Opcode::One(one::INC | one::DEC | one::LOAD)
            | Opcode::Variable(variable::PULL)
    )
}

impl Translator<'_> {
    /// Where a variable is just now. For the stack that is its top value.
    fn place_of(&self, variable: u8) -> Place {
        match variable {
            STACK_VARIABLE => Place::new(Base::Top, (self.done.growth - WORD).into()),
            1..FIRST_GLOBAL => Place::new(Base::Frame, i32::from(WORD) * i32::from(variable - 1)),
            _ => Place::new(Base::Fixed, self.memory.global_address(variable - FIRST_GLOBAL) as i32),
        }
    }

    fn source(&mut self, operand: Operand) -> Place {
        match operand {
            Operand::Large(at) => Place::new(Base::Fixed, (at & ADDRESS_MASK) as i32),
            Operand::Small(value) => small_number(value),
            Operand::Variable(variable) => {
                let place = self.place_of(variable);
                self.done.growth -= if variable == STACK_VARIABLE { WORD } else { 0 };
                place
            }
        }
    }

    fn pop(&mut self) -> Place {
        self.source(Operand::Variable(STACK_VARIABLE))
    }

    /// The result replaces a variable's value, the stack's top one too.
    fn replace(&mut self, variable: u8) {
        self.done.result = self.place_of(variable);
        let global = variable.checked_sub(FIRST_GLOBAL).map(|global| self.memory.global_address(global));
        if global.is_some_and(|at| !self.memory.is_dynamic(at + 1)) {
            self.done.action = Action::WriteOutsideMemory;
        }
    }

    fn store_in(&mut self, variable: u8) {
        self.done.growth += if variable == STACK_VARIABLE { WORD } else { 0 };
        self.replace(variable);
    }

    fn take_tail(&mut self, tail: Tail) {
        if matches!(tail, Tail::Result | Tail::Both) {
            let variable = self.memory.byte(self.end);
            self.end += 1;
            if self.done.action == Action::Call {
                self.done.target = u32::from(variable) << VARIABLE_SHIFT;
            } else {
                self.store_in(variable);
            }
        }
        if matches!(tail, Tail::Branch | Tail::Both) {
            let branch = Branch::read(self.memory, self.end);
            self.end = branch.end;
            self.done.when = branch.when;
            self.done.target = match branch.target {
                Target::Address(address) => (address & ADDRESS_MASK) as u32,
                Target::Return(value) => RETURN_FALSE + u32::from(value),
            };
        }
    }

    fn take_operands(&mut self, instruction: &Instruction) {
        for (place, &operand) in instruction.operands.iter().take(QUICK_OPERANDS).enumerate() {
            self.done.operands[place] = self.source(operand);
        }
    }

    fn take_plain(&mut self, instruction: &Instruction, action: Action, tail: Tail) {
        self.done.action = action;
        self.take_operands(instruction);
        match (instruction.opcode, instruction.operands[0].constant(self.memory)) {
            (Opcode::None(none::RTRUE), _) => self.done.operands[0] = small_number(1),
            (Opcode::None(none::RET_POPPED | none::POP_OR_CATCH), _) => self.done.operands[0] = self.pop(),
            (Opcode::Variable(variable::PUSH), _) => self.store_in(STACK_VARIABLE),
            (Opcode::One(one::JUMP), Some(offset)) => {
                self.done.action = Action::Jump;
                self.done.target = (jump_target(self.end, offset as i16) & ADDRESS_MASK) as u32;
            }
            _ => {}
        }
        self.take_tail(tail);
        if matches!(self.done.action, Action::Call | Action::CallAndDrop | Action::ComputedJump) {
            self.done.target |= self.end as u32;
        }
    }

    fn take_reference(&mut self, instruction: &Instruction, named: u8) {
        self.take_operands(instruction);
        let [_, second, ..] = self.done.operands;
        let value = self.place_of(named);
        let (action, operands, tail) = match instruction.opcode {
            Opcode::Two(two::DEC_CHK) => (Action::DecrementCheck, [value, second], Tail::Branch),
            Opcode::Two(two::INC_CHK) => (Action::IncrementCheck, [value, second], Tail::Branch),
            Opcode::Two(_) => (Action::Copy, [second; 2], Tail::Nothing),
            Opcode::One(one::INC) => (Action::Add, [value, small_number(1)], Tail::Nothing),
            Opcode::One(one::DEC) => (Action::Subtract, [value, small_number(1)], Tail::Nothing),
            Opcode::One(_) => (Action::Copy, [value; 2], Tail::Result),
            _ => (Action::Copy, [self.pop(); 2], Tail::Nothing),
        };
        self.done.action = action;
        self.done.operands[..operands.len()].copy_from_slice(&operands);
        if tail != Tail::Result {
            self.replace(named);
        }
        self.take_tail(tail);
    }
}

impl Translated {
    /// It goes on at an address.
    pub fn continuing(address: usize) -> Self {
        let zero = small_number(0);
        Self {
            action: Action::Continue,
            count: 0,
            when: false,
            growth: 0,
            operands: [zero; QUICK_OPERANDS],
            result: zero,
            address: (address & ADDRESS_MASK) as u32,
            target: 0,
        }
    }

    /// `named` is the variable that an [`Action::Indirect`] has turned out to name. With it comes its end.
    pub fn of(memory: &Memory, address: usize, named: Option<u8>) -> (Self, usize) {
        let instruction = Instruction::read(memory, address);
        let done = Self { action: Action::Rare, count: instruction.count as u8, ..Self::continuing(address) };
        let mut translator = Translator { memory, done, end: instruction.end };
        let first = instruction.operands[0];
        match named.or(first.constant(memory).map(|variable| variable as u8)) {
            Some(named) if names_variable(instruction.opcode) => {
                translator.take_reference(&instruction, named)
            }
            None if names_variable(instruction.opcode) => {
                translator.done = Self {
                    action: Action::Indirect,
                    operands: [translator.source(first); QUICK_OPERANDS],
                    ..done
                };
            }
            _ => {
                if let Some((action, tail)) = plain_action(&instruction, memory.version) {
                    translator.take_plain(&instruction, action, tail);
                }
            }
        }
        let mut done = translator.done;
        done.operands = done.operands.map(|operand| operand.after_growth(done.growth));
        done.result = done.result.after_growth(done.growth);
        (done, translator.end & ADDRESS_MASK)
    }

    pub fn branches(&self) -> bool {
        self.action <= Action::Child
    }

    pub fn is_increment(&self) -> bool {
        let [value, step, ..] = self.operands;
        self.action == Action::Add && self.growth == 0 && value == self.result && step == small_number(1)
    }

    /// Whether the instruction after it can be the next to run, with no jump or return.
    pub fn falls_through(&self) -> bool {
        use Action::*;
        !matches!(self.action, Return | Jump | ComputedJump | Continue | Indirect | WriteOutsideMemory | Rare)
    }
}
