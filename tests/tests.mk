# The Makefile's rules for tests, checks and benchmarks.

# Each tests/unit/**/*_test.c is a program. The other C files there are helpers for all of them.
UNIT_SOURCES := $(filter-out $(SKIPPED_FOLDERS),$(call find,tests/unit,*.c))
UNIT_PROGRAMS = $(patsubst tests/%.c,$(BUILD)/%,$(filter %_test.c,$(UNIT_SOURCES)))
UNIT_HELPERS = $(patsubst %.c,$(BUILD)/obj/%.o,$(filter-out %_test.c,$(UNIT_SOURCES)))

# Check's macros do not pass the conversion warnings.
$(BUILD)/obj/tests/unit/%.o: WARNINGS = -Wall -Wextra -Wshadow -Wno-psabi -Itests/unit

$(BUILD)/libunit.a: $(UNIT_HELPERS)
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/unit/%: $(BUILD)/obj/tests/unit/%.o $(BUILD)/libunit.a $(LIBRARY)
	@mkdir -p $(@D)
	$(LINK) -o $@ $^ $(LIBS) -lz -lm $(shell pkg-config --libs check) $(LDLIBS)

picked = $(foreach file,$1,$(if $(findstring $(ONLY),$(file)),$(file)))

test: all $(if $(ONLY),$(call picked,$(UNIT_PROGRAMS)),$(UNIT_PROGRAMS))
	@$(WITH_COMMANDS) python3 -B tests/run.py $(ONLY)

golden: all
	@$(WITH_COMMANDS) python3 -B tests/run.py --update $(ONLY)

$(BUILD)/measure: $(BUILD)/obj/tests/bench/measure.o
	$(LINK) -o $@ $^

bench: all $(BUILD)/measure
	@$(WITH_COMMANDS) python3 -B tests/bench/run.py $(ONLY)

C_FILES = $(call find,cmd src tests samples,*.[ch])
TIDY_STAMPS = $(patsubst %,$(BUILD)/tidy/%.ok,$(filter %.c,$(C_FILES)))

$(BUILD)/tidy/%.ok: % .clang-tidy
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- $(C_DIALECT) -Itests/unit $(if $(filter %_kernel.c,$<),$(FLAGS_avx2)) \
		>$@ 2>&1 || { cat $@; exit 1; }

lint: $(if $(ONLY),$(call picked,$(TIDY_STAMPS)),$(TIDY_STAMPS))
	@clang-format --dry-run --Werror $(if $(ONLY),$(call picked,$(C_FILES)),$(C_FILES))
	shellcheck -x .ci/run $(call find,src tests samples,*.sh)
	@mandoc -T lint -W warning man/*.[1-9]

format:
	@clang-format -i $(C_FILES)
