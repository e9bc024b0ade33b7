//! Setting up SCI0's menus.

use zerocopy::FromZeros;

use super::interpreter::Interpreter;
use crate::sci::state::events::key;
use crate::sci::state::menus::Item;
use crate::sci::vm::heap::Address;

/// What `SetMenu` and `GetMenu` know of an item.
const SPEC: u16 = 109;
const TEXT: u16 = 110;
const KEY: u16 = 111;
const IS_ENABLED: u16 = 112;
const VALUE: u16 = 113;

/// From what follows an item's backquote: `^q` for Ctrl, `@q` for Alt, `#5` for F5, or the key itself.
fn shortcut(written: &[u8]) -> u16 {
    match *written {
        [b'^', letter, ..] => u16::from(letter & 0x1F),
        [b'@', cap, ..] => {
            key::with_alt().find(|&(own, _)| own == cap.to_ascii_lowercase()).map_or(0, |(_, key)| key)
        }
        [b'#', b'0', ..] | [b'#', b'1', b'0', ..] => key::function(10),
        [b'#', digit @ b'1'..=b'9', ..] => key::function((digit - b'0').into()),
        [character, ..] => character.to_ascii_uppercase().into(),
        [] => 0,
    }
}

impl Interpreter<'_> {
    /// Colons part the items. Their texts are cut off where they lie.
    pub(super) fn add_menu(&mut self, title: Address, items: Address) {
        if !self.data.menus.titles.push(title.into()) {
            return;
        }
        let menu = self.data.menus.titles.len() as u16;
        let mut address = items;
        for (place, written) in
            (1..=u8::MAX).zip(self.take_string(items).split(|&character| character == b':'))
        {
            let mut parts = written.splitn(2, |&character| character == b'=');
            let label = parts.next().unwrap_or_default();
            let value = parts.next().filter(|digits| digits.first().is_some_and(u8::is_ascii_digit));
            let label = if value.is_some() { label } else { written };
            let text = label.split(|&character| character == b'`').next().unwrap_or_default();
            let mut item = Item {
                id: (menu << 8 | u16::from(place)).into(),
                text: address.into(),
                key: shortcut(label.get(text.len() + 1..).unwrap_or_default()).into(),
                is_enabled: true,
                is_separator: text.starts_with(b"--"),
                ..Item::new_zeroed()
            };
            if value.is_some() {
                item.value.set(self.read_number(address.wrapping_add(label.len() as u16 + 1)));
            }
            self.data.menus.items.push(item);
            self.heap_mut().set_string(address, text);
            address = address.wrapping_add(written.len() as u16 + 1);
        }
    }

    pub(super) fn set_menu(&mut self) {
        let settings = self.rest(1);
        let id = self.argument(0);
        let Some(item) = self.data.menus.item_mut(id) else { return };
        let (settings, _) = settings.as_chunks();
        for &[setting, value] in settings {
            match setting {
                SPEC => item.spec.set(value),
                TEXT => item.text.set(value),
                KEY => item.key.set(value),
                IS_ENABLED => item.is_enabled = value != 0,
                VALUE => item.value.set(value),
                _ => {}
            }
        }
    }

    pub(super) fn get_menu(&mut self, id: u16, setting: u16) -> u16 {
        self.data.menus.item_mut(id).map_or(0, |item| match setting {
            SPEC => item.spec.get(),
            TEXT => item.text.get(),
            KEY => item.key.get(),
            IS_ENABLED => item.is_enabled.into(),
            VALUE => item.value.get(),
            _ => 0,
        })
    }
}
