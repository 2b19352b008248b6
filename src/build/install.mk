# make install    copy commands, manual, samples and completions under $(DESTDIR)$(PREFIX)
# make uninstall  remove them
# make dist       write the source tarball into build/
# make deb        write a Debian package there
# make static     write a tarball of the filters that run on any Linux, linked with musl
# make distcheck  install from the tarball, the package and a git clone, and try each
# make pictures   draw the README's pictures again

.PHONY: install uninstall dist deb static distcheck pictures

VERSION := $(shell sed -n 's/.*LUDIX_VERSION "\(.*\)"/\1/p' src/cli/*.h)
TARBALL = $(BUILD)/ludix-$(VERSION).tar.gz
SHIPPED = $(wildcard Makefile README.md .ci .clang-format .clang-tidy .flake8 .gitignore) \
	cmd man samples src tests
PACK = tar --sort=name --owner=0 --group=0 --numeric-owner --mode=u+w,go=rX -czf

install: all
	@src/build/install.sh install "$(DESTDIR)" "$(PREFIX)" "$(BUILD)/bin" $(COMMANDS)

uninstall:
	@src/build/install.sh uninstall "$(DESTDIR)" "$(PREFIX)" "$(BUILD)/bin" \
		$(COMMANDS) $(SKIPPED_COMMANDS)

dist:
	@mkdir -p $(BUILD)
	@$(PACK) $(TARBALL) --exclude=__pycache__ --exclude='*~' \
		--transform='s,^,ludix-$(VERSION)/,S' $(SHIPPED)
	@echo "Wrote $(TARBALL)"

deb: all
	@src/build/deb.sh $(VERSION) "$(BUILD)" $(COMMANDS)

# musl-gcc sees none of this system's libraries, so zlib is copied to where it will look. The parts
# of zlib that ludix calls need only malloc and memcpy, so one built for glibc serves.
STATIC_CC ?= $(if $(findstring musl,$(TARGET)),$(CC),musl-gcc)
STATIC_ZLIB ?= /usr/include/zlib.h /usr/include/zconf.h $(shell $(CC) -print-file-name=libz.a)
STATIC = $(BUILD)/static
STATIC_NAME = ludix-$(VERSION)-linux-$(firstword $(subst -, ,$(TARGET)))
STATIC_TARBALL = $(BUILD)/$(STATIC_NAME).tar.gz

static:
	@command -v $(firstword $(STATIC_CC)) >/dev/null || \
		{ echo 'make static needs musl-gcc, from the package musl-tools.' >&2; exit 1; }
	@rm -rf $(STATIC)/$(STATIC_NAME) && mkdir -p $(STATIC)/zlib && cp -p $(STATIC_ZLIB) $(STATIC)/zlib
	@$(MAKE) --no-print-directory install BUILD=$(STATIC) CC='$(STATIC_CC)' FILTERS_ONLY=1 \
		CPPFLAGS=-I$(STATIC)/zlib LDFLAGS='-static -s -L$(STATIC)/zlib' \
		DESTDIR= PREFIX=$(STATIC)/$(STATIC_NAME)
	@$(PACK) $(STATIC_TARBALL) -C $(STATIC) $(STATIC_NAME)
	@echo "Wrote $(STATIC_TARBALL)"

distcheck: dist
	@tests/distcheck.sh $(TARBALL)

pictures: all
	@$(WITH_COMMANDS) samples/pictures/make.sh
