# make test-arm64: cross-compiles the kernels and their test, and runs it under qemu. Debian only.

ARM_BUILD := $(BUILD)/arm64
ARM_ROOT := $(abspath $(ARM_BUILD)/root)
ARM_LIBRARIES := $(ARM_ROOT)/usr/lib/aarch64-linux-gnu
ARM_SOURCES := $(wildcard src/simd/*.c) tests/simd/kernels_test.c

# apt keeps its state for ARM64 here, so the system gains no architecture and no package.
ARM_APT := apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 \
	-o Dir::State=$(ARM_ROOT) -o Dir::State::status=/dev/null -o Dir::Cache=$(ARM_ROOT) \
	-o APT::Sandbox::User=root

.PHONY: test-arm64
ci-extras: test-arm64

$(ARM_ROOT)/unpacked:
	mkdir -p $(ARM_ROOT)/lists/partial
	$(ARM_APT) update
	packages=$$(mk/packages list arm64) && cd $(ARM_ROOT) && $(ARM_APT) download $$packages
	for package in $(ARM_ROOT)/*.deb; do dpkg-deb -x $$package $(ARM_ROOT) || exit; done
	touch $@

test-arm64: $(ARM_ROOT)/unpacked
	aarch64-linux-gnu-gcc -std=c11 -O2 -ffp-contract=fast $(WARNINGS) -Wno-unused-parameter -Werror \
		-Isrc -Itests -isystem $(ARM_ROOT)/usr/include -isystem $(ARM_ROOT)/usr/include/glib-2.0 \
		-isystem $(ARM_LIBRARIES)/glib-2.0/include $(ARM_SOURCES) -L$(ARM_LIBRARIES) \
		-Wl,-rpath-link,$(ARM_LIBRARIES) -lglib-2.0 -lcmocka -lm -o $(ARM_BUILD)/kernels_test
	qemu-aarch64 -L /usr/aarch64-linux-gnu -E LD_LIBRARY_PATH=$(ARM_LIBRARIES) \
		$(ARM_BUILD)/kernels_test
