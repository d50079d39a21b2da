# docs/development.md lists the targets. Each mk/*.mk adds those of one job.

VERSION := 0.2.0
BUILD ?= build
CFLAGS ?= -O2 -g

MODULES := glib-2.0 sndfile soxr kissfft-float jansson libxxhash
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wformat=2 -Wvla -Wundef
ALL_CPPFLAGS := -Isrc -D_DEFAULT_SOURCE -DLIPSMITH_VERSION='"$(VERSION)"' \
	$(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(MODULES) 2>/dev/null)) $(CPPFLAGS)
ALL_CFLAGS = -std=c11 -fPIC -fvisibility=hidden $(WARNINGS) $(CFLAGS)
LIBS = -Wl,--as-needed $(shell pkg-config --libs $(MODULES)) -lcsv -lm

DEMO_RECORDING := /usr/share/pocketsphinx/test/data/librivox/sense_and_sensibility_01_austen_64kb-0880.wav

# Picks src/base/system_*.c. mk/windows.mk sets it.
SYSTEM := posix
SOURCES := $(sort $(shell find src -name '*.c' ! -name 'system_*') src/base/system_$(SYSTEM).c)
objects = $(patsubst %.c,$(BUILD)/%.o,$(1))
CLI_OBJECTS := $(call objects,$(filter src/cli/%,$(SOURCES)))
CORE_OBJECTS := $(call objects,$(filter-out src/cli/%,$(SOURCES)))
TESTS := $(patsubst %.c,$(BUILD)/%,$(sort $(shell find tests -name '*_test.c')))
SUPPORT_OBJECTS := $(call objects,$(wildcard tests/support/*.c))

# `$(call packages,check|install,GROUPS)`. PACKAGES=own leaves the system's packages to the user.
packages = $(if $(filter own,$(PACKAGES)),:,mk/packages $(1) $(2))
MAKEFLAGS += --no-print-directory

.PHONY: all everything ci-extras demo test run-tests check-packages clean
.SECONDARY:
.DELETE_ON_ERROR:
all: $(BUILD)/lipsmith

# All the C that the project has, for the strict compiles and for clang-tidy.
everything: all $(TESTS)

# Further checks that .ci/run makes.
ci-extras:

include $(wildcard mk/*.mk)

$(CLI_OBJECTS) $(CORE_OBJECTS): | check-packages
check-packages:
	@$(call packages,check,build)

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(ALL_CPPFLAGS) $(ALL_CFLAGS) -MMD -MP -c $< -o $@
	@sed -n 's|^EMBED_FILE(.*"\(.*\)");|$@: \1\n\1:|p' $< >> $(@:.o=.d)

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

# These two call make again, so that pkg-config sees what they installed.
demo:
	@$(call packages,install,build demo)
	@$(MAKE) -s all
	$(BUILD)/lipsmith generate $(DEMO_RECORDING) \
		--name demo --text "He was not an ill-disposed young man."

test:
	@$(call packages,install,build test)
	@$(MAKE) run-tests

run-tests: all $(TESTS)
	@failed=; for test in $(TESTS); do $$test || failed="$$failed $$test"; done; \
		[ -z "$$failed" ] || { echo "Failed:$$failed" >&2; exit 1; }

clean:
	rm -rf $(BUILD)

-include $(shell find $(BUILD) -path $(BUILD)/windows -prune -o -name '*.d' -print 2>/dev/null)
