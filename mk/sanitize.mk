# The tests under AddressSanitizer and UBSan, and a batch under ThreadSanitizer.

ADDRESS_CFLAGS := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
THREAD_CFLAGS := -O1 -g -fsanitize=thread
ANNOTATIONS := $(BUILD)/tests/threads/annotations.o
THREAD_PROGRAMS := $(BUILD)/lipsmith $(BUILD)/tests/library/threads_test

.PHONY: test-address test-threads run-thread-tests
everything: $(ANNOTATIONS)

# GLib's own allocator would hide faults and leaks.
test-address test-threads: export G_SLICE := always-malloc

test-address:
	@$(MAKE) BUILD=$(BUILD)/address CFLAGS='$(ADDRESS_CFLAGS)' run-tests

test-threads:
	@$(MAKE) BUILD=$(BUILD)/threads CFLAGS='$(THREAD_CFLAGS)' run-thread-tests

ifneq ($(filter -fsanitize=thread,$(CFLAGS)),)
$(THREAD_PROGRAMS): $(ANNOTATIONS)
$(THREAD_PROGRAMS): LDFLAGS += $(shell sed -n 's/^WRAP(\(.*\));/-Wl,--wrap=\1/p' tests/threads/annotations.c)
endif

run-thread-tests: $(THREAD_PROGRAMS)
	tests/threads/batch $(BUILD)/lipsmith
	$(BUILD)/tests/library/threads_test
