# make fuzz   fuzz each parser for FUZZ_SECONDS, side by side under -j; ONLY=word picks targets.
#
# It needs clang with libFuzzer. A failing input is left in $(BUILD)/fuzz/found/. Once its bug is
# mended, keep it in tests/fuzz/inputs/TARGET/, where `make test` replays it with any compiler.

FUZZ_SECONDS ?= 300
FUZZ_CC ?= clang
FUZZ_CFLAGS = -O1 -g -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all
FUZZ_SKIPPED = $(if $(CHECK_LIBRARY),,$(shell grep -lE 'include "(judge|grade)/' tests/fuzz/*_fuzz.c))
FUZZ_TARGETS := $(patsubst tests/fuzz/%_fuzz.c,%,$(filter-out $(FUZZ_SKIPPED),$(wildcard tests/fuzz/*_fuzz.c)))
FUZZ_RUNS = $(addprefix fuzz-,$(if $(ONLY),$(call picked,$(FUZZ_TARGETS)),$(FUZZ_TARGETS)))
FUZZ_OBJECTS = $(BUILD)/obj/tests/fuzz/%_fuzz.o $(BUILD)/obj/tests/fuzz/fuzz.o

.PHONY: fuzz $(FUZZ_RUNS)

$(BUILD)/replay/%: $(FUZZ_OBJECTS) $(BUILD)/obj/tests/fuzz/replay.o $(CHECK_LIBRARY) $(LIBRARY)
	@mkdir -p $(@D)
	$(LINK) -o $@ $^ $(CHECK_LIBS) $(BASE_LIBS) $(LDLIBS)

# This target puts functions of its own in place of those that run a program.
$(BUILD)/replay/driver $(BUILD)/fuzzers/driver: LDLIBS += -Wl,--allow-multiple-definition

test: $(if $(findstring $(ONLY),tests/scripts/fuzz_test.sh)$(if $(ONLY),,all),$(FUZZ_TARGETS:%=$(BUILD)/replay/%))

fuzz:
	$(if $(FUZZ_RUNS),,$(error no fuzz target matches '$(ONLY)'; there are: $(FUZZ_TARGETS)))
	@$(MAKE) --no-print-directory --keep-going BUILD=$(BUILD)/fuzz CC='$(FUZZ_CC)' \
		CFLAGS='$(FUZZ_CFLAGS)' $(FUZZ_RUNS)

# The rest runs in that second make, with its own BUILD.

$(BUILD)/fuzzers/%: $(FUZZ_OBJECTS) $(CHECK_LIBRARY) $(LIBRARY)
	@mkdir -p $(@D)
	$(LINK) -fsanitize=fuzzer -o $@ $^ $(CHECK_LIBS) $(BASE_LIBS) $(LDLIBS)

$(FUZZ_RUNS): fuzz-%: $(BUILD)/fuzzers/% $(DRIVER)
	@mkdir -p $(BUILD)/corpus/$* $(BUILD)/found
	@python3 -B tests/fuzz/seeds.py $* $(BUILD)/corpus/$*
	@$< -max_total_time=$(FUZZ_SECONDS) -max_len=4096 -timeout=20 -dict=tests/fuzz/words.dict \
		-artifact_prefix=$(BUILD)/found/$*- $(BUILD)/corpus/$* >$(BUILD)/$*.log 2>&1 || \
		{ sed -n '/^fuzz: \|runtime error\|ERROR\|ALARM/,$$p' $(BUILD)/$*.log; exit 1; }
	@echo "$*: $$(tail -n 1 $(BUILD)/$*.log)"
