# Builds our libraries for Windows, static, from Debian's source packages:
#   make -f packaging/windows/libraries.mk ROOT=FOLDER HOST=TRIPLET
# Each is built once, into ROOT/include and ROOT/lib. Delete ROOT/built/NAME to build one again.

HERE := $(abspath $(dir $(lastword $(MAKEFILE_LIST))))
override ROOT := $(abspath $(ROOT))
SOURCES := $(ROOT)/sources
BUILT := $(ROOT)/built

PACKAGES := glib2.0 pcre2 libsndfile libogg libvorbis flac opus mpg123 lame libsoxr kissfft \
	jansson xxhash libcsv libzip libmicrohttpd espeak-ng sphinxbase pocketsphinx

# The libraries' own makefiles must not inherit the variables that were set for ours.
MAKEOVERRIDES :=
unexport CPPFLAGS LDFLAGS
override CC := $(HOST)-gcc
override CFLAGS := -O2 -w -ffunction-sections
export CC CFLAGS
export PKG_CONFIG_LIBDIR := $(ROOT)/lib/pkgconfig:/usr/$(HOST)/lib/pkgconfig
export PKG_CONFIG_PATH :=

.PHONY: all
all: $(PACKAGES:%=$(BUILT)/%)

$(PACKAGES:%=$(SOURCES)/%/debian/changelog) &:
	$(HERE)/fetch-sources $(SOURCES) $(PACKAGES)

# Runs the package's `build` in an empty folder, and shows the log only on failure.
source = $(SOURCES)/$*
$(BUILT)/%: | $(SOURCES)/%/debian/changelog
	@echo "Building $* for Windows"
	@rm -rf $(ROOT)/work/$* && mkdir -p $(ROOT)/work/$* $(ROOT)/include $(ROOT)/lib/pkgconfig $(@D)
	+@cd $(ROOT)/work/$* && ($(build)) >../$*.log 2>&1 || { tail -n 40 ../$*.log; exit 1; }
	@rm -rf $(ROOT)/work/$* && touch $@

# $(call cmake,OPTIONS[,THE ONE FOLDER TO BUILD])
cmake = cmake $(source) --no-warn-unused-cli -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=x86_64 \
	-DCMAKE_CXX_COMPILER=$(HOST)-g++ \
	-DCMAKE_RC_COMPILER=$(HOST)-windres -DCMAKE_FIND_ROOT_PATH='$(ROOT);/usr/$(HOST)' \
	$(foreach kind,INCLUDE LIBRARY PACKAGE,-DCMAKE_FIND_ROOT_PATH_MODE_$(kind)=ONLY) \
	-DCMAKE_INSTALL_PREFIX=$(ROOT) -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_BUILD_TYPE=Release \
	$(foreach part,SHARED_LIBS PROGRAMS EXAMPLES TESTING TESTS DOCS,-DBUILD_$(part)=OFF) $(1) && \
	$(MAKE) -C $(or $(2),.) install

# $(call configure,OPTIONS)
configure = $(source)/configure --host=$(HOST) --prefix=$(ROOT) --disable-shared --enable-static \
	--disable-dependency-tracking --disable-maintainer-mode $(1)

# $(call compile,NAME,FLAGS AND FILES): for a library that is only a list of files.
compile = for file in $(filter %.c,$(2)); do $(CC) $(CFLAGS) $(filter-out %.c,$(2)) -c $$file || exit; done && \
	rm -f $(ROOT)/lib/lib$(1).a && $(HOST)-ar rcs $(ROOT)/lib/lib$(1).a *.o

# $(call describe,MODULE,VERSION,CFLAGS,LIBS): writes what pkg-config reads.
describe = printf '%s\n' 'Name: $(1)' 'Description: $(1)' 'Version: $(2)' \
	'Cflags: -I$(ROOT)/include $(3)' 'Libs: -L$(ROOT)/lib $(4)' >$(ROOT)/lib/pkgconfig/$(1).pc
version = $(shell dpkg-parsechangelog -l $(source)/debian/changelog -S Version | grep -oE '^[0-9.]+')

