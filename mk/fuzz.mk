# make fuzz [FUZZERS="sheet transcript"] [FUZZ_SECONDS=600]: runs tests/fuzz/NAME_fuzz.c.

FUZZERS ?= $(patsubst tests/fuzz/%_fuzz.c,%,$(wildcard tests/fuzz/*_fuzz.c))
FUZZ_SECONDS ?= 600
# 0 is a new one each time.
FUZZ_SEED ?= 0
FUZZ_CFLAGS := -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all

.PHONY: fuzz run-fuzzers
everything: $(call objects,$(wildcard tests/fuzz/*_fuzz.c))

fuzz:
	@$(MAKE) BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(FUZZ_CFLAGS)' run-fuzzers

run-fuzzers: $(FUZZERS:%=run-fuzzer-%)

$(BUILD)/tests/fuzz/%_fuzz: $(BUILD)/tests/fuzz/%_fuzz.o $(BUILD)/support.a $(BUILD)/core.a
	$(CC) $(ALL_CFLAGS) -fsanitize=fuzzer $(LDFLAGS) $^ $(LIBS) -lcmocka -o $@

# New inputs gather in the first folder. One that fails is saved as $(BUILD)/NAME-crash-HASH.
run-fuzzer-%: $(BUILD)/tests/fuzz/%_fuzz
	@mkdir -p $(BUILD)/corpus/$*
	@G_SLICE=always-malloc G_DEBUG=fatal-criticals $< -max_total_time=$(FUZZ_SECONDS) -timeout=20 \
		-seed=$(FUZZ_SEED) -artifact_prefix=$(BUILD)/$*- $(BUILD)/corpus/$* $(wildcard tests/fuzz/seeds/$*) \
		>$(BUILD)/$*.log 2>&1 || { tail -n 60 $(BUILD)/$*.log; exit 1; }
	@echo "$*: $$(grep '^Done' $(BUILD)/$*.log)"
