# For libretro's buildbot, whose templates run `make platform=NAME` and collect the core.
# This has not been run there, and the templates' names have not been checked against their repository.

include:
  - project: libretro-infrastructure/ci-templates
    file:
      - /linux-x64.yml
      - /linux-aarch64.yml
      - /windows-x64-mingw.yml
      - /osx-x64.yml
      - /osx-arm64.yml
      - /ios-arm64.yml
      - /tvos-arm64.yml
      - /android-make.yml
      - /emscripten-static.yml

stages:
  - build-prepare
  - build-shared
  - build-static

.core-defs:
  variables:
    CORENAME: agi
    MAKEFILE: Makefile
    MAKEFILE_PATH: .
  # The templates' images are made for C. This replaces their own before_script, which sets NUMPROC.
  before_script:
    - export NUMPROC=$(getconf _NPROCESSORS_ONLN)
    - export PATH="$HOME/.cargo/bin:$PATH"
    - command -v rustup || curl --proto =https -sSf https://sh.rustup.rs | sh -s -- -y --profile minimal

libretro-build-linux-x64:
  extends: [.libretro-linux-x64-make-default, .core-defs]
  variables:
    platform: unix

libretro-build-linux-aarch64:
  extends: [.libretro-linux-aarch64-make-default, .core-defs]
  variables:
    platform: linux-aarch64

libretro-build-windows-x64:
  extends: [.libretro-windows-x64-mingw-make-default, .core-defs]
  variables:
    platform: win
    CARGO_TARGET_X86_64_PC_WINDOWS_GNU_LINKER: $CC

libretro-build-osx-x64:
  extends: [.libretro-osx-x64-make-default, .core-defs]
  variables:
    platform: osx
    target: x86_64-apple-darwin

libretro-build-osx-arm64:
  extends: [.libretro-osx-arm64-make-default, .core-defs]
  variables:
    platform: osx
    target: aarch64-apple-darwin

libretro-build-ios-arm64:
  extends: [.libretro-ios-arm64-make-default, .core-defs]
  variables:
    platform: ios-arm64

libretro-build-tvos-arm64:
  extends: [.libretro-tvos-arm64-make-default, .core-defs]
  variables:
    platform: tvos-arm64

libretro-build-android-arm64-v8a:
  extends: [.libretro-android-make-arm64-v8a, .core-defs]
  variables:
    platform: android-arm64

libretro-build-android-armeabi-v7a:
  extends: [.libretro-android-make-armeabi-v7a, .core-defs]
  variables:
    platform: android-arm

libretro-build-android-x86_64:
  extends: [.libretro-android-make-x86_64, .core-defs]
  variables:
    platform: android-x86_64

libretro-build-android-x86:
  extends: [.libretro-android-make-x86, .core-defs]
  variables:
    platform: android-x86

libretro-build-emscripten:
  extends: [.libretro-emscripten-static-retroarch-master, .core-defs]
  variables:
    platform: emscripten
