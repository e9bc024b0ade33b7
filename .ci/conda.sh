# Sourced by the scripts that need a toolchain which rustup may be unable to fetch, or does not have.

# use_conda NAME PACKAGE...: puts conda-forge's packages first on the PATH, or fails if they cannot be had.
use_conda() {
  local toolchain=${XDG_CACHE_HOME:-$HOME/.cache}/agi_libretro/$1
  shift
  for _ in 1 2 3; do
    [ ! -e "$toolchain/complete" ] || break
    command -v micromamba >/dev/null || return 1
    rm -rf "$toolchain"
    micromamba create -q -y -p "$toolchain" --override-channels -c conda-forge "$@" &&
      touch "$toolchain/complete"
  done
  [ -e "$toolchain/complete" ] || return 1
  PATH=$toolchain/bin:$PATH
}

# use_conda_rust NAME VERSION [PACKAGE...]: the packages are of the same version.
use_conda_rust() {
  local name=$1 version=$2 package
  shift 2
  local packages=("rust=$version")
  for package; do packages+=("$package=$version"); done
  use_conda "$name-$version" "${packages[@]}" || return
  export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=/usr/bin/cc
}

use_conda_emscripten() {
  use_conda emscripten-4.0.9 emscripten=4.0.9 && return
  echo "Emscripten is needed. Put emcc or micromamba on the PATH." >&2
  return 1
}

# Rust's name for one of `make`'s platforms.
target_of() {
  make -n platform="$1" | sed -n 's/.* --target \([^ ]*\).*/\1/p'
}

# use_rust_for PLATFORM: keeps the usual Rust if it has or can fetch that platform's standard library.
use_rust_for() {
  local target
  target=$(target_of "$1")
  compgen -G "$(rustc --print target-libdir --target "$target")/libstd-*" >/dev/null && return
  timeout 120 rustup target add "$target" 2>/dev/null && return
  echo "rustup cannot add $target, so this uses conda-forge's Rust."
  local ready_made=(aarch64-unknown-linux-gnu wasm32-unknown-emscripten aarch64-linux-android aarch64-apple-darwin aarch64-apple-ios)
  if ! use_conda_rust cross-rust 1.93.1 rust-src "${ready_made[@]/#/rust-std-}"; then
    echo "Building for $target needs rustup's targets, or micromamba." >&2
    return 1
  fi
  # .make/cargo sets this to build a standard library, and each change of it rebuilds the procedural macros.
  export RUSTC_BOOTSTRAP=1
}
