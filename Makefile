# make            build the commands into build/bin; V=1 shows each command line in full
# make deps       install the packages that are missing (Debian and Ubuntu)
# make demo       show the three games
# make test       run the tests; ONLY=word picks those whose path holds the word
# make golden     rewrite the golden cases from the current output, to be read in git diff
# make man        refresh the man pages' synopses and options from the option tables
# make lint       check format, clang-tidy, Python, shell and man pages; make format mends the first
# make bench      time the commands beside their peers; ONLY as above
# make clean
#
# For install, dist, deb and static see src/build/install.mk; for the other checks, man/ludix-internals.7.

CFLAGS ?= -O2 -g
PREFIX ?= /usr/local
BUILD ?= build

# Opens a recipe's line, so that it prints a word and the file instead of itself.
SILENT := $(findstring s,$(firstword -$(MAKEFLAGS)))
brief = $(if $(filter 1,$(V))$(SILENT),,@printf '  %-4s %s\n' $1 $2;)

WARNINGS = -Wall -Wextra -Wshadow -Wconversion -Wformat=2 -Wstrict-prototypes \
	-Wmissing-prototypes -Wwrite-strings -Wcast-qual -Wundef -Wvla -Wno-psabi
C_DIALECT = -std=gnu11 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -pthread -Isrc
COMPILE = $(call brief,CC,$@)$(CC) $(C_DIALECT) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP
BASE_LIBS = -lz -lm
TARGET := $(shell $(CC) -dumpmachine 2>/dev/null)
ifneq ($(findstring linux,$(TARGET)),)
AS_NEEDED = -Wl,--as-needed
else
BASE_LIBS += -liconv
endif
LINK = $(call brief,LD,$@)$(CC) $(CFLAGS) $(LDFLAGS) -pthread $(AS_NEEDED)

PACKAGES = gcc libc6-dev zlib1g-dev libncurses-dev libpng-dev libgif-dev libseccomp-dev libarchive-dev \
	check pkg-config python3 python3-pygame python3-numpy python3-tk xvfb tmux gettext

ifneq ($(and $(filter deps,$(MAKECMDGOALS)),$(filter-out deps,$(MAKECMDGOALS))),)

# What can be built depends on what is installed, so the other goals get a fresh look at it.
.PHONY: $(MAKECMDGOALS)
deps:
	@$(MAKE) --no-print-directory deps
	@$(MAKE) --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc)) \
		$(filter-out deps,$(MAKECMDGOALS))
$(filter-out deps,$(MAKECMDGOALS)): deps
	@:

else

.PHONY: all deps demo test golden man lint lint-python format bench clean
.DELETE_ON_ERROR:
.PRECIOUS: $(BUILD)/obj/%.o

# Optional libraries: without one, its folders and its commands are skipped. What needs none is
# a filter. FILTERS_ONLY=1 builds as if all three were missing.

# usage: $(call have,HEADERS,WORD)   Whether the compiler finds the headers, and the word in them.
have = $(if $(FILTERS_ONLY),,$(shell text=$$($(CC) $(CPPFLAGS) -E $(addprefix -include ,$1) \
	-x c /dev/null 2>/dev/null) && case $$text in (*$2*) echo yes ;; esac))

TERM_COMMANDS = life-play mm-play mario-animate
TERM_LIBS = -lncursesw $(shell pkg-config --libs ncursesw 2>/dev/null)
# The curses that comes with macOS is too old to have alloc_pair.
ifeq ($(call have,curses.h,alloc_pair),)
SKIPPED_COMMANDS += $(TERM_COMMANDS)
SKIPPED_FOLDERS += src/term/% tests/unit/term/%
MISSING += ncursesw
endif

DRAW_COMMANDS = life-render mario-render
DRAW_LIBS = -lpng -lgif
ifeq ($(call have,png.h gif_lib.h,EGifOpen),)
SKIPPED_COMMANDS += $(DRAW_COMMANDS)
SKIPPED_FOLDERS += src/draw/% tests/unit/draw/%
MISSING += libpng/giflib
endif

# The checkers run only on Linux, and have an archive of their own.
CHECK_COMMANDS = life-check mm-check mario-check ludix-grade
CHECK_FOLDERS = src/judge/% src/grade/% src/cli/check/% src/cli/grade/%
ifeq ($(call have,seccomp.h archive.h linux/landlock.h,seccomp_init),)
SKIPPED_COMMANDS += $(CHECK_COMMANDS)
SKIPPED_FOLDERS += $(CHECK_FOLDERS) tests/unit/judge/% tests/unit/grade/%
MISSING += libseccomp/libarchive
else
CHECK_LIBRARY = $(BUILD)/libcheckers.a
CHECK_LIBS = -lseccomp -larchive -lutil
endif

