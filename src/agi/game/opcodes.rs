//! The opcode table: Sierra's name and the operand kinds of every action and test.
//!
//! The interpreter, the compiler and the disassembler all read this one table.

/// Starts and ends a list of tests. A signed 16-bit jump, taken on failure, follows the list.
pub const IF: u8 = 0xFF;
/// Followed by a signed 16-bit jump, counted from the byte after it.
pub const GOTO: u8 = 0xFE;
/// Inverts the next test.
pub const NOT: u8 = 0xFD;
/// Starts and ends a group of tests of which one must hold.
pub const OR: u8 = 0xFC;

/// The word group in `said` that matches any one word.
pub const ANY_WORD: u16 = 1;
/// The word group in `said` that matches the rest of the line.
pub const REST_OF_LINE: u16 = 9999;

/// What an operand byte names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Number,
    Var,
    Flag,
    /// A screen object.
    Object,
    /// An inventory item.
    Item,
    Message,
    /// A string slot.
    Text,
    /// A word of the typed line.
    Word,
    Controller,
}

macro_rules! opcodes {
    ($(#[$doc:meta])* $kind:ident: $($code:literal $variant:ident $name:literal [$($operand:ident)*])*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(u8)]
        pub enum $kind {
            $($variant = $code,)*
        }

        impl $kind {
            /// Every opcode, in order.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub const fn from_byte(byte: u8) -> Option<Self> {
                match byte {
                    $($code => Some(Self::$variant),)*
                    _ => None,
                }
            }

            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            pub const fn operands(self) -> &'static [Operand] {
                match self {
                    $(Self::$variant => &[$(Operand::$operand,)*],)*
                }
            }
        }
    };
}

