//! Sierra's names for the kernel calls, in order of number.

use super::Generation;

const SCI0: &str = "\
Load UnLoad ScriptID DisposeScript Clone DisposeClone IsObject RespondsTo DrawPic Show PicNotValid Animate SetNowSeen
NumLoops NumCels CelWide CelHigh DrawCel AddToPic NewWindow GetPort SetPort DisposeWindow DrawControl HiliteControl
EditControl TextSize Display GetEvent GlobalToLocal LocalToGlobal MapKeyToDir DrawMenuBar MenuSelect AddMenu DrawStatus
Parse Said SetSynonyms HaveMouse SetCursor FOpen FPuts FGets FClose SaveGame RestoreGame RestartGame GameIsRestarting
DoSound NewList DisposeList NewNode FirstNode LastNode EmptyList NextNode PrevNode NodeValue AddAfter AddToFront
AddToEnd FindKey DeleteKey Random Abs Sqrt GetAngle GetDistance Wait GetTime StrEnd StrCat StrCmp StrLen StrCpy Format
GetFarText ReadNumber BaseSetter DirLoop CanBeHere OnControl InitBresen DoBresen DoAvoider SetJump SetDebug InspectObj
ShowSends ShowObjs ShowFree MemoryInfo StackUsage Profiler GetMenu SetMenu GetSaveFiles GetCWD CheckFreeSpace ValidPath
CoordPri StrAt DeviceInfo GetSaveDir CheckSaveGame ShakeScreen FlushResources SinMult CosMult SinDiv CosDiv Graph
Joystick";
/// It has these after SCI0's, and lacks the four for files.
const SCI11_MORE: &str = "\
ShiftScreen Palette MemorySegment PalVary Memory ListOps FileIO DoAudio DoSync AvoidPath Sort ATan Lock StrSplit Message
IsItSkip MergePoly ResCheck AssertPalette TextColors TextFonts Record PlayBack ShowMovie SetVideoMode SetQuitStr DbugStr";

pub fn names(generation: Generation) -> Vec<&'static str> {
    let more = if generation == Generation::Sci0 { "" } else { SCI11_MORE };
    let is_there = |name: &&str| more.is_empty() || !["FOpen", "FPuts", "FGets", "FClose"].contains(name);
    SCI0.split_whitespace().filter(is_there).chain(more.split_whitespace()).collect()
}

pub fn number(generation: Generation, name: &str) -> u16 {
    names(generation).iter().position(|&known| known == name).unwrap_or_else(|| panic!("no {name}")) as u16
}
