# Fits models/network.bin again; docs/accuracy.md says what it needs.
$(BUILD)/models/fit/bridge.so: $(BUILD)/models/fit/bridge.o $(BUILD)/core.a
	$(CC) -shared $(ALL_CFLAGS) $(LDFLAGS) $^ $(LIBS) -o $@
