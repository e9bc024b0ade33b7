//! Why a game cannot go on. Sierra's interpreter said "Oops!" and quit.

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    #[error("opcode {0:#04x} does not exist")]
    Opcode(u8),
    #[error("the code runs past its end")]
    EndOfCode,
    #[error("kernel call {0:#04x} does not exist")]
    KernelCall(u16),
    #[error("a message was sent to {0:#06x}, which is no object")]
    NotAnObject(u16),
    #[error("an object does not know selector {0}")]
    Selector(u16),
    #[error("script {0} is missing or damaged")]
    Script(u16),
    #[error("script {0} has no export {1}")]
    Export(u16, u16),
    #[error("class {0} is missing")]
    Class(u16),
    #[error("the heap is full")]
    HeapFull,
    #[error("the stack is full")]
    StackFull,
}
