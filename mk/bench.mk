# make bench [SPEECH=FOLDER] [SECTIONS="timing race"]: the figures of the docs.

LIBRARY_CLIENT := $(BUILD)/tests/bench/library_client

.PHONY: bench
everything: $(LIBRARY_CLIENT)

$(LIBRARY_CLIENT): $(LIBRARY_CLIENT).o $(BUILD)/liblipsmith.so
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) $^ -Wl,-rpath,'$$ORIGIN/../..' -o $@

bench: all $(LIBRARY_CLIENT) $(if $(SPEECH),held-out)
	@$(call packages,check,bench)
	@PYTHONPATH=tests python3 -B -m bench $(BUILD) $(SECTIONS) $(if $(SPEECH),--speech '$(SPEECH)')
