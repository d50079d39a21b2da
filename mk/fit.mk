# `make fit SPEECH=DIR RECORDINGS=DIR` fits models/network.bin from nothing, and measures
# models/offsets.tsv with it. models/README.md has the method.
.PHONY: fit held-out
everything: $(BUILD)/models/fit/bridge.o

FIT := $(BUILD)/models/fit
# Debian's own Python is the one that sees its PyTorch and NumPy.
PYTHON ?= /usr/bin/python3
fit_script = OMP_NUM_THREADS=1 $(PYTHON) -B models/fit/$(1).py --speech '$(SPEECH)' --work $(FIT)

$(FIT)/bridge.so: $(FIT)/bridge.o $(BUILD)/core.a
	$(CC) -shared $(ALL_CFLAGS) $(LDFLAGS) $^ $(LIBS) -o $@

# The C library would otherwise ask the system for each large array anew.
fit: export MALLOC_MMAP_THRESHOLD_ := 1000000000
fit: export MALLOC_TRIM_THRESHOLD_ := 1000000000
fit: $(FIT)/bridge.so
	@$(call packages,install,fit)
	$(call fit_script,fit) --sources '$(RECORDINGS)' models/network.bin
	$(call fit_script,offsets) models/network.bin models/offsets.tsv

# For the benchmark: a program for each speaker of `english`, whose offsets were measured on the
# others. Each is compiled in its own folder, so that it embeds the table that lies there.
held-out: $(FIT)/bridge.so $(BUILD)/lipsmith
	@$(call packages,check,bench)
	@$(call fit_script,offsets) models/network.bin $(FIT)/offsets.tsv
	@for fold in $(FIT)/without-*; do \
		(cd $$fold && $(CC) -I$(CURDIR)/src $(ALL_CPPFLAGS) $(ALL_CFLAGS) -c $(CURDIR)/src/align/offsets.c) && \
		$(CC) $(ALL_CFLAGS) $(LDFLAGS) $$fold/offsets.o $(CLI_OBJECTS) $(BUILD)/core.a $(LIBS) \
			-o $$fold/lipsmith || exit; done
