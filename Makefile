# `make` builds the core. docs/installing.md explains the other targets and the variables.

name := agi_libretro
include .make/platforms.mk

out ?= .
core := $(name)$(ending)
build_dir := $(or $(CARGO_TARGET_DIR),target)
# A folder of its own, because other builds give their library the same name.
core_dir := $(build_dir)/core
cargo := .make/cargo
for_target := $(if $(triple),--target $(triple))
release_in := $(if $(triple),$(triple)/)release
version := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -1)
package := $(name)-$(version)-$(or $(triple),$(platform)-$(shell uname -m))
# The commit of the last release, whose core `make bench` times beside today's.
release := cf9cb52
release_dir := $(build_dir)/release-$(release)

# Paths go to the recipes through the environment, so that any character in them is safe.
export AGI_GAME := $(value GAME)
unexport GAME
with_corpus := if [ -n "$$AGI_CORPUS" ]; then AGI_CORPUS=$$(cd "$$AGI_CORPUS" && pwd) || exit; fi;

.PHONY: all run test test-retroarch test-platforms bench hints instructions presses fuzz install uninstall dist clean

ifdef every_abi
all:
	$(foreach abi,$(android_abis),$(MAKE) platform=android-$(abi) out="$(out)/libs/$(abi)" &&) true
	cp "$(out)/libs/arm64-v8a/$(core)" info/$(name).info "$(out)/"
else
# Cargo applies link-time optimisation only when the library is built alone.
all:
	$(cargo) rustc --locked --release --lib --no-default-features --target-dir "$(core_dir)" $(for_target) $(library_flags) -- $(link_flags) $(rustc_flags)
	@mkdir -p "$(out)" && rm -f "$(out)/$(core)"
	cp "$(core_dir)/$(release_in)/$(built)" "$(out)/$(core)"
	cp info/$(name).info "$(out)/"
endif

run: all
	@.make/run "$(out)/$(core)" "$(build_dir)"

test:
	@$(with_corpus) $(cargo) test --locked

test-retroarch: all
	@.make/need retroarch Xvfb xdotool ip unshare setxkbmap mesa
	@$(with_corpus) AGI_CORE="$$(cd "$(out)" && pwd)/$(core)" $(cargo) test --locked --test retroarch -- --ignored --test-threads 1 $(or $(only),--skip measure)

test-platforms: all
	@tests/platforms/build "$(build_dir)/platforms" $(only)
	@$(with_corpus) tests/platforms/run "$(build_dir)/platforms" "$(out)/$(core)" $(only)

bench: all
	@.make/release $(release) "$(release_dir)"
	@$(with_corpus) AGI_CORE="$(out)/$(core)" AGI_RELEASE_CORE="$(release_dir)/$(core)" $(cargo) bench --locked --bench speed

hints:
	@$(with_corpus) $(cargo) bench --locked --bench hints -- $(only)

instructions:
	@$(with_corpus) benches/instructions/run "$(build_dir)/instructions" $(only)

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
	$(if $(command),$(cargo) build --locked --release --bin agi $(for_target))
	rm -rf "$(build_dir)/dist/$(package)" "$(build_dir)/dist/$(package).zip"
	mkdir -p "$(build_dir)/dist/$(package)"
	cp -R "$(out)/$(core)" info/$(name).info .make/install README.md LICENSE docs $(if $(every_abi),"$(out)/libs") \
	  $(if $(command),"$(build_dir)/$(release_in)/$(command)") "$(build_dir)/dist/$(package)/"
	cd "$(build_dir)/dist" && zip -qr "$(package).zip" "$(package)" && rm -r "$(package)"
	@echo "Wrote $(build_dir)/dist/$(package).zip"

clean:
	rm -rf "$(build_dir)" libs $(name).info $(addprefix $(name),$(endings))
