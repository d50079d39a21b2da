# make bench [SPEECH=FOLDER] [SECTIONS="timing race"] [EARLIER=COMMIT]: the figures of the docs.

LIBRARY_CLIENT := $(BUILD)/tests/bench/library_client
EARLIER_PROGRAM := $(if $(EARLIER),$(BUILD)/earlier/$(EARLIER)/build/lipsmith)

.PHONY: bench
everything: $(LIBRARY_CLIENT)

$(LIBRARY_CLIENT): $(LIBRARY_CLIENT).o $(BUILD)/liblipsmith.so
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) $^ -Wl,-rpath,'$$ORIGIN/../..' -o $@

bench: all $(LIBRARY_CLIENT) $(if $(SPEECH),held-out) $(EARLIER_PROGRAM)
	@$(call packages,check,bench)
	@PYTHONPATH=tests python3 -B -m bench $(BUILD) $(SECTIONS) $(if $(SPEECH),--speech '$(SPEECH)') \
		$(if $(EARLIER),--earlier $(EARLIER_PROGRAM))

$(BUILD)/earlier/%/build/lipsmith:
	mkdir -p $(BUILD)/earlier/$*
	git archive $* | tar -x -C $(BUILD)/earlier/$*
	$(MAKE) -s -C $(BUILD)/earlier/$* BUILD=build build/lipsmith
