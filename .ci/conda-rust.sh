# Sourced by the scripts that need a Rust which rustup may be unable to fetch.

# use_conda_rust VERSION [TARGET...]: puts conda-forge's Rust first on the PATH, or fails if it cannot be had.
use_conda_rust() {
  local version=$1 target
  shift
  local toolchain=${XDG_CACHE_HOME:-$HOME/.cache}/agi_libretro/rust-$version
  local packages=("rust=$version")
  for target; do packages+=("rust-std-$target=$version"); done
  for _ in 1 2 3; do
    [ ! -e "$toolchain/complete" ] || break
    command -v micromamba >/dev/null || return 1
    rm -rf "$toolchain"
    micromamba create -q -y -p "$toolchain" --override-channels -c conda-forge "${packages[@]}" &&
      touch "$toolchain/complete"
  done
  [ -e "$toolchain/complete" ] || return 1
  PATH=$toolchain/bin:$PATH
  export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=/usr/bin/cc
}
