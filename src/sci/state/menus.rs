//! SCI0's menus. Their texts stay where the script has them.

use super::events::key;
use crate::flat::{List, U16, flat, offsets};

flat! {
    pub struct Item {
        /// Its menu in the high byte and its place in the low one, both from 1.
        pub id: U16,
        pub text: U16,
        pub key: U16,
        /// The address of a `Said` spec, or 0.
        pub spec: U16,
        pub value: U16,
        pub is_enabled: bool,
        pub is_separator: bool,
    }

    pub struct Menus {
        pub titles: List<U16, 12>,
        pub items: List<Item, 96>,
    }

    /// The menus while the player is in them.
    pub struct OpenMenu {
        /// From 1, or 0 for none.
        pub menu: u8,
        pub item: u8,
        pub follows_mouse: bool,
        /// The handles of what the bar and the menu cover.
        pub under_bar: U16,
        pub under_menu: U16,
    }
}

offsets! {
    Item[12] { id: 0, text: 2, key: 4, spec: 6, value: 8, is_enabled: 10, is_separator: 11 }
    Menus[1180] { titles: 0, items: 26 }
    OpenMenu[7] { menu: 0, item: 1, follows_mouse: 2, under_bar: 3, under_menu: 5 }
}

impl Item {
    pub fn can_be_chosen(&self) -> bool {
        self.is_enabled && !self.is_separator
    }

    /// In font 0, which has a sign for Alt and one for Ctrl.
    pub fn shortcut(&self) -> Vec<u8> {
        const ALT_SIGN: u8 = 2;
        const CTRL_SIGN: u8 = 3;
        let message = self.key.get();
        if let Some(number) = (1..=10).find(|&number| key::function(number) == message) {
            return format!("F{number}").into_bytes();
        }
        match (u8::try_from(message), key::with_alt().find(|&(_, with_alt)| with_alt == message)) {
            (Ok(control @ 1..0x20), _) => vec![CTRL_SIGN, b'@' + control],
            (Ok(character @ 0x20..), _) => vec![character],
            (_, Some((cap, _))) => vec![ALT_SIGN, cap.to_ascii_uppercase()],
            _ => Vec::new(),
        }
    }
}

impl Menus {
    pub fn items_of(&self, menu: u8) -> impl Iterator<Item = &Item> + Clone {
        self.items.iter().filter(move |item| item.id.get() >> 8 == u16::from(menu))
    }

    pub fn item_mut(&mut self, id: u16) -> Option<&mut Item> {
        self.items.iter_mut().find(|item| item.id == id)
    }
}
