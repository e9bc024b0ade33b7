# What `platform=` and `target=` mean: libretro's name for a system, and Rust's name for it.

host := $(if $(filter Windows_NT,$(OS)),win,$(if $(filter Darwin,$(shell uname -s)),osx,unix))
# A Mac builds for its own processor, and Windows with the tools that it has.
mac_processor := $(if $(and $(filter osx,$(host)),$(filter x86_64,$(shell uname -m))),x86_64,aarch64)
windows_tools := $(if $(filter win,$(host)),$(if $(shell command -v gcc),gnu,msvc),gnu)

#                               System   Rust's target, unless it is this machine
platform.unix                := linux
platform.linux-x86_64        := linux    x86_64-unknown-linux-gnu
platform.linux-aarch64       := linux    aarch64-unknown-linux-gnu
platform.linux-armv7         := linux    armv7-unknown-linux-gnueabihf
platform.android             := android  aarch64-linux-android
platform.android-arm64-v8a   := android  aarch64-linux-android
platform.android-armeabi-v7a := android  armv7-linux-androideabi
platform.android-x86_64      := android  x86_64-linux-android
platform.android-x86         := android  i686-linux-android
platform.osx                 := macos    $(mac_processor)-apple-darwin
platform.ios-arm64           := ios      aarch64-apple-ios
platform.tvos-arm64          := tvos     aarch64-apple-tvos
platform.win                 := windows  x86_64-pc-windows-$(windows_tools)
platform.win32               := windows  i686-pc-windows-$(windows_tools)
platform.emscripten          := web      wasm32-unknown-emscripten

# Other names that libretro's builds use.
platform.linux               := $(platform.unix)
platform.linux-portable      := $(platform.unix)
platform.android-arm64       := $(platform.android-arm64-v8a)
platform.android-arm         := $(platform.android-armeabi-v7a)
platform.win64               := $(platform.win)
platform.windows             := $(platform.win)
platform.windows-x64         := $(platform.win)
platform.windows-x86_64      := $(platform.win)

#                 What cargo writes       The core's ending   The command, if the system has a shell
system.linux   := libagi_libretro.so      .so                 $(core)
system.android := libagi_libretro.so      _android.so         $(core)
system.macos   := libagi_libretro.dylib   .dylib              $(core)
system.ios     := libagi_libretro.dylib   _ios.dylib
system.tvos    := libagi_libretro.dylib   _tvos.dylib
system.windows := agi_libretro.dll        .dll                $(core).exe
system.web     := libagi_libretro.a       _emscripten.bc

android_abis := arm64-v8a armeabi-v7a x86_64 x86
platforms := $(sort $(patsubst platform.%,%,$(filter platform.%,$(.VARIABLES))))
endings := $(foreach row,$(filter system.%,$(.VARIABLES)),$(word 2,$($(row))))

# With no platform named, the core is for this machine, with whatever Rust it has.
ifeq ($(platform),)
  override platform := $(host)
  usual_target :=
else
  usual_target := $(word 2,$(platform.$(platform)))
endif
ifndef platform.$(platform)
  $(error platform=$(platform) is not one of: $(platforms))
endif

triple := $(or $(target),$(usual_target))
system := $(firstword $(platform.$(platform)))
built := $(word 1,$(system.$(system)))
ending := $(word 2,$(system.$(system)))
command := $(word 3,$(system.$(system)))
every_abi := $(if $(target),,$(filter android,$(platform)))

library_flags := --crate-type cdylib
link_flags :=
ifeq ($(system),web)
  # RetroArch's web build links its core in, and has no exceptions for a panic to unwind with.
  library_flags := --crate-type staticlib --config 'profile.release.panic="abort"'
else ifeq ($(system),android)
  # Devices with pages of 16 KiB, from Android 15 on, load no library that is aligned to less.
  link_flags := -C link-arg=-Wl,-z,max-page-size=16384
endif
