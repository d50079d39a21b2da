# libpocketsphinx is loaded at run time, so only its headers count here. Version 5 changed the calls
# that set a decoder up; Debian's 0.8 names itself 5prealpha.
SPHINX_FLAGS = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags pocketsphinx 2>/dev/null)) \
	$(if $(filter 5prealpha 0.%,$(shell pkg-config --modversion pocketsphinx 2>/dev/null)),-DOLD_POCKETSPHINX)
ALL_CPPFLAGS += $(SPHINX_FLAGS)
