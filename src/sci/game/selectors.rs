//! The selectors by which the kernel knows properties and methods.

use super::bytes::{self, size};
use super::resources::{Kind, Resources};
use super::version::Version;

const NAMES: u16 = 997;
/// No object has it.
const NONE: u16 = 0xFFFF;

macro_rules! selectors {
    ($($variant:ident $name:literal $sci0:tt $sci11:tt,)*) => {
        #[derive(Clone, Copy, PartialEq)]
        pub enum Selector { $($variant,)* }

        const KNOWN: &[(&str, [u16; 2])] = &[$(($name, [$sci0, $sci11]),)*];
    };
}

// Each with its name, and its number in SCI0 and in SCI1.1 for a game that does not name it.
selectors! {
    Y "y" 3 0,
    X "x" 4 1,
    Z "z" 85 82,
    View "view" 5 2,
    Loop "loop" 6 3,
    Cel "cel" 7 4,
    UnderBits "underBits" 8 5,
    NsTop "nsTop" 9 6,
    NsLeft "nsLeft" 10 7,
    NsBottom "nsBottom" 11 8,
    NsRight "nsRight" 12 9,
    LsTop "lsTop" 13 10,
    LsLeft "lsLeft" 14 11,
    LsBottom "lsBottom" 15 12,
    LsRight "lsRight" 16 13,
    BrTop "brTop" 19 16,
    BrLeft "brLeft" 20 17,
    BrBottom "brBottom" 21 18,
    BrRight "brRight" 22 19,
    Signal "signal" 17 14,
    IllegalBits "illegalBits" 18 15,
    Priority "priority" 63 60,
    ScaleSignal "scaleSignal" NONE 103,
    ScaleX "scaleX" NONE 104,
    ScaleY "scaleY" NONE 105,
    MaxScale "maxScale" NONE 106,
    VanishingY "vanishingY" NONE 108,
    Text "text" 26 23,
    Elements "elements" 27 24,
    Size "size" NONE 86,
    Mode "mode" 30 27,
    State "state" 32 29,
    Font "font" 33 30,
    Type "type" 34 31,
    Cursor "cursor" 36 33,
    Max "max" 37 34,
    TopString "topString" NONE 98,
    Message "message" 40 37,
    Modifiers "modifiers" 64 61,
    Claimed "claimed" 76 73,
    Play "play" 42 39,
    Replay "replay" 65 62,
    Doit "doit" 60 57,
    Delete "delete" 84 81,
    WordFail "wordFail" 71 68,
    SyntaxFail "syntaxFail" 72 69,
    Number "number" 43 40,
    Handle "handle" 44 90,
    NodePtr "nodePtr" NONE 41,
    DataInc "dataInc" NONE 89,
    Min "min" NONE 91,
    Sec "sec" NONE 92,
    Frame "frame" NONE 93,
    Vol "vol" NONE 94,
    Flags "flags" NONE 99,
    Client "client" 45 42,
    Dx "dx" 46 43,
    Dy "dy" 47 44,
    BMoveCnt "b-moveCnt" 48 45,
    BI1 "b-i1" 49 46,
    BI2 "b-i2" 50 47,
    BDi "b-di" 51 48,
    BXAxis "b-xAxis" 52 49,
    BIncr "b-incr" 53 50,
    XStep "xStep" 54 51,
    YStep "yStep" 55 52,
    XLast "xLast" NONE NONE,
    YLast "yLast" NONE NONE,
    MoveSpeed "moveSpeed" 56 53,
    CanBeHere "canBeHere" 57 NONE,
    CantBeHere "cantBeHere" NONE 54,
    MoveDone "moveDone" NONE 97,
    Heading "heading" 58 55,
    Mover "mover" 59 56,
    Points "points" NONE 87,
    SyncTime "syncTime" NONE NONE,
    SyncCue "syncCue" NONE NONE,
    Controls "controls" NONE NONE,
    CanInput "canInput" NONE NONE,
    AlterEgo "alterEgo" NONE NONE,
    Prompt "prompt" NONE NONE,
    Input "input" NONE NONE,
    Init "init" NONE NONE,
    NewRoom "newRoom" NONE NONE,
    ChangeScore "changeScore" NONE NONE,
    Name "name" 23 20,
    Said "said" 75 72,
    Owner "owner" NONE NONE,
}

pub struct Selectors([u16; KNOWN.len()]);

/// In order of number.
pub fn names(resources: &Resources) -> impl Iterator<Item = &[u8]> {
    let table = resources.get(Kind::Vocabulary, NAMES).unwrap_or_default();
    let offsets = bytes::words(table, 2, size(table, 0) + 1).map(usize::from);
    offsets.map(|offset| bytes::part(table, offset + 2, size(table, offset)))
}

impl Selectors {
    pub fn read(resources: &Resources) -> Self {
        let listed: Vec<_> = names(resources).collect();
        Self(std::array::from_fn(|place| {
            let (name, [sci0, sci11]) = KNOWN[place];
            let usual = if resources.version == Version::Sci0 { sci0 } else { sci11 };
            listed.iter().position(|&listed| listed == name.as_bytes()).map_or(usual, |number| number as u16)
        }))
    }

    #[inline]
    pub fn number(&self, selector: Selector) -> u16 {
        self.0[selector as usize]
    }
}