$(BUILT)/pcre2: build = $(call cmake,-DPCRE2_BUILD_PCRE2GREP=OFF -DPCRE2_BUILD_TESTS=OFF -DPCRE2_STATIC_PIC=OFF)

# GLib insists on libintl, though our messages are in English, and on libffi, which only GObject uses.
$(BUILT)/glib2.0: | $(BUILT)/pcre2
$(BUILT)/glib2.0: build = cp $(HERE)/libintl.h $(ROOT)/include && \
	$(call compile,intl,$(HERE)/libintl.c) && $(call describe,libffi,3.0.0) && \
	CFLAGS='$(CFLAGS) -I$(ROOT)/include -DPCRE2_STATIC' LDFLAGS=-L$(ROOT)/lib \
	meson setup . $(source) --cross-file $(HERE)/meson-cross.ini --buildtype plain \
		--default-library static --wrap-mode nodownload -Dtests=false -Dnls=disabled -Dglib_debug=disabled && \
	ninja glib/libglib-2.0.a && cp glib/libglib-2.0.a $(ROOT)/lib && \
	install -D -m 644 -t $(ROOT)/include/glib $(source)/glib/*.h && \
	install -D -m 644 -t $(ROOT)/include/glib/deprecated $(source)/glib/deprecated/*.h && \
	cp $(source)/glib/glib.h glib/glibconfig.h $(ROOT)/include && \
	$(call describe,glib-2.0,$(version),,-lglib-2.0 -lpcre2-8 -lintl -lws2_32 -lole32 -lwinmm -lshlwapi -luuid)

$(BUILT)/libogg: build = $(call cmake,-DINSTALL_DOCS=OFF)
$(BUILT)/libvorbis $(BUILT)/flac: | $(BUILT)/libogg
$(BUILT)/libvorbis: build = $(call cmake)
$(BUILT)/flac: build = $(call cmake,-DBUILD_CXXLIBS=OFF -DINSTALL_MANPAGES=OFF -DWITH_STACK_PROTECTOR=OFF \
	-DWITH_FORTIFY_SOURCE=OFF,src/libFLAC) && cp -r $(source)/include/FLAC $(ROOT)/include
$(BUILT)/opus: build = $(call configure,--disable-doc --disable-extra-programs --disable-stack-protector) \
	CPPFLAGS=-D_FORTIFY_SOURCE=0 && $(MAKE) install
$(BUILT)/mpg123: build = $(call configure,--with-audio=dummy --with-cpu=x86-64 --disable-network) && \
	$(MAKE) src/libmpg123/libmpg123.la && cp src/libmpg123/.libs/libmpg123.a $(ROOT)/lib && \
	cp src/libmpg123/mpg123.h $(source)/src/libmpg123/fmt123.h $(ROOT)/include && \
	cp libmpg123.pc $(ROOT)/lib/pkgconfig
$(BUILT)/lame: build = $(call configure,--disable-frontend --disable-decoder --disable-gtktest) && \
	$(MAKE) -C libmp3lame install && $(MAKE) -C include install
$(BUILT)/libsndfile: | $(addprefix $(BUILT)/,libvorbis flac opus mpg123 lame)
$(BUILT)/libsndfile: build = $(call cmake,-DENABLE_CPACK=OFF -DINSTALL_MANPAGES=OFF \
	-DCMAKE_C_FLAGS='$(CFLAGS) -DFLAC__NO_DLL') && \
	grep -q 'define HAVE_MPEG 1' src/config.h && grep -q 'define HAVE_EXTERNAL_XIPH_LIBS 1' src/config.h && \
	$(call describe,sndfile,$(version),,-lsndfile -lFLAC -lvorbisenc -lvorbis -lopus -logg -lmpg123 \
		-lmp3lame -lshlwapi)

$(BUILT)/libsoxr: build = $(call cmake,-DWITH_OPENMP=OFF -DWITH_LSR_BINDINGS=OFF -DWITH_DEV_TRACE=OFF) && \
	$(call describe,soxr,$(version),,-lsoxr)
$(BUILT)/jansson: build = $(call cmake,-DJANSSON_BUILD_DOCS=OFF -DJANSSON_EXAMPLES=OFF -DJANSSON_WITHOUT_TESTS=ON)
$(BUILT)/libzip: build = $(call cmake,$(foreach part,COMMONCRYPTO GNUTLS MBEDTLS OPENSSL WINDOWS_CRYPTO BZIP2 \
	LZMA,-DENABLE_$(part)=OFF) -DBUILD_TOOLS=OFF -DBUILD_REGRESS=OFF -DBUILD_DOC=OFF) && \
	$(call describe,libzip,$(version),-DZIP_STATIC,-lzip -lz)
$(BUILT)/libmicrohttpd: build = $(call configure,--with-threads=auto --disable-https --disable-curl --disable-doc \
	--disable-examples --disable-bauth --disable-dauth --disable-postprocessor --disable-httpupgrade) && \
	$(MAKE) -C src/microhttpd install && $(MAKE) -C src/include install && \
	$(call describe,libmicrohttpd,$(version),,-lmicrohttpd -lws2_32)

$(BUILT)/kissfft: build = $(call compile,kissfft,-O3 -ffast-math $(source)/kiss_fft.c $(source)/kiss_fftr.c) && \
	cp $(source)/kiss_fft.h $(source)/kiss_fftr.h $(ROOT)/include && \
	$(call describe,kissfft-float,$(version),,-lkissfft)
$(BUILT)/xxhash: build = $(call compile,xxhash,-O3 $(source)/xxhash.c) && cp $(source)/xxhash.h $(ROOT)/include && \
	$(call describe,libxxhash,$(version),,-lxxhash)
$(BUILT)/libcsv: build = $(call compile,csv,$(source)/libcsv.c) && cp $(source)/csv.h $(ROOT)/include

# These three open files by name, so wide_paths.h lets them reach any folder.
WIDE_PATHS := -include $(HERE)/wide_paths.h

# eSpeak NG cuts its data's path at 230 bytes, and would speak through the files left out here.
$(BUILT)/espeak-ng: build = cp -r $(source)/src/libespeak-ng . && \
	sed -i 's/\(define N_PATH_HOME\) .*/\1 2048/' libespeak-ng/speech.h && \
	echo '\#define PACKAGE_VERSION "$(version)"' >config.h && \
	$(call compile,espeak-ng,$(WIDE_PATHS) -DLIBESPEAK_NG_EXPORT -DHAVE_STDINT_H -DHAVE_UNISTD_H -I. \
		$(addprefix -I$(source)/src/,include include/compat ucd-tools/src/include) \
		$(wildcard $(source)/src/ucd-tools/src/*.c) $(addprefix libespeak-ng/,$(filter-out sPlayer.c klatt.c \
		mbrowrap.c espeak_command.c event.c fifo.c,$(notdir $(wildcard $(source)/src/libespeak-ng/*.c))))) && \
	cp -r $(source)/src/include/espeak-ng $(ROOT)/include

SPHINX_FLAGS := $(WIDE_PATHS) -DHAVE_CONFIG_H -DHAVE_LONG_LONG -DSIZEOF_LONG_LONG=8 -DYY_NO_UNISTD_H \
	$(addprefix -I$(SOURCES)/sphinxbase/,include/win32 include)
$(BUILT)/sphinxbase: build = $(call compile,sphinxbase,$(SPHINX_FLAGS) \
		$(wildcard $(source)/src/libsphinxbase/*/*.c)) && \
	cp -r $(source)/include/sphinxbase $(source)/include/win32/sphinx_config.h $(ROOT)/include
$(BUILT)/pocketsphinx: build = $(call compile,pocketsphinx,$(SPHINX_FLAGS) -I$(source)/include \
		$(wildcard $(source)/src/libpocketsphinx/*.c)) && cp $(source)/include/*.h $(ROOT)/include && \
	$(call describe,pocketsphinx,$(version),-DHAVE_LONG_LONG -DSIZEOF_LONG_LONG=8,-lpocketsphinx -lsphinxbase)