# Vector kernels are compiled once for each level; see src/base/base.h.

LEVELS = baseline
ifneq ($(findstring x86_64,$(TARGET)),)
LEVELS += avx2 avx512
endif
FLAGS_avx2 = -mavx2 -mbmi -mbmi2 -mpopcnt
FLAGS_avx512 = $(FLAGS_avx2) -mavx512vl -mavx512bw -mavx512vbmi2 -mavx512vpopcntdq

find = $(sort $(shell find $1 -name '$2'))

SOURCES := $(filter-out $(SKIPPED_FOLDERS) src/judge/linked/%,$(call find,src,*.c))
KERNELS = $(filter %_kernel.c,$(SOURCES))
OBJECTS = $(patsubst %.c,$(BUILD)/obj/%.o,$(filter-out $(KERNELS),$(SOURCES))) \
	$(foreach level,$(LEVELS),$(KERNELS:%.c=$(BUILD)/obj/%.$(level).o)) $(BUILD)/obj/catalogue.o
CHECK_OBJECTS = $(filter $(addprefix $(BUILD)/obj/,$(CHECK_FOLDERS)),$(OBJECTS))
LIBRARY = $(BUILD)/libludix.a
COMMANDS = $(filter-out $(SKIPPED_COMMANDS),$(patsubst cmd/%.c,%,$(wildcard cmd/*.c)))
PROGRAMS = $(COMMANDS:%=$(BUILD)/bin/%)

all: $(PROGRAMS)
ifneq ($(if $(FILTERS_ONLY),,$(MISSING)),)
	@echo "Skipped $(SKIPPED_COMMANDS): $(MISSING) not found."
	@echo "$(if $(findstring linux,$(TARGET)),'make deps' installs what is missing.,The checkers run only on Linux.)"
endif

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(COMPILE) -c -o $@ $<

# Processors foresee the branches of a switch better than its jumps through a table.
define kernel_rule
$$(BUILD)/obj/%.$1.o: %.c
	@mkdir -p $$(@D)
	$$(COMPILE) -DKERNEL_LEVEL=$1 $$(FLAGS_$1) -fno-jump-tables -c -o $$@ $$<
endef
$(foreach level,$(LEVELS),$(eval $(call kernel_rule,$(level))))

$(BUILD)/obj/catalogue.o: src/build/catalogue.awk src/po/fr.po
	@mkdir -p $(@D)
	$(call brief,AWK,$(@:.o=.c))awk -f $^ >$(@:.o=.c)
	$(call brief,CC,$@)$(CC) $(CFLAGS) -c -o $@ $(@:.o=.c)

$(LIBRARY): $(filter-out $(CHECK_OBJECTS),$(OBJECTS))
$(BUILD)/libcheckers.a: $(CHECK_OBJECTS)

$(BUILD)/%.a:
	@rm -f $@
	$(call brief,AR,$@)$(AR) qcs $@ $^

$(TERM_COMMANDS:%=$(BUILD)/bin/%) $(BUILD)/unit/term/%: LIBS = $(TERM_LIBS)
$(DRAW_COMMANDS:%=$(BUILD)/bin/%) $(BUILD)/unit/draw/%: LIBS = $(DRAW_LIBS)

$(BUILD)/bin/%: $(BUILD)/obj/cmd/%.o $(LIBRARY)
	@mkdir -p $(@D)
	$(LINK) -o $@ $^ $(LIBS) $(BASE_LIBS) $(LDLIBS)

$(CHECK_COMMANDS:%=$(BUILD)/bin/%): $(BUILD)/bin/%: $(BUILD)/obj/cmd/%.o $(CHECK_LIBRARY) $(LIBRARY)
	@mkdir -p $(@D)
	$(LINK) -o $@ $^ $(CHECK_LIBS) $(BASE_LIBS) $(LDLIBS)

deps:
	@src/build/deps.sh $(PACKAGES)

WITH_COMMANDS = PATH="$(abspath $(BUILD))/bin:$$PATH" LUDIX_BUILD="$(abspath $(BUILD))"

demo: all
	@$(WITH_COMMANDS) samples/demo.sh

man: all
	@for command in $(COMMANDS); do \
		src/build/manual.sh $(BUILD)/bin/$$command man/$$command.1 >$(BUILD)/page && \
		cp $(BUILD)/page man/$$command.1 || exit; \
	done

lint: lint-python
lint-python:
	@flake8 src tests samples
	@mypy --strict --cache-dir=$(BUILD)/mypy $(call find,src,*.py)

include src/build/checkers.mk tests/tests.mk
include tests/fuzz/fuzz.mk src/build/install.mk

clean:
	rm -rf $(BUILD)

-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)

endif
