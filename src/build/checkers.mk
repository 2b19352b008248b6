# The Python that the checkers need.

# They look for their driver here, as they do under an installed prefix.
DRIVER_SOURCES = $(wildcard src/judge/python/*.py)
DRIVER = $(DRIVER_SOURCES:src/judge/python/%=$(BUILD)/share/ludix/driver/%)

$(DRIVER): $(BUILD)/share/ludix/driver/%: src/judge/python/%
	$(call brief,COPY,$@)install -D -m 644 $< $@

$(CHECK_COMMANDS:%=$(BUILD)/bin/%): | $(DRIVER)

# The other Python files of src/judge/ are compiled in.
$(filter $(BUILD)/obj/src/judge/%,$(OBJECTS)): $(filter-out $(DRIVER_SOURCES),$(call find,src/judge,*.py))
