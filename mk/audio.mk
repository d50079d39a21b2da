# Below -O3, gcc does not vectorise a loop whose stride is known only at run time.
$(BUILD)/src/audio/%.o: ALL_CFLAGS += $(if $(filter -O2,$(CFLAGS)),-O3 -fno-trapping-math)

# libsndfile loads libvorbis and libogg anyway.
MODULES += vorbisfile vorbis ogg
