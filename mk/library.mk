# liblipsmith, shared and static. Each takes from core.a only what the library's calls need.

ABI_VERSION := 0
SONAME := liblipsmith.so.$(ABI_VERSION)
LIBRARY_INPUTS := $(call objects,$(filter src/library/%,$(SOURCES))) $(BUILD)/core.a
OBJCOPY ?= objcopy

all: $(BUILD)/liblipsmith.so $(BUILD)/liblipsmith.a
everything: $(call objects,$(wildcard examples/*.c))

# nodelete: GLib keeps pointers into the library, so a host must not unload it.
$(BUILD)/$(SONAME): src/library/exports.map $(LIBRARY_INPUTS)
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -shared -Wl,-soname,$(SONAME),-z,nodelete,--version-script,$< \
		$(LIBRARY_INPUTS) $(LIBS) -o $@

$(BUILD)/liblipsmith.so: $(BUILD)/$(SONAME)
	ln -sf $(SONAME) $@

# One object whose inner names are local, so that none can clash with a program's own.
$(BUILD)/liblipsmith.a: $(LIBRARY_INPUTS)
	$(LD) -r $^ -o $(BUILD)/liblipsmith.o
	$(OBJCOPY) --wildcard --keep-global-symbol='lipsmith_*' $(BUILD)/liblipsmith.o
	@rm -f $@
	$(AR) rcs $@ $(BUILD)/liblipsmith.o
