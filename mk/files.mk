# libzip is loaded when it is needed, by the name that the one we build against goes by.
LIBZIP_SONAME = $(shell objdump -p "$$(pkg-config --variable=libdir libzip)/libzip.so" | sed -n 's/ *SONAME *//p')
ALL_CPPFLAGS += $(patsubst -I%,-isystem %,$(shell pkg-config --cflags libzip 2>/dev/null))
$(BUILD)/src/files/libzip.o: ALL_CPPFLAGS += -DLIBZIP_SONAME='"$(LIBZIP_SONAME)"'
