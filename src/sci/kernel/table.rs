//! The kernel calls, by Sierra's names, and their numbers in each generation.

use crate::sci::game::Version;

#[derive(Clone, Copy, Debug, PartialEq)]
#[rustfmt::skip]
pub enum Kernel {
    Load, UnLoad, ScriptId, DisposeScript, Clone, DisposeClone, IsObject, RespondsTo, DrawPic, Show,
    PicNotValid, Animate, SetNowSeen, NumLoops, NumCels, CelWide, CelHigh, DrawCel, AddToPic, NewWindow,
    GetPort, SetPort, DisposeWindow, DrawControl, HiliteControl, EditControl, TextSize, Display, GetEvent,
    GlobalToLocal, LocalToGlobal, MapKeyToDir, DrawMenuBar, MenuSelect, AddMenu, DrawStatus, Parse, Said,
    SetSynonyms, HaveMouse, SetCursor, FOpen, FPuts, FGets, FClose, SaveGame, RestoreGame, RestartGame,
    GameIsRestarting, DoSound, NewList, DisposeList, NewNode, FirstNode, LastNode, EmptyList, NextNode,
    PrevNode, NodeValue, AddAfter, AddToFront, AddToEnd, FindKey, DeleteKey, Random, Abs, Sqrt, GetAngle,
    GetDistance, Wait, GetTime, StrEnd, StrCat, StrCmp, StrLen, StrCpy, Format, GetFarText, ReadNumber,
    BaseSetter, DirLoop, CanBeHere, OnControl, InitBresen, DoBresen, DoAvoider, SetJump, SetDebug,
    InspectObj, ShowSends, ShowObjs, ShowFree, MemoryInfo, StackUsage, Profiler, GetMenu, SetMenu,
    GetSaveFiles, GetCwd, CheckFreeSpace, ValidPath, CoordPri, StrAt, DeviceInfo, GetSaveDir,
    CheckSaveGame, ShakeScreen, FlushResources, SinMult, CosMult, SinDiv, CosDiv, Graph, Joystick,
    CantBeHere, Platform, ShiftScreen, Palette, MemorySegment, PalVary, Memory, ListOps, FileIo, DoAudio,
    DoSync, AvoidPath, Sort, ATan, Lock, StrSplit, Message, IsItSkip, MergePoly, ResCheck, AssertPalette,
    TextColors, TextFonts, Record, PlayBack, ShowMovie, SetVideoMode, SetQuitStr, DbugStr,
}

use Kernel::*;

#[rustfmt::skip]
const SCI0: [Kernel; 114] = [
    Load, UnLoad, ScriptId, DisposeScript, // 0x00
    Clone, DisposeClone, IsObject, RespondsTo, // 0x04
    DrawPic, Show, PicNotValid, Animate, // 0x08
    SetNowSeen, NumLoops, NumCels, CelWide, // 0x0C
    CelHigh, DrawCel, AddToPic, NewWindow, // 0x10
    GetPort, SetPort, DisposeWindow, DrawControl, // 0x14
    HiliteControl, EditControl, TextSize, Display, // 0x18
    GetEvent, GlobalToLocal, LocalToGlobal, MapKeyToDir, // 0x1C
    DrawMenuBar, MenuSelect, AddMenu, DrawStatus, // 0x20
    Parse, Said, SetSynonyms, HaveMouse, // 0x24
    SetCursor, FOpen, FPuts, FGets, // 0x28
    FClose, SaveGame, RestoreGame, RestartGame, // 0x2C
    GameIsRestarting, DoSound, NewList, DisposeList, // 0x30
    NewNode, FirstNode, LastNode, EmptyList, // 0x34
    NextNode, PrevNode, NodeValue, AddAfter, // 0x38
    AddToFront, AddToEnd, FindKey, DeleteKey, // 0x3C
    Random, Abs, Sqrt, GetAngle, // 0x40
    GetDistance, Wait, GetTime, StrEnd, // 0x44
    StrCat, StrCmp, StrLen, StrCpy, // 0x48
    Format, GetFarText, ReadNumber, BaseSetter, // 0x4C
    DirLoop, CanBeHere, OnControl, InitBresen, // 0x50
    DoBresen, DoAvoider, SetJump, SetDebug, // 0x54
    InspectObj, ShowSends, ShowObjs, ShowFree, // 0x58
    MemoryInfo, StackUsage, Profiler, GetMenu, // 0x5C
    SetMenu, GetSaveFiles, GetCwd, CheckFreeSpace, // 0x60
    ValidPath, CoordPri, StrAt, DeviceInfo, // 0x64
    GetSaveDir, CheckSaveGame, ShakeScreen, FlushResources, // 0x68
    SinMult, CosMult, SinDiv, CosDiv, // 0x6C
    Graph, Joystick, // 0x70
];