opcodes! {
    /// A command. A few take other operands in some interpreters: see `Dialect::operand_count`.
    Action:
    0x00 Return "return" []
    0x01 Increment "increment" [Var]
    0x02 Decrement "decrement" [Var]
    0x03 AssignN "assignn" [Var Number]
    0x04 AssignV "assignv" [Var Var]
    0x05 AddN "addn" [Var Number]
    0x06 AddV "addv" [Var Var]
    0x07 SubN "subn" [Var Number]
    0x08 SubV "subv" [Var Var]
    0x09 LIndirectV "lindirectv" [Var Var]
    0x0A RIndirect "rindirect" [Var Var]
    0x0B LIndirectN "lindirectn" [Var Number]
    0x0C Set "set" [Flag]
    0x0D Reset "reset" [Flag]
    0x0E Toggle "toggle" [Flag]
    0x0F SetV "set.v" [Var]
    0x10 ResetV "reset.v" [Var]
    0x11 ToggleV "toggle.v" [Var]
    0x12 NewRoom "new.room" [Number]
    0x13 NewRoomV "new.room.v" [Var]
    0x14 LoadLogics "load.logics" [Number]
    0x15 LoadLogicsV "load.logics.v" [Var]
    0x16 Call "call" [Number]
    0x17 CallV "call.v" [Var]
    0x18 LoadPic "load.pic" [Var]
    0x19 DrawPic "draw.pic" [Var]
    0x1A ShowPic "show.pic" []
    0x1B DiscardPic "discard.pic" [Var]
    0x1C OverlayPic "overlay.pic" [Var]
    0x1D ShowPriScreen "show.pri.screen" []
    0x1E LoadView "load.view" [Number]
    0x1F LoadViewV "load.view.v" [Var]
    0x20 DiscardView "discard.view" [Number]
    0x21 AnimateObj "animate.obj" [Object]
    0x22 UnanimateAll "unanimate.all" []
    0x23 Draw "draw" [Object]
    0x24 Erase "erase" [Object]
    0x25 Position "position" [Object Number Number]
    0x26 PositionV "position.v" [Object Var Var]
    0x27 GetPosn "get.posn" [Object Var Var]
    0x28 Reposition "reposition" [Object Var Var]
    0x29 SetView "set.view" [Object Number]
    0x2A SetViewV "set.view.v" [Object Var]
    0x2B SetLoop "set.loop" [Object Number]
    0x2C SetLoopV "set.loop.v" [Object Var]
    0x2D FixLoop "fix.loop" [Object]
    0x2E ReleaseLoop "release.loop" [Object]
    0x2F SetCel "set.cel" [Object Number]
    0x30 SetCelV "set.cel.v" [Object Var]
    0x31 LastCel "last.cel" [Object Var]
    0x32 CurrentCel "current.cel" [Object Var]
    0x33 CurrentLoop "current.loop" [Object Var]
    0x34 CurrentView "current.view" [Object Var]
    0x35 NumberOfLoops "number.of.loops" [Object Var]
    0x36 SetPriority "set.priority" [Object Number]
    0x37 SetPriorityV "set.priority.v" [Object Var]
    0x38 ReleasePriority "release.priority" [Object]
    0x39 GetPriority "get.priority" [Object Var]
    0x3A StopUpdate "stop.update" [Object]
    0x3B StartUpdate "start.update" [Object]
    0x3C ForceUpdate "force.update" [Object]
    0x3D IgnoreHorizon "ignore.horizon" [Object]
    0x3E ObserveHorizon "observe.horizon" [Object]
    0x3F SetHorizon "set.horizon" [Number]
    0x40 ObjectOnWater "object.on.water" [Object]
    0x41 ObjectOnLand "object.on.land" [Object]
    0x42 ObjectOnAnything "object.on.anything" [Object]
    0x43 IgnoreObjs "ignore.objs" [Object]
    0x44 ObserveObjs "observe.objs" [Object]
    0x45 Distance "distance" [Object Object Var]
    0x46 StopCycling "stop.cycling" [Object]
    0x47 StartCycling "start.cycling" [Object]
    0x48 NormalCycle "normal.cycle" [Object]
    0x49 EndOfLoop "end.of.loop" [Object Flag]
    0x4A ReverseCycle "reverse.cycle" [Object]
    0x4B ReverseLoop "reverse.loop" [Object Flag]
    0x4C CycleTime "cycle.time" [Object Var]
    0x4D StopMotion "stop.motion" [Object]
    0x4E StartMotion "start.motion" [Object]
    0x4F StepSize "step.size" [Object Var]
    0x50 StepTime "step.time" [Object Var]
    0x51 MoveObj "move.obj" [Object Number Number Number Flag]
    0x52 MoveObjV "move.obj.v" [Object Var Var Var Flag]
    0x53 FollowEgo "follow.ego" [Object Number Flag]
    0x54 Wander "wander" [Object]
    0x55 NormalMotion "normal.motion" [Object]
    0x56 SetDir "set.dir" [Object Var]
    0x57 GetDir "get.dir" [Object Var]
    0x58 IgnoreBlocks "ignore.blocks" [Object]
    0x59 ObserveBlocks "observe.blocks" [Object]
    0x5A Block "block" [Number Number Number Number]
    0x5B Unblock "unblock" []
    0x5C Get "get" [Item]
    0x5D GetV "get.v" [Var]
    0x5E Drop "drop" [Item]
    0x5F Put "put" [Item Var]
    0x60 PutV "put.v" [Var Var]
    0x61 GetRoomV "get.room.v" [Var Var]
    0x62 LoadSound "load.sound" [Number]
    0x63 Sound "sound" [Number Flag]
    0x64 StopSound "stop.sound" []
    0x65 Print "print" [Message]
    0x66 PrintV "print.v" [Var]
    0x67 Display "display" [Number Number Message]
    0x68 DisplayV "display.v" [Var Var Var]
    0x69 ClearLines "clear.lines" [Number Number Number]
    0x6A TextScreen "text.screen" []
    0x6B Graphics "graphics" []
    0x6C SetCursorChar "set.cursor.char" [Message]
    0x6D SetTextAttribute "set.text.attribute" [Number Number]
    0x6E ShakeScreen "shake.screen" [Number]
    0x6F ConfigureScreen "configure.screen" [Number Number Number]
    0x70 StatusLineOn "status.line.on" []
    0x71 StatusLineOff "status.line.off" []
    0x72 SetString "set.string" [Text Message]
    0x73 GetString "get.string" [Text Message Number Number Number]
    0x74 WordToString "word.to.string" [Text Word]
    0x75 Parse "parse" [Text]
    0x76 GetNum "get.num" [Message Var]
    0x77 PreventInput "prevent.input" []
    0x78 AcceptInput "accept.input" []
    0x79 SetKey "set.key" [Number Number Controller]
    0x7A AddToPic "add.to.pic" [Number Number Number Number Number Number Number]
    0x7B AddToPicV "add.to.pic.v" [Var Var Var Var Var Var Var]
    0x7C Status "status" []
    0x7D SaveGame "save.game" []
    0x7E RestoreGame "restore.game" []
    0x7F InitDisk "init.disk" []
    0x80 RestartGame "restart.game" []
    0x81 ShowObj "show.obj" [Number]
    0x82 Random "random" [Number Number Var]
    0x83 ProgramControl "program.control" []
    0x84 PlayerControl "player.control" []
    0x85 ObjStatusV "obj.status.v" [Var]
    0x86 Quit "quit" [Number]
    0x87 ShowMem "show.mem" []
    0x88 Pause "pause" []
    0x89 EchoLine "echo.line" []
    0x8A CancelLine "cancel.line" []
    0x8B InitJoy "init.joy" []
    0x8C ToggleMonitor "toggle.monitor" []
    0x8D Version "version" []
    0x8E ScriptSize "script.size" [Number]
    0x8F SetGameId "set.game.id" [Message]
    0x90 Log "log" [Message]
    0x91 SetScanStart "set.scan.start" []
    0x92 ResetScanStart "reset.scan.start" []
    0x93 RepositionTo "reposition.to" [Object Number Number]
    0x94 RepositionToV "reposition.to.v" [Object Var Var]
    0x95 TraceOn "trace.on" []
    0x96 TraceInfo "trace.info" [Number Number Number]
    0x97 PrintAt "print.at" [Message Number Number Number]
    0x98 PrintAtV "print.at.v" [Var Number Number Number]
    0x99 DiscardViewV "discard.view.v" [Var]
    0x9A ClearTextRect "clear.text.rect" [Number Number Number Number Number]
    0x9B SetUpperLeft "set.upper.left" [Number Number]
    0x9C SetMenu "set.menu" [Message]
    0x9D SetMenuItem "set.menu.item" [Message Controller]
    0x9E SubmitMenu "submit.menu" []
    0x9F EnableItem "enable.item" [Controller]
    0xA0 DisableItem "disable.item" [Controller]
    0xA1 MenuInput "menu.input" []
    0xA2 ShowObjV "show.obj.v" [Var]
    0xA3 OpenDialogue "open.dialogue" []
    0xA4 CloseDialogue "close.dialogue" []
    0xA5 MulN "mul.n" [Var Number]
    0xA6 MulV "mul.v" [Var Var]
    0xA7 DivN "div.n" [Var Number]
    0xA8 DivV "div.v" [Var Var]
    0xA9 CloseWindow "close.window" []
    0xAA SetSimple "set.simple" [Text]
    0xAB PushScript "push.script" []
    0xAC PopScript "pop.script" []
    0xAD HoldKey "hold.key" []
    0xAE SetPriBase "set.pri.base" [Number]
    0xAF DiscardSound "discard.sound" [Number]
    0xB0 HideMouse "hide.mouse" []
    0xB1 AllowMenu "allow.menu" [Number]
    0xB2 ShowMouse "show.mouse" []
    0xB3 FenceMouse "fence.mouse" [Number Number Number Number]
    0xB4 MousePosn "mouse.posn" [Var Var]
    0xB5 ReleaseKey "release.key" []
    0xB6 AdjEgoMoveToXY "adj.ego.move.to.x.y" []
}

opcodes! {
    /// A condition. `said` is followed by a count and that many 16-bit word groups.
    Test:
    0x00 False "false" []
    0x01 EqualN "equaln" [Var Number]
    0x02 EqualV "equalv" [Var Var]
    0x03 LessN "lessn" [Var Number]
    0x04 LessV "lessv" [Var Var]
    0x05 GreaterN "greatern" [Var Number]
    0x06 GreaterV "greaterv" [Var Var]
    0x07 IsSet "isset" [Flag]
    0x08 IsSetV "issetv" [Var]
    0x09 Has "has" [Item]
    0x0A ObjInRoom "obj.in.room" [Item Var]
    0x0B Posn "posn" [Object Number Number Number Number]
    0x0C Controller "controller" [Controller]
    0x0D HaveKey "have.key" []
    0x0E Said "said" []
    0x0F CompareStrings "compare.strings" [Text Text]
    0x10 ObjInBox "obj.in.box" [Object Number Number Number Number]
    0x11 CenterPosn "center.posn" [Object Number Number Number Number]
    0x12 RightPosn "right.posn" [Object Number Number Number Number]
    0x13 InMotionUsingMouse "in.motion.using.mouse" []
}
