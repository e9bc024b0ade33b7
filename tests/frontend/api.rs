//! The core's exports, found by name.

use std::ffi::{c_char, c_uint, c_void};

use libloading::Library;
use libretro_rs::sys::*;

macro_rules! exports {
    ($($name:ident($($argument:ty),*) $(-> $result:ty)?;)*) => {
        #[derive(Clone, Copy)]
        pub struct Api {
            $(pub $name: unsafe extern "C" fn($($argument),*) $(-> $result)?,)*
        }

        impl Api {
            /// They may be called only while the library is loaded.
            pub fn find(library: &Library) -> Self {
                $(
                    // SAFETY: the table below has the signatures of `libretro.h`, as the core's exports do.
                    let $name = *unsafe { library.get(concat!("retro_", stringify!($name))) }.unwrap();
                )*
                Self { $($name,)* }
            }

            /// Those of the crate that this program is linked with.
            pub fn linked() -> Self {
                unsafe extern "C" {$(
                    #[link_name = concat!("retro_", stringify!($name))]
                    fn $name($(_: $argument),*) $(-> $result)?;
                )*}
                Self { $($name,)* }
            }
        }
    };
}

exports! {
    api_version() -> c_uint;
    set_environment(retro_environment_t);
    set_video_refresh(retro_video_refresh_t);
    set_audio_sample(retro_audio_sample_t);
    set_audio_sample_batch(retro_audio_sample_batch_t);
    set_input_poll(retro_input_poll_t);
    set_input_state(retro_input_state_t);
    init();
    deinit();
    get_system_info(*mut retro_system_info);
    get_system_av_info(*mut retro_system_av_info);
    get_region() -> c_uint;
    set_controller_port_device(c_uint, c_uint);
    load_game(*const retro_game_info) -> bool;
    load_game_special(c_uint, *const retro_game_info, usize) -> bool;
    unload_game();
    reset();
    run();
    serialize_size() -> usize;
    serialize(*mut c_void, usize) -> bool;
    unserialize(*const c_void, usize) -> bool;
    cheat_reset();
    cheat_set(c_uint, bool, *const c_char);
    get_memory_data(c_uint) -> *mut c_void;
    get_memory_size(c_uint) -> usize;
}