#[rustfmt::skip]
const SCI11: [Kernel; 137] = [
    Load, UnLoad, ScriptId, DisposeScript, // 0x00
    Clone, DisposeClone, IsObject, RespondsTo, // 0x04
    DrawPic, Show, PicNotValid, Animate, // 0x08
    SetNowSeen, NumLoops, NumCels, CelWide, // 0x0C
    CelHigh, DrawCel, AddToPic, NewWindow, // 0x10
    GetPort, SetPort, DisposeWindow, DrawControl, // 0x14
    HiliteControl, EditControl, TextSize, Display, // 0x18
    GetEvent, GlobalToLocal, LocalToGlobal, MapKeyToDir, // 0x1C
    DrawMenuBar, MenuSelect, AddMenu, DrawStatus, // 0x20
    Parse, Said, SetSynonyms, HaveMouse, // 0x24
    SetCursor, SaveGame, RestoreGame, RestartGame, // 0x28
    GameIsRestarting, DoSound, NewList, DisposeList, // 0x2C
    NewNode, FirstNode, LastNode, EmptyList, // 0x30
    NextNode, PrevNode, NodeValue, AddAfter, // 0x34
    AddToFront, AddToEnd, FindKey, DeleteKey, // 0x38
    Random, Abs, Sqrt, GetAngle, // 0x3C
    GetDistance, Wait, GetTime, StrEnd, // 0x40
    StrCat, StrCmp, StrLen, StrCpy, // 0x44
    Format, GetFarText, ReadNumber, BaseSetter, // 0x48
    DirLoop, CantBeHere, OnControl, InitBresen, // 0x4C
    DoBresen, Platform, SetJump, SetDebug, // 0x50
    InspectObj, ShowSends, ShowObjs, ShowFree, // 0x54
    MemoryInfo, StackUsage, Profiler, GetMenu, // 0x58
    SetMenu, GetSaveFiles, GetCwd, CheckFreeSpace, // 0x5C
    ValidPath, CoordPri, StrAt, DeviceInfo, // 0x60
    GetSaveDir, CheckSaveGame, ShakeScreen, FlushResources, // 0x64
    SinMult, CosMult, SinDiv, CosDiv, // 0x68
    Graph, Joystick, ShiftScreen, Palette, // 0x6C
    MemorySegment, PalVary, Memory, ListOps, // 0x70
    FileIo, DoAudio, DoSync, AvoidPath, // 0x74
    Sort, ATan, Lock, StrSplit, // 0x78
    Message, IsItSkip, MergePoly, ResCheck, // 0x7C
    AssertPalette, TextColors, TextFonts, Record, // 0x80
    PlayBack, ShowMovie, SetVideoMode, SetQuitStr, // 0x84
    DbugStr, // 0x88
];

impl Kernel {
    #[inline]
    pub fn numbered(version: Version, number: u16) -> Option<Self> {
        let table: &[Self] = if version == Version::Sci0 { &SCI0 } else { &SCI11 };
        table.get(usize::from(number)).copied()
    }
}
