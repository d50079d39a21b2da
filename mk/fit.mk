# `make fit SPEECH=DIR [HOLD_OUT=REGEX]` fits models/network.bin again: see docs/accuracy.md.
.PHONY: fit
everything: $(BUILD)/models/fit/bridge.o

$(BUILD)/models/fit/bridge.so: $(BUILD)/models/fit/bridge.o $(BUILD)/core.a
	$(CC) -shared $(ALL_CFLAGS) $(LDFLAGS) $^ $(LIBS) -o $@

# Debian's own Python is the one that sees its PyTorch.
fit: $(BUILD)/lipsmith $(BUILD)/models/fit/bridge.so
	@$(call packages,install,fit)
	/usr/bin/python3 -B models/fit/fit.py --speech '$(SPEECH)' --hold-out '$(HOLD_OUT)' \
		--model '$(POCKETSPHINX_MODEL_DIR)/en-us' --program $(BUILD)/lipsmith \
		--bridge $(BUILD)/models/fit/bridge.so models/network.bin
