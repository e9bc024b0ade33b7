//! What a story can do wrong.

use crate::flat::flat;

flat! {
    pub enum Fault {
        None = 0,
        UnknownInstruction = 1,
        DivisionByZero = 2,
        StackOverflow = 3,
        StackUnderflow = 4,
        WriteOutsideMemory = 5,
        NotARoutine = 6,
        ReturnFromMain = 7,
        MissingProperty = 8,
        BadThrow = 9,
        EndlessText = 10,
        TablesTooDeep = 11,
    }
}

impl Fault {
    /// What the story did.
    pub fn deed(self) -> &'static str {
        match self {
            Self::None => "stopped",
            Self::UnknownInstruction => "came to an instruction that does not exist",
            Self::DivisionByZero => "divided by zero",
            Self::StackOverflow => "overflowed its stack",
            Self::StackUnderflow => "took a value from an empty stack",
            Self::WriteOutsideMemory => "wrote to memory that cannot change",
            Self::NotARoutine => "called something that is no routine",
            Self::ReturnFromMain => "returned from its main routine",
            Self::MissingProperty => "used a property that the object lacks",
            Self::BadThrow => "threw to a routine that had ended",
            Self::EndlessText => "printed a text that has no end",
            Self::TablesTooDeep => "printed to more than 16 tables at once",
        }
    }
}
