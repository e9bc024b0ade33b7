//! What everything that a script does is charged to its budget for the frame.
//!
//! The unit is about the time of one instruction. These numbers decide in which frame a busy script
//! ends, so changing one changes how recordings and states play on.

use crate::agi::game::opcodes::Action;
use crate::agi::game::view::Cel;

/// Fetching an action, a jump, or one part of a list of tests.
pub const INSTRUCTION: u32 = 1;

const OBJECT_ACTION: u32 = 4;
const OTHER_ACTION: u32 = 20;
/// Clearing or repainting rows of the screen.
const REPAINT: u32 = 400;

pub const SHOW_PICTURE: u32 = 1000;
/// Copying the still layer under the updating sprites.
pub const COPY_LAYER: u32 = 1000;
pub const NEW_ROOM: u32 = 1000;
pub const RESTART: u32 = 1000;
pub const LOG: u32 = 1000;
pub const MESSAGE_BOX: u32 = 2000;
pub const PARSE: u32 = 2000;
pub const SAVE_OR_RESTORE: u32 = 200_000;

/// What an action costs whatever its operands are. The work that it causes is charged as well.
#[inline]
pub fn action(action: Action) -> u32 {
    use Action::*;
    match action {
        Return | Call | CallV | Increment | Decrement | AssignN | AssignV | AddN | AddV | SubN | SubV
        | MulN | MulV | DivN | DivV | LIndirectV | LIndirectN | RIndirect | Set | Reset | Toggle | SetV
        | ResetV | ToggleV => 0,

        AnimateObj | UnanimateAll | Draw | Erase | StopUpdate | StartUpdate | ForceUpdate | Position
        | PositionV | GetPosn | Reposition | RepositionTo | RepositionToV | Distance | SetView | SetViewV
        | SetLoop | SetLoopV | SetCel | SetCelV | FixLoop | ReleaseLoop | LastCel | CurrentCel
        | CurrentLoop | CurrentView | NumberOfLoops | SetPriority | SetPriorityV | ReleasePriority
        | GetPriority | SetPriBase | IgnoreHorizon | ObserveHorizon | SetHorizon | ObjectOnWater
        | ObjectOnLand | ObjectOnAnything | IgnoreObjs | ObserveObjs | IgnoreBlocks | ObserveBlocks
        | Block | Unblock | StopCycling | StartCycling | NormalCycle | ReverseCycle | EndOfLoop
        | ReverseLoop | CycleTime | StopMotion | StartMotion | StepSize | StepTime | MoveObj | MoveObjV
        | FollowEgo | Wander | NormalMotion | SetDir | GetDir | ProgramControl | PlayerControl => {
            OBJECT_ACTION
        }

        ClearLines | ClearTextRect | TextScreen | Graphics | StatusLineOn | AcceptInput => {
            OTHER_ACTION + REPAINT
        }

        _ => OTHER_ACTION,
    }
}

/// Expanding a message and writing it, for `display`.
pub fn display(message: &[u8]) -> u32 {
    8 * message.len().min(1000) as u32
}

/// Drawing a picture from its commands.
pub fn picture(commands: &[u8]) -> u32 {
    30_000 + 20 * commands.len() as u32
}

pub fn cel(cel: &Cel) -> u32 {
    u32::from(cel.width) * u32::from(cel.height)
}

pub fn sprite(sprite_cel: &Cel) -> u32 {
    8 + cel(sprite_cel)
}

/// Going through a view's loops and cels for the CGA's colours. It is next to nothing in a real view.
pub fn recolouring(steps: u32) -> u32 {
    steps / 2
}

/// Making a list of sprites from the objects.
pub fn sprite_list(last_object: u8) -> u32 {
    8 + u32::from(last_object)
}

/// Finding that an object may not stand at one place of its spiral.
pub fn refused_place(last_object: u8) -> u32 {
    1 + u32::from(last_object) / 4
}

/// Going along one side of that spiral.
pub fn spiral_side(length: i32) -> u32 {
    1 + length as u32 / 16
}
