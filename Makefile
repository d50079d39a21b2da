VERSION := 0.1.0
BUILD ?= build
CFLAGS ?= -O2 -g

MODULES := glib-2.0 sndfile soxr kissfft-float jansson libxxhash
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wformat=2 -Wcast-qual -Wvla -Wundef
ALL_CPPFLAGS := -Isrc -D_DEFAULT_SOURCE -DLIPSMITH_VERSION='"$(VERSION)"' \
	$(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(MODULES))) $(CPPFLAGS)
ALL_CFLAGS = -std=c11 -fPIC -fvisibility=hidden $(WARNINGS) $(CFLAGS)
LIBS = -Wl,--as-needed $(shell pkg-config --libs $(MODULES)) -lcsv -lm

SOURCES := $(sort $(shell find src -name '*.c'))
objects = $(patsubst %.c,$(BUILD)/%.o,$(1))
CLI_OBJECTS := $(call objects,$(filter src/cli/%,$(SOURCES)))
CORE_OBJECTS := $(call objects,$(filter-out src/cli/%,$(SOURCES)))
TESTS := $(patsubst %.c,$(BUILD)/%,$(sort $(shell find tests -name '*_test.c')))
SUPPORT_OBJECTS := $(call objects,$(wildcard tests/support/*.c))

.PHONY: all test clean
.SECONDARY:
all: $(BUILD)/lipsmith

include $(wildcard mk/*.mk)

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(ALL_CPPFLAGS) $(ALL_CFLAGS) -MMD -MP -c $< -o $@
	@sed -n 's|^EMBED_FILE(.*"\(.*\)");|$@: \1|p' $< >> $(@:.o=.d)

$(BUILD)/core.a: $(CORE_OBJECTS)
	@rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/support.a: $(SUPPORT_OBJECTS)
	@rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/lipsmith: $(CLI_OBJECTS) $(BUILD)/core.a
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) $^ $(LIBS) -o $@

$(BUILD)/tests/%.o: ALL_CPPFLAGS += -Itests -DPROGRAM='"$(BUILD)/lipsmith"'
$(BUILD)/tests/%.o: WARNINGS += -Wno-unused-parameter
$(BUILD)/tests/%_test: $(BUILD)/tests/%_test.o $(BUILD)/support.a $(BUILD)/core.a
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) $^ $(LIBS) -lcmocka -o $@

test: all $(TESTS)
	@failed=0; for test in $(TESTS); do $$test || failed=1; done; exit $$failed

clean:
	rm -rf $(BUILD)

-include $(shell find $(BUILD) -name '*.d' 2>/dev/null)
