# The tests under AddressSanitizer and UBSan, and a batch under ThreadSanitizer.

ADDRESS_CFLAGS := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
THREAD_CFLAGS := -O1 -g -fsanitize=thread

.PHONY: test-address test-threads

# GLib's own allocator would hide faults and leaks.
test-address test-threads: export G_SLICE := always-malloc

test-address:
	@$(MAKE) BUILD=$(BUILD)/address CFLAGS='$(ADDRESS_CFLAGS)' run-tests

test-threads:
	@$(MAKE) BUILD=$(BUILD)/threads CFLAGS='$(THREAD_CFLAGS)' $(BUILD)/threads/lipsmith
	tests/threads/race $(BUILD)/threads/lipsmith
