# `make` builds the core. docs/installing.md explains the other targets and the variables.

host := $(if $(filter Windows_NT,$(OS)),win,$(if $(filter Darwin,$(shell uname -s)),osx,unix))
# libretro's name for the system, Rust's name for it when cross-compiling, and where the core goes.
platform ?= $(host)
target ?=
out ?= .

ifneq ($(filter unix linux%,$(platform)),)
  built := libagi_libretro.so
  core := agi_libretro.so
else ifeq ($(platform),osx)
  built := libagi_libretro.dylib
  core := agi_libretro.dylib
  usual_target := $(if $(filter osx,$(host)),,aarch64-apple-darwin)
else ifneq ($(filter win%,$(platform)),)
  built := agi_libretro.dll
  core := agi_libretro.dll
  usual_target := $(if $(filter win,$(host)),,x86_64-pc-windows-gnu)
else ifeq ($(platform),android)
  built := libagi_libretro.so
  core := agi_libretro_android.so
  usual_target := aarch64-linux-android
else
  $(error platform=$(platform) is not one of unix, osx, win and android)
endif

triple := $(or $(target),$(usual_target))
build_dir := $(or $(CARGO_TARGET_DIR),target)
# A folder of its own, because other builds give their library the same name.
core_dir := $(build_dir)/core
cargo := .make/cargo
for_target := $(if $(triple),--target $(triple))
version := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -1)
package := agi_libretro-$(version)-$(or $(triple),$(platform)-$(shell uname -m))
# The commit of the last release, whose core `make bench` times beside today's.
release := cf9cb52
release_dir := $(build_dir)/release-$(release)

# Paths go to the recipes through the environment, so that any character in them is safe.
export AGI_GAME := $(value GAME)
unexport GAME
with_corpus := if [ -n "$$AGI_CORPUS" ]; then AGI_CORPUS=$$(cd "$$AGI_CORPUS" && pwd) || exit; fi;

.PHONY: all run test test-retroarch bench presses fuzz install uninstall dist clean

# Cargo applies link-time optimisation only when the shared library is built alone.
all:
	$(cargo) rustc --locked --release --lib --crate-type cdylib --no-default-features --target-dir "$(core_dir)" $(for_target)
	@mkdir -p "$(out)" && rm -f "$(out)/$(core)"
	cp "$(core_dir)/$(if $(triple),$(triple)/)release/$(built)" "$(out)/$(core)"
	cp info/agi_libretro.info "$(out)/"

run: all
	@.make/run "$(out)/$(core)" "$(build_dir)"

test:
	@$(with_corpus) $(cargo) test --locked

test-retroarch: all
	@.make/need retroarch Xvfb xdotool ip unshare setxkbmap mesa
	@$(with_corpus) AGI_CORE="$$(cd "$(out)" && pwd)/$(core)" $(cargo) test --locked --test retroarch -- --ignored --test-threads 1 $(or $(only),--skip measure)

bench: all
	@.make/release $(release) "$(release_dir)"
	@$(with_corpus) AGI_CORE="$(out)/$(core)" AGI_RELEASE_CORE="$(release_dir)/$(core)" $(cargo) bench --locked --bench speed

presses:
	@$(with_corpus) $(cargo) bench --locked --bench presses

fuzz:
	@$(with_corpus) tests/fuzz/run

install: all
	@.make/install "$(out)/$(core)"

uninstall:
	@.make/install --remove "$(core)"

dist: all
	@.make/need zip
	$(cargo) build --locked --release --bin agi $(for_target)
	rm -rf "$(build_dir)/dist/$(package)" "$(build_dir)/dist/$(package).zip"
	mkdir -p "$(build_dir)/dist/$(package)"
	cp -R "$(out)/$(core)" info/agi_libretro.info .make/install README.md LICENSE docs \
	  "$(build_dir)/$(if $(triple),$(triple)/)release/agi$(if $(filter %.dll,$(core)),.exe)" "$(build_dir)/dist/$(package)/"
	cd "$(build_dir)/dist" && zip -qr "$(package).zip" "$(package)" && rm -r "$(package)"
	@echo "Wrote $(build_dir)/dist/$(package).zip"

clean:
	rm -rf "$(build_dir)" agi_libretro.so agi_libretro.dylib agi_libretro.dll agi_libretro_android.so agi_libretro.info
