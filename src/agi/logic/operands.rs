//! An instruction's operands, in a form that a pattern can always take apart.

/// The most operands that an instruction has: those of `add.to.pic`.
const MAX_OPERANDS: usize = 7;

/// An instruction's operands come first. The bytes after them are only filling.
pub type Operands = [u8; MAX_OPERANDS];

/// The `count` operands at the start of `code`, which must hold them.
#[inline]
pub fn read_operands(code: &[u8], count: usize) -> Operands {
    match code.first_chunk() {
        Some(&operands) => operands,
        None => std::array::from_fn(|place| if place < count { code[place] } else { 0 }),
    }
}
