//! Telling the frontend about the core: its options, controls and memory.

use std::collections::BTreeMap;
use std::ffi::{CString, c_char, c_uint};
use std::ptr::null;
use std::sync::{LazyLock, Mutex, PoisonError};

use libretro_rs::sys::*;

use super::frontend::{Frontend, c_text};
use crate::agi::settings::{CATEGORIES, DEFINITIONS, Definition};
use crate::libretro::descriptors::{BUTTONS, DEVICES, PLAYERS, PORTS, STICK};

/// A C string that lives as long as the core: some frontends keep the pointers that they are given.
fn lasting(text: &str) -> *const c_char {
    static TEXTS: Mutex<BTreeMap<String, CString>> = Mutex::new(BTreeMap::new());
    TEXTS
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .entry(text.into())
        .or_insert_with(|| c_text(text))
        .as_ptr()
}

/// RetroArch keeps a pointer to this list, and reads it whenever it names a port's device.
static DEVICE_TYPES: LazyLock<DeviceTypes> = LazyLock::new(|| {
    DeviceTypes(DEVICES.map(|(name, id)| retro_controller_description { desc: lasting(name), id }))
});

struct DeviceTypes([retro_controller_description; DEVICES.len()]);

// Its pointers are to lasting texts, which never change.
unsafe impl Send for DeviceTypes {}
unsafe impl Sync for DeviceTypes {}

fn values<const N: usize>(option: &Definition) -> [retro_core_option_value; N] {
    std::array::from_fn(|place| match option.values.get(place) {
        Some((value, label)) => retro_core_option_value { value: lasting(value), label: lasting(label) },
        None => retro_core_option_value { value: null(), label: null() },
    })
}

impl Frontend {
    /// Passes a list of C structs that a zeroed one ends.
    ///
    /// # Safety
    /// `T` must be the type that libretro gives the command's list, for which zero bytes are a value.
    unsafe fn declare_list<T>(&self, command: c_uint, items: impl Iterator<Item = T>) {
        unsafe { self.ask(command, terminated(items).as_mut_slice()) };
    }

    /// What a frontend asks for before it loads content. It may ask again later.
    pub(super) fn declare_core(&self) {
        unsafe { self.ask(RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME, &mut true) };
        match self.interface_version(RETRO_ENVIRONMENT_GET_CORE_OPTIONS_VERSION) {
            0 => self.declare_variables(),
            1 => self.declare_options_v1(),
            _ => self.declare_options_v2(),
        }
        let types = &DEVICE_TYPES.0;
        let port = |_| retro_controller_info { types: types.as_ptr(), num_types: types.len() as c_uint };
        unsafe { self.declare_list(RETRO_ENVIRONMENT_SET_CONTROLLER_INFO, (0..PORTS).map(port)) };
    }

    fn declare_options_v2(&self) {
        let categories = CATEGORIES.iter().map(|it| retro_core_option_v2_category {
            key: lasting(it.key),
            desc: lasting(it.name),
            info: lasting(it.info),
        });
        let definitions = DEFINITIONS.iter().map(|option| retro_core_option_v2_definition {
            key: lasting(option.key),
            desc: lasting(option.name),
            desc_categorized: null(),
            info: lasting(option.info),
            info_categorized: null(),
            category_key: lasting(option.category),
            values: values(option),
            default_value: lasting(option.values[0].0),
        });
        let (mut categories, mut definitions) = unsafe { (terminated(categories), terminated(definitions)) };
        let mut options = retro_core_options_v2 {
            categories: categories.as_mut_ptr(),
            definitions: definitions.as_mut_ptr(),
        };
        // The result says only whether the frontend shows categories.
        unsafe { self.ask(RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2, &mut options) };
    }

    fn declare_options_v1(&self) {
        let definitions = DEFINITIONS.iter().map(|option| retro_core_option_definition {
            key: lasting(option.key),
            desc: lasting(option.name),
            info: lasting(option.info),
            values: values(option),
            default_value: lasting(option.values[0].0),
        });
        unsafe { self.declare_list(RETRO_ENVIRONMENT_SET_CORE_OPTIONS, definitions) };
    }

    fn declare_variables(&self) {
        let variables = DEFINITIONS.iter().map(|option| {
            let values: Vec<_> = option.values.iter().map(|(value, _)| *value).collect();
            retro_variable {
                key: lasting(option.key),
                value: lasting(&format!("{}; {}", option.name, values.join("|"))),
            }
        });
        unsafe { self.declare_list(RETRO_ENVIRONMENT_SET_VARIABLES, variables) };
    }

    pub(super) fn declare_input(&self, keyboard: retro_keyboard_event_t) {
        let buttons = BUTTONS.iter().map(|&(id, name)| (RETRO_DEVICE_JOYPAD, 0, id, name));
        let stick =
            STICK.iter().map(|&(id, name)| (RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_LEFT, id, name));
        let controls = buttons.chain(stick);
        let descriptors = (0..PLAYERS).flat_map(|port| {
            controls.clone().map(move |(device, index, id, name)| retro_input_descriptor {
                port,
                device,
                index,
                id,
                description: lasting(name),
            })
        });
        unsafe {
            self.declare_list(RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS, descriptors);
            self.ask(
                RETRO_ENVIRONMENT_SET_KEYBOARD_CALLBACK,
                &mut retro_keyboard_callback { callback: keyboard },
            );
        }
    }

    /// Maps system RAM at address 0. Its length is no power of two, so libretro wants a select mask.
    pub(super) fn declare_memory(&self, ram: *mut u8, length: usize) {
        let descriptor = retro_memory_descriptor {
            flags: RETRO_MEMDESC_SYSTEM_RAM.into(),
            ptr: ram.cast(),
            offset: 0,
            start: 0,
            select: u32::MAX as usize & !(length.next_power_of_two() - 1),
            disconnect: 0,
            len: length as _,
            addrspace: null(),
        };
        unsafe {
            self.ask(
                RETRO_ENVIRONMENT_SET_MEMORY_MAPS,
                &mut retro_memory_map { descriptors: &descriptor, num_descriptors: 1 },
            );
            self.ask(RETRO_ENVIRONMENT_SET_SUPPORT_ACHIEVEMENTS, &mut true);
        }
    }
}

/// # Safety
/// Zero bytes must be a value of `T`.
unsafe fn terminated<T>(items: impl Iterator<Item = T>) -> Vec<T> {
    items.chain([unsafe { std::mem::zeroed() }]).collect()
}
