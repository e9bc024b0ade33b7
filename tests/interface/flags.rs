//! `Buttons` and `Modifiers`, with all that `bitflags` gives them.

use std::fmt::{Binary, Debug, LowerHex, Octal, UpperHex};
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign};

use agi_libretro::{Buttons, Modifiers};
use bitflags::Flags;
use bitflags::iter::{Iter, IterNames};

use crate::AutoTraits;

macro_rules! is_a_set_of_flags {
    ($set:ty) => {
        implements!($set: AutoTraits + Clone + Copy + Debug + Default + PartialEq + Eq);
        implements!($set: Binary + Octal + LowerHex + UpperHex);
        implements!($set: BitAnd<Output = $set> + BitAndAssign);
        implements!($set: BitOr<Output = $set> + BitOrAssign);
        implements!($set: BitXor<Output = $set> + BitXorAssign);
        implements!($set: Sub<Output = $set> + SubAssign);
        implements!($set: Not<Output = $set>);
        implements!($set: Extend<$set> + FromIterator<$set>);
        implements!($set: IntoIterator<Item = $set, IntoIter = Iter<$set>>);
        implements!($set: Flags<Bits = u16>);

        const _: fn() -> $set = <$set>::empty;
        const _: fn() -> $set = <$set>::all;
        const _: fn(&$set) -> u16 = <$set>::bits;
        const _: fn(u16) -> Option<$set> = <$set>::from_bits;
        const _: fn(u16) -> $set = <$set>::from_bits_truncate;
        const _: fn(u16) -> $set = <$set>::from_bits_retain;
        const _: fn(&str) -> Option<$set> = <$set>::from_name;
        const _: fn(&$set) -> bool = <$set>::is_empty;
        const _: fn(&$set) -> bool = <$set>::is_all;
        const _: fn(&$set, $set) -> bool = <$set>::intersects;
        const _: fn(&$set, $set) -> bool = <$set>::contains;
        const _: fn(&mut $set, $set) = <$set>::insert;
        const _: fn(&mut $set, $set) = <$set>::remove;
        const _: fn(&mut $set, $set) = <$set>::toggle;
        const _: fn(&mut $set, $set, bool) = <$set>::set;
        const _: fn($set, $set) -> $set = <$set>::intersection;
        const _: fn($set, $set) -> $set = <$set>::union;
        const _: fn($set, $set) -> $set = <$set>::difference;
        const _: fn($set, $set) -> $set = <$set>::symmetric_difference;
        const _: fn($set) -> $set = <$set>::complement;
        const _: fn(&$set) -> Iter<$set> = <$set>::iter;
        const _: fn(&$set) -> IterNames<$set> = <$set>::iter_names;

        // These are `const fn`.
        const _: () = {
            let all = <$set>::all();
            let empty = <$set>::empty();
            assert!(<$set>::from_bits(all.bits()).is_some());
            assert!(<$set>::from_bits_truncate(u16::MAX).is_all());
            assert!(<$set>::from_bits_retain(u16::MAX).bits() == u16::MAX);
            assert!(all.contains(empty));
            assert!(!all.intersects(empty));
            assert!(all.intersection(empty).is_empty());
            assert!(all.union(empty).is_all());
            assert!(all.difference(all).is_empty());
            assert!(all.symmetric_difference(empty).is_all());
            assert!(all.complement().is_empty());
            let _ = all.iter();
            let _ = all.iter_names();
        };
    };
}

is_a_set_of_flags!(Buttons);
is_a_set_of_flags!(Modifiers);

#[test]
fn buttons_are_numbered_as_in_libretro() {
    assert_eq!(const { Buttons::B.bits() }, 0x0001);
    assert_eq!(const { Buttons::Y.bits() }, 0x0002);
    assert_eq!(const { Buttons::SELECT.bits() }, 0x0004);
    assert_eq!(const { Buttons::START.bits() }, 0x0008);
    assert_eq!(const { Buttons::UP.bits() }, 0x0010);
    assert_eq!(const { Buttons::DOWN.bits() }, 0x0020);
    assert_eq!(const { Buttons::LEFT.bits() }, 0x0040);
    assert_eq!(const { Buttons::RIGHT.bits() }, 0x0080);
    assert_eq!(const { Buttons::A.bits() }, 0x0100);
    assert_eq!(const { Buttons::X.bits() }, 0x0200);
    assert_eq!(const { Buttons::L.bits() }, 0x0400);
    assert_eq!(const { Buttons::R.bits() }, 0x0800);
    assert_eq!(const { Buttons::L2.bits() }, 0x1000);
    assert_eq!(const { Buttons::R2.bits() }, 0x2000);
    assert_eq!(const { Buttons::L3.bits() }, 0x4000);
    assert_eq!(const { Buttons::R3.bits() }, 0x8000);
}

#[test]
fn modifiers_are_numbered_as_in_libretro() {
    assert_eq!(const { Modifiers::SHIFT.bits() }, 0x01);
    assert_eq!(const { Modifiers::CTRL.bits() }, 0x02);
    assert_eq!(const { Modifiers::ALT.bits() }, 0x04);
    assert_eq!(const { Modifiers::CAPS_LOCK.bits() }, 0x20);
}

#[test]
fn flags_are_found_by_name_and_serve_as_patterns() {
    assert!(matches!(Buttons::from_name("START"), Some(Buttons::START)));
    assert!(matches!(Modifiers::from_name("CTRL"), Some(Modifiers::CTRL)));
}
