//! What becomes of a kernel call.

use crate::sci::game::selectors::Selector;
use crate::sci::vm::fault::Fault;
use crate::sci::vm::heap::Address;

pub enum Flow {
    /// The accumulator stays as it is.
    Done,
    Gives(u16),
    /// It goes on in the next frame.
    Waits,
    /// It goes on once an object has answered a message, which has one argument or none.
    Sends {
        receiver: Address,
        selector: Selector,
        argument: Option<u16>,
    },
    /// The call stack is another game's now.
    Replaced,
}

pub type Outcome = Result<Flow, Fault>;

impl Flow {
    pub fn sends(receiver: Address, selector: Selector) -> Self {
        Self::Sends { receiver, selector, argument: None }
    }
}

impl From<()> for Flow {
    fn from((): ()) -> Self {
        Self::Done
    }
}

impl From<u16> for Flow {
    fn from(result: u16) -> Self {
        Self::Gives(result)
    }
}

impl From<i32> for Flow {
    fn from(result: i32) -> Self {
        Self::Gives(result as u16)
    }
}

impl From<bool> for Flow {
    fn from(result: bool) -> Self {
        Self::Gives(result.into())
    }
}
