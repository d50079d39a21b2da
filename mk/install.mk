# make install, make uninstall and make deb. docs/install.md describes them.

PREFIX ?= /usr/local
# Not every shell expands the tilde of PREFIX=~/.local.
override PREFIX := $(patsubst ~/%,$(HOME)/%,$(PREFIX))
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
# Off the path, where the real Rhubarb may be.
PLUGINDIR ?= $(PREFIX)/lib/lipsmith
DATADIR ?= $(PREFIX)/share

.PHONY: install uninstall deb test-install

# Lets programs find the library at once. Staged and private installs leave the system's cache be.
refresh_libraries = if [ -z "$(DESTDIR)" ] && [ "$$(id -u)" = 0 ]; then PATH="$$PATH:/sbin" ldconfig; fi

install: all
	install -D -m 755 $(BUILD)/lipsmith "$(DESTDIR)$(BINDIR)/lipsmith"
	install -D -m 755 -t "$(DESTDIR)$(PLUGINDIR)" $(BUILD)/rhubarb
	install -D -m 644 -t "$(DESTDIR)$(INCLUDEDIR)" src/lipsmith.h
	install -D -m 644 -t "$(DESTDIR)$(LIBDIR)" $(BUILD)/$(SONAME) $(BUILD)/liblipsmith.a
	ln -sf $(SONAME) "$(DESTDIR)$(LIBDIR)/liblipsmith.so"
	sed -e "s|@LIBDIR@|$(LIBDIR)|; s|@INCLUDEDIR@|$(INCLUDEDIR)|; s|@VERSION@|$(VERSION)|" \
		-e 's|@LIBS@|$(filter-out -Wl%,$(LIBS))|' packaging/lipsmith.pc.in | \
		install -D -m 644 /dev/stdin "$(DESTDIR)$(LIBDIR)/pkgconfig/lipsmith.pc"
	install -D -m 644 -t "$(DESTDIR)$(DATADIR)/man/man1" packaging/lipsmith.1
	install -D -m 644 packaging/lipsmith.bash "$(DESTDIR)$(DATADIR)/bash-completion/completions/lipsmith"
	install -D -m 644 -t "$(DESTDIR)$(DATADIR)/doc/lipsmith" LICENSE $(wildcard README.md)
	install -D -m 644 -t "$(DESTDIR)$(DATADIR)/doc/lipsmith/docs" $(wildcard docs/*)
	install -D -m 644 -t "$(DESTDIR)$(DATADIR)/doc/lipsmith/models/rigs" $(wildcard models/rigs/*)
	@$(refresh_libraries)

uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/lipsmith" "$(DESTDIR)$(PLUGINDIR)/rhubarb" "$(DESTDIR)$(INCLUDEDIR)/lipsmith.h"
	rm -f $(foreach file,$(SONAME) liblipsmith.so liblipsmith.a pkgconfig/lipsmith.pc,"$(DESTDIR)$(LIBDIR)/$(file)")
	rm -f $(foreach file,man/man1/lipsmith.1 bash-completion/completions/lipsmith,"$(DESTDIR)$(DATADIR)/$(file)")
	rm -rf "$(DESTDIR)$(DATADIR)/doc/lipsmith"
	@$(refresh_libraries)

DEB_ROOT = $(BUILD)/debian/lipsmith

deb: all
	@$(call packages,check,deb)
	rm -rf $(BUILD)/debian
	$(MAKE) -s install DESTDIR=$(DEB_ROOT) PREFIX=/usr \
		LIBDIR=/usr/lib/$$(dpkg-architecture -qDEB_HOST_MULTIARCH)
	packaging/build-deb $(BUILD) $(VERSION)

ci-extras: test-install
test-install: deb
	+tests/packaging/installed $(BUILD)
