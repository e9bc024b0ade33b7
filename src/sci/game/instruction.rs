//! The instructions, by an opcode's top seven bits. Its lowest bit makes the variable operands bytes.

pub const BNOT: u8 = 0x00;
pub const ADD: u8 = 0x01;
pub const SUB: u8 = 0x02;
pub const MUL: u8 = 0x03;
pub const DIV: u8 = 0x04;
pub const MOD: u8 = 0x05;
pub const SHR: u8 = 0x06;
pub const SHL: u8 = 0x07;
pub const XOR: u8 = 0x08;
pub const AND: u8 = 0x09;
pub const OR: u8 = 0x0A;
pub const NEG: u8 = 0x0B;
pub const NOT: u8 = 0x0C;
pub const EQ: u8 = 0x0D;
pub const NE: u8 = 0x0E;
pub const GT: u8 = 0x0F;
pub const GE: u8 = 0x10;
pub const LT: u8 = 0x11;
pub const LE: u8 = 0x12;
pub const UGT: u8 = 0x13;
pub const UGE: u8 = 0x14;
pub const ULT: u8 = 0x15;
pub const ULE: u8 = 0x16;
pub const BT: u8 = 0x17;
pub const BNT: u8 = 0x18;
pub const JMP: u8 = 0x19;
pub const LDI: u8 = 0x1A;
pub const PUSH: u8 = 0x1B;
pub const PUSHI: u8 = 0x1C;
pub const TOSS: u8 = 0x1D;
pub const DUP: u8 = 0x1E;
pub const LINK: u8 = 0x1F;
pub const CALL: u8 = 0x20;
pub const CALLK: u8 = 0x21;
pub const CALLB: u8 = 0x22;
pub const CALLE: u8 = 0x23;
pub const RET: u8 = 0x24;
pub const SEND: u8 = 0x25;
pub const CLASS: u8 = 0x28;
pub const SELF: u8 = 0x2A;
pub const SUPER: u8 = 0x2B;
pub const REST: u8 = 0x2C;
pub const LEA: u8 = 0x2D;
pub const SELF_ID: u8 = 0x2E;
pub const PPREV: u8 = 0x30;
pub const P_TO_A: u8 = 0x31;
pub const A_TO_P: u8 = 0x32;
pub const P_TO_S: u8 = 0x33;
pub const S_TO_P: u8 = 0x34;
pub const IP_TO_A: u8 = 0x35;
pub const DP_TO_A: u8 = 0x36;
pub const IP_TO_S: u8 = 0x37;
pub const DP_TO_S: u8 = 0x38;
pub const LOFSA: u8 = 0x39;
pub const LOFSS: u8 = 0x3A;
pub const PUSH0: u8 = 0x3B;
pub const PUSH1: u8 = 0x3C;
pub const PUSH2: u8 = 0x3D;
pub const PUSH_SELF: u8 = 0x3E;
/// From here on an instruction works on a variable, and its bits say how.
pub const FIRST_OF_VARIABLES: u8 = 0x40;

/// Global, local, temporary or parameter.
pub const SCOPE_BITS: u8 = 0x03;
pub const USES_STACK: u8 = 0x04;
pub const IS_INDEXED: u8 = 0x08;
pub const ACTION_BITS: u8 = 0x30;
pub const LOAD: u8 = 0x00;
pub const STORE: u8 = 0x10;
pub const INCREMENT: u8 = 0x20;

/// In bytes, with the operands.
pub fn length(opcode: u8) -> usize {
    let variable = if opcode & 1 == 0 { 2 } else { 1 };
    match opcode >> 1 {
        BT..=LDI | PUSHI | LINK | CLASS | REST | P_TO_A..=LOFSS | FIRST_OF_VARIABLES.. => 1 + variable,
        CALL | CALLK | CALLB | SUPER => 2 + variable,
        CALLE => 2 + 2 * variable,
        LEA => 1 + 2 * variable,
        SEND | SELF => 2,
        _ => 1,
    }
}

/// The offset of one instruction, and of each that lies after it.
pub fn starts(code: &[u8], first: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(first), |&at| Some(at + length(*code.get(at)?)))
}
