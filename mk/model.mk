# Where the PocketSphinx that we build against keeps its model; src/engine/model_folder.c looks there.
POCKETSPHINX_MODEL_DIR = $(shell pkg-config --variable=modeldir pocketsphinx)
$(BUILD)/src/engine/model_folder.o: ALL_CPPFLAGS += -DPOCKETSPHINX_MODEL_DIR='"$(POCKETSPHINX_MODEL_DIR)"'
