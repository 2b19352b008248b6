# The Makefile's rules for tests, checks and benchmarks.

# Each tests/unit/**/*_test.c is a program. The other C files there are helpers for all of them.
UNIT_SOURCES := $(filter-out $(SKIPPED_FOLDERS),$(call find,tests/unit,*.c))
UNIT_TESTS = $(filter %_test.c,$(UNIT_SOURCES))
UNIT_PROGRAMS = $(UNIT_TESTS:tests/%.c=$(BUILD)/%)
UNIT_HELPERS = $(patsubst %.c,$(BUILD)/obj/%.o,$(filter-out %_test.c,$(UNIT_SOURCES)))

# Check's macros do not pass the conversion warnings.
$(BUILD)/obj/tests/unit/%.o: WARNINGS = -Wall -Wextra -Wshadow -Wno-psabi -Itests/unit

$(BUILD)/libunit.a: $(UNIT_HELPERS)

$(BUILD)/unit/%: $(BUILD)/obj/tests/unit/%.o $(BUILD)/libunit.a $(CHECK_LIBRARY) $(LIBRARY)
	@mkdir -p $(@D)
	$(LINK) -o $@ $^ $(LIBS) $(CHECK_LIBS) $(BASE_LIBS) $(shell pkg-config --libs check) $(LDLIBS)

picked = $(foreach file,$1,$(if $(findstring $(ONLY),$(file)),$(file)))

test: all $(if $(ONLY),$(patsubst tests/%.c,$(BUILD)/%,$(call picked,$(UNIT_TESTS))),$(UNIT_PROGRAMS))
	@$(WITH_COMMANDS) python3 -B tests/run.py $(ONLY)

golden: all
	@$(WITH_COMMANDS) python3 -B tests/run.py --update $(ONLY)

.PHONY: test-asan test-tsan test-aarch64 test-static test-macos test-golly test-release

test-asan:
	@$(MAKE) test BUILD=$(BUILD)/asan \
		CFLAGS='-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all'

test-tsan:
	@$(MAKE) BUILD=$(BUILD)/tsan CFLAGS='-O1 -g1 -fsanitize=thread' \
		$(addprefix $(BUILD)/tsan/bin/,life-step life-run life-census life-render mm-solve mm-tree)
	@$(WITH_COMMANDS) tests/threads.sh $(BUILD)/tsan/bin

# These cases read no gzip, so the build does without a zlib for aarch64: each function of zlib
# that this build calls becomes another name for abort. Any other missing symbol fails the link.
ZLIB_CALLS = $(shell nm -uj $(LIBRARY) | grep -E '^(gz|inflate|deflate|crc32|zError)' | sort -u)
NO_ZLIB = $(ZLIB_CALLS:%=-Wl,--defsym=%=abort)

test-aarch64: all
	@$(MAKE) BUILD=$(BUILD)/aarch64 CC=aarch64-linux-gnu-gcc AR=aarch64-linux-gnu-ar \
		CFLAGS='-O2 -Werror' FILTERS_ONLY=1 BASE_LIBS='-lm -static $(NO_ZLIB)' \
		$(addprefix $(BUILD)/aarch64/bin/,life-step life-gen mm-score mm-tree mario-gen mario-score)
	@$(WITH_COMMANDS) tests/aarch64.sh $(BUILD)/aarch64/bin

# The filters of `make static` pass the golden cases, and give the same bytes as this build's.
# The other commands that those cases call come from this build.
test-static: all static
	@rm -rf $(STATIC)/unpacked && mkdir $(STATIC)/unpacked
	@tar -xzf $(STATIC_TARBALL) -C $(STATIC)/unpacked --strip-components=1
	@! readelf --program-headers $(STATIC)/unpacked/bin/* | grep INTERP
	@$(WITH_COMMANDS) sh -c 'PATH="$$0:$$PATH" python3 -B tests/run.py tests/golden' \
		"$(abspath $(STATIC))/unpacked/bin"
	@$(WITH_COMMANDS) tests/differential.sh $(BUILD)/bin $(STATIC)/unpacked/bin

# Compiles and links the filters for macOS on ARM, though nothing here can run them.
# MACOS_LIBS is a folder that holds include/ and lib/ of zlib and libiconv for that system.
ZIG ?= zig

test-macos:
	$(if $(MACOS_LIBS),,$(error set MACOS_LIBS; .ci/run shows where to get them, and zig))
	@$(MAKE) BUILD=$(BUILD)/macos CC='$(ZIG) cc -target aarch64-macos' AR='$(ZIG) ar' \
		CFLAGS='-O0 -g0 -fno-sanitize=undefined -Werror' FILTERS_ONLY=1 \
		CPPFLAGS=-I$(MACOS_LIBS)/include LDFLAGS=-L$(MACOS_LIBS)/lib

# Release 1.1, built from the history. An empty MAKEFLAGS keeps this build's settings out of it.
RELEASE = 88a8b5f

$(BUILD)/$(RELEASE)/built:
	@mkdir -p $(@D)
	@git archive -o $(@D).tar $(RELEASE) && tar -xf $(@D).tar -C $(@D)
	@MAKEFLAGS= make -s -j$$(nproc) -C $(@D) BUILD=build CFLAGS=-O1 && touch $@

test-release: all $(BUILD)/$(RELEASE)/built
	@tests/differential.sh $(BUILD)/$(RELEASE)/build/bin $(BUILD)/bin tests/changed-since-release.txt

test-golly: all
	@$(WITH_COMMANDS) python3 -B tests/golly.py $(ONLY)

$(BUILD)/measure: $(BUILD)/obj/tests/bench/measure.o
	$(LINK) -o $@ $^

$(BUILD)/mm-tree-claims: $(BUILD)/obj/cmd/mm-tree.o $(BUILD)/obj/tests/bench/claims.o $(LIBRARY)
	$(LINK) -Wl,--wrap=mm_cache_store,--wrap=mm_moves_list,--wrap=free -o $@ $^ $(BASE_LIBS) $(LDLIBS)

bench: all $(BUILD)/measure $(BUILD)/mm-tree-claims
	@$(WITH_COMMANDS) python3 -B tests/bench/run.py $(ONLY)

C_FILES = $(call find,cmd src tests samples,*.[ch])
TIDY_STAMPS = $(patsubst %,$(BUILD)/tidy/%.ok,$(filter %.c,$(C_FILES)))

# The analyser's default of 225,000 steps a function would take most of CI's time.
TIDY_EFFORT = -Xclang -analyzer-config -Xclang max-nodes=25000

$(BUILD)/tidy/%.ok: % .clang-tidy
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- $(C_DIALECT) $(TIDY_EFFORT) -Itests/unit $(if $(filter %_kernel.c,$<),$(FLAGS_avx2)) \
		>$@ 2>&1 || { cat $@; exit 1; }

lint: $(if $(ONLY),$(call picked,$(TIDY_STAMPS)),$(TIDY_STAMPS))
	@clang-format --dry-run --Werror $(if $(ONLY),$(call picked,$(C_FILES)),$(C_FILES))
	shellcheck -x .ci/run $(call find,src tests samples,*.sh)
	@mandoc -T lint -W warning $(call find,man,*.[1-9])

format:
	@clang-format -i $(C_FILES)
