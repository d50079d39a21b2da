# `make fit SPEECH=DIR` fits models/network.bin again. It also builds a program for each line of
# models/fit/folds.txt, fitted without the speakers whose names that regex matches.
.PHONY: fit held-out
everything: $(BUILD)/models/fit/bridge.o

FOLDS := $(addprefix $(BUILD)/fold-,$(shell seq $$(wc -l <models/fit/folds.txt)))

$(BUILD)/models/fit/bridge.so: $(BUILD)/models/fit/bridge.o $(BUILD)/core.a
	$(CC) -shared $(ALL_CFLAGS) $(LDFLAGS) $^ $(LIBS) -o $@

# Debian's own Python is the one that sees its PyTorch.
fit: $(BUILD)/lipsmith $(BUILD)/models/fit/bridge.so
	@$(call packages,install,fit)
	/usr/bin/python3 -B models/fit/fit.py --speech '$(SPEECH)' --build $(BUILD) \
		--model '$(POCKETSPHINX_MODEL_DIR)/en-us' models/network.bin

held-out: $(FOLDS:=/lipsmith)

# Compiled in the fold's folder, so that it embeds the models/network.bin that lies there.
$(BUILD)/fold-%/network.o: $(BUILD)/fold-%/models/network.bin $(BUILD)/src/align/network.o
	cd $(@D) && $(CC) -I$(CURDIR)/src $(ALL_CPPFLAGS) $(ALL_CFLAGS) -c $(CURDIR)/src/align/network.c

$(BUILD)/fold-%/lipsmith: $(BUILD)/fold-%/network.o $(CLI_OBJECTS) $(BUILD)/core.a
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) $^ $(LIBS) -o $@
