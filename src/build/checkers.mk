# The driver: the files that the checkers start a student's program with.

# They look for it here, as they do under an installed prefix.
DRIVER_SOURCES = $(wildcard src/judge/python/*.py src/judge/linked/*.c)
DRIVER = $(addprefix $(BUILD)/share/ludix/driver/,$(notdir $(DRIVER_SOURCES)))

$(BUILD)/share/ludix/driver/%.py: src/judge/python/%.py
	$(call brief,COPY,$@)install -D -m 644 $< $@

$(BUILD)/share/ludix/driver/%.c: src/judge/linked/%.c
	$(call brief,COPY,$@)install -D -m 644 $< $@

$(CHECK_COMMANDS:%=$(BUILD)/bin/%): | $(DRIVER)
