# make windows: cross-builds the zip. make test-windows: runs it under Wine. Debian only.

WINDOWS_HOST := x86_64-w64-mingw32
WINDOWS_ZIP := $(BUILD)/lipsmith-$(VERSION)-windows.zip

ifneq ($(SYSTEM),windows)

WINDOWS_ROOT := $(abspath $(BUILD))/windows

.PHONY: windows windows-libraries test-windows

windows-libraries:
	@$(call packages,install,build windows)
	@$(MAKE) -s -f packaging/windows/libraries.mk ROOT=$(WINDOWS_ROOT) HOST=$(WINDOWS_HOST)

# The same rules again, with another compiler and with only our own libraries in sight.
windows: windows-libraries
	@PKG_CONFIG_PATH= PKG_CONFIG_LIBDIR=$(WINDOWS_ROOT)/lib/pkgconfig $(MAKE) SYSTEM=windows PACKAGES=own \
		BUILD=$(BUILD)/windows/objects CC=$(WINDOWS_HOST)-gcc AR=$(WINDOWS_HOST)-ar \
		CFLAGS='$(filter-out -g,$(CFLAGS))' WINDOWS_ROOT=$(WINDOWS_ROOT) LIBZIP_SONAME=libzip windows-programs
	@packaging/windows/build-zip $(WINDOWS_ROOT) $(VERSION) $(WINDOWS_ZIP)

# The tests that run the program as users do, and those that are only for Windows.
WINE_TESTS := $(patsubst %.c,$(BUILD)/%,tests/windows/download.c \
	$(sort $(shell grep -rl --include='*_test.c' shell_run tests)))
everything: $(BUILD)/tests/windows/download

$(BUILD)/tests/windows/download: $(BUILD)/tests/windows/download.o $(BUILD)/support.a $(BUILD)/core.a
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) $^ $(LIBS) -lcmocka -o $@

test-windows: windows all $(WINE_TESTS)
	@$(call packages,install,test wine)
	tests/windows/run $(WINDOWS_ZIP) $(BUILD)/lipsmith $(WINE_TESTS)

else

ALL_CPPFLAGS += -isystem $(WINDOWS_ROOT)/include -include packaging/windows/sections.h \
	-D_WIN32_WINNT=0x0A00 -D_FILE_OFFSET_BITS=64 -D__USE_MINGW_ANSI_STDIO=1
# This build also warns of any call that the oldest GLib lacks.
ALL_CPPFLAGS += $(foreach bound,MIN_REQUIRED MAX_ALLOWED, \
	-DGLIB_VERSION_$(bound)=GLIB_VERSION_$(subst .,_,$(OLDEST_GLIB)))
# GCC cannot align the stack for AVX here (its bug 54412), symbols have no visibility, and
# MinGW's isnan narrows its argument in a branch that is not taken.
ALL_CFLAGS += -Wa,-muse-unaligned-vector-move -Wno-attributes -Wno-float-conversion

# Elsewhere these are loaded on first use. Here they are linked in, and found among the exports.
LATE_LIBRARIES := espeak-ng pocketsphinx sphinxbase zip microhttpd
LATE_FUNCTIONS := (espeak|ps|cmd_ln|err|zip|MHD)_[A-Za-z0-9_]+
late_archives = $(LATE_LIBRARIES:%=$(WINDOWS_ROOT)/lib/lib%.a)

# Loading these with the program would double the time of a line, and most runs never call them.
DELAYED_DLLS := advapi32 ole32 shell32 shlwapi user32

WINDOWS_INPUTS = $(call objects,$(addprefix packaging/windows/,wide_paths.c spare_blocks.c)) $(BUILD)/core.a \
	$(DELAYED_DLLS:%=$(BUILD)/%-delayed.a)
WRAPPED := g_build_filename malloc calloc realloc free
WINDOWS_LINK = $(CC) $(ALL_CFLAGS) -static -Wl,--gc-sections,--stack,8388608 $(WRAPPED:%=-Wl,--wrap=%) \
	-Wl,--no-insert-timestamp -Wl,--start-group $^ $(late_archives) \
	$(filter-out -Wl% $(DELAYED_DLLS:%=-l%),$(LIBS)) -lz -lntdll \
	-Wl,--end-group -o $@

.PHONY: windows-programs
windows-programs: $(addprefix $(BUILD)/,lipsmith.exe lipsmith.dll lipsmith.lib)

# $(call exports,ARCHIVES,REGEX): the lines of a module definition for the functions that match.
exports = echo EXPORTS; $(WINDOWS_HOST)-nm $(1) | sed -nE 's/.* T ($(2))$$/\1/p' | sort -u

$(BUILD)/%-delayed.a:
	{ echo LIBRARY $*.dll; $(call exports,$$($(CC) -print-file-name=lib$*.a),[A-Za-z_0-9]+); } >$(@:.a=.def)
	$(WINDOWS_HOST)-dlltool --input-def $(@:.a=.def) --output-delaylib $@ --temp-prefix $(@:.a=)

$(BUILD)/late.def: $(late_archives)
	{ $(call exports,$^,$(LATE_FUNCTIONS)); } >$@

$(BUILD)/lipsmith.def: $(BUILD)/core.a
	{ echo LIBRARY lipsmith.dll; $(call exports,$^,lipsmith_.*); } >$@

$(BUILD)/all.def: $(BUILD)/lipsmith.def $(BUILD)/late.def
	awk '!seen[$$0]++' $^ >$@

$(BUILD)/resources.o: packaging/windows/lipsmith.rc packaging/windows/lipsmith.manifest
	$(WINDOWS_HOST)-windres -DVERSION='\"$(VERSION)\"' -DNUMBERS=$$(echo $(VERSION).0 | tr . ,) $< $@

$(BUILD)/lipsmith.exe: $(CLI_OBJECTS) $(WINDOWS_INPUTS) $(BUILD)/resources.o $(BUILD)/late.def
	$(WINDOWS_LINK)

$(BUILD)/lipsmith.dll: $(filter $(BUILD)/src/library/%,$(CORE_OBJECTS)) $(WINDOWS_INPUTS) $(BUILD)/all.def
	$(WINDOWS_LINK) -shared

$(BUILD)/lipsmith.lib: $(BUILD)/lipsmith.def
	$(WINDOWS_HOST)-dlltool --input-def $< --output-lib $@

endif
