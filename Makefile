# `make` builds the core. docs/installing.md explains the other targets and the variables.

cores := agi zmachine sci
benched := $(or $(core),$(cores))
override core := $(or $(core),agi)
ifneq ($(words $(core)) $(filter $(cores),$(core)),1 $(core))
  $(error core=$(core) is not one of: $(cores))
endif
name := $(core)_libretro
# The crate is the AGI core unless a feature names another.
feature := $(filter-out agi,$(core))
include .make/platforms.mk

out ?= .
library := $(name)$(ending)
build_dir := $(or $(CARGO_TARGET_DIR),target)
# Folders of their own, because every build gives its library the same name.
core_dir := $(build_dir)/core$(addprefix -,$(feature))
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

.PHONY: all run test test-retroarch test-platforms bench $(foreach each,$(cores),test-$(each) bench-$(each))
.PHONY: check-platforms hints instructions presses fuzz install uninstall dist clean

ifdef every_abi
all:
	$(foreach abi,$(android_abis),$(MAKE) platform=android-$(abi) out="$(out)/libs/$(abi)" &&) true
	cp "$(out)/libs/arm64-v8a/$(library)" info/$(name).info "$(out)/"
else
# Cargo applies link-time optimisation only when the library is built alone.
all:
	$(cargo) rustc --locked --release --lib --no-default-features $(addprefix --features ,$(feature)) --target-dir "$(core_dir)" $(for_target) $(library_flags) -- $(link_flags) $(rustc_flags)
	@mkdir -p "$(out)" && rm -f "$(out)/$(library)"
	cp "$(core_dir)/$(release_in)/$(built)" "$(out)/$(library)"
	cp info/$(name).info "$(out)/"
endif

run: all
	@.make/run "$(out)/$(library)" "$(build_dir)"

test: $(addprefix test-,$(cores))

test-agi:
	@$(with_corpus) $(cargo) test --locked

test-zmachine test-sci: test-%:
	@$(with_corpus) $(cargo) test --locked --features $* --target-dir "$(build_dir)/$*" --test $*

test-retroarch: all
	@.make/need retroarch Xvfb xdotool ip unshare setxkbmap mesa
	@$(with_corpus) AGI_CORE="$$(cd "$(out)" && pwd)/$(library)" $(cargo) test --locked --test retroarch -- --ignored --test-threads 1 \
	  $(or $(only),$(if $(feature),$(feature)::,--skip measure --skip zmachine:: --skip sci::))

test-platforms: all
	@tests/platforms/build "$(build_dir)/platforms" $(only)
	@$(with_corpus) tests/platforms/run "$(build_dir)/platforms" "$(out)/$(library)" $(only)

check-platforms:
	@.ci/cross

# Every core's, unless one is named.
bench: $(addprefix bench-,$(benched))

bench-agi:
	@$(MAKE) --no-print-directory core=agi
	@.make/release $(release) "$(release_dir)"
	@$(with_corpus) AGI_CORE="$(out)/agi_libretro$(ending)" AGI_RELEASE_CORE="$(release_dir)/agi_libretro$(ending)" \
	  $(cargo) bench --locked --bench speed

bench-zmachine:
	@.make/need dfrotz
	@$(with_corpus) $(cargo) bench --locked --features zmachine --target-dir "$(build_dir)/zmachine" --bench zmachine

bench-sci:
	@$(with_corpus) $(cargo) bench --locked --features sci --target-dir "$(build_dir)/sci" --bench sci

hints:
	@$(with_corpus) $(cargo) bench --locked --bench hints -- $(only)

instructions:
	@$(with_corpus) benches/instructions/run "$(build_dir)/instructions" $(only)

presses:
	@$(with_corpus) $(cargo) bench --locked --bench presses

fuzz:
	@$(with_corpus) tests/fuzz/run

install: all
	@.make/install "$(out)/$(library)"

uninstall:
	@.make/install --remove "$(library)"

dist: all
	@.make/need zip
	$(if $(command),$(cargo) build --locked --release --bin $(core) $(addprefix --features ,$(feature)) $(for_target))
	rm -rf "$(build_dir)/dist/$(package)" "$(build_dir)/dist/$(package).zip"
	mkdir -p "$(build_dir)/dist/$(package)"
	cp -R "$(out)/$(library)" info/$(name).info .make/install README.md LICENSE docs $(if $(every_abi),"$(out)/libs") \
	  $(if $(command),"$(build_dir)/$(release_in)/$(command)") "$(build_dir)/dist/$(package)/"
	cd "$(build_dir)/dist" && zip -qr "$(package).zip" "$(package)" && rm -r "$(package)"
	@echo "Wrote $(build_dir)/dist/$(package).zip"

clean:
	rm -rf "$(build_dir)" libs $(foreach each,$(cores),$(addprefix $(each)_libretro,.info $(endings)))
