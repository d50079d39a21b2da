# The oldest libraries that have every call we make. docs/install.md says which call.
OLDEST_GLIB := 2.68
OLDEST_LIBRARIES := glib-2.0:$(OLDEST_GLIB) sndfile:1.0.28 jansson:2.13 libxxhash:0.8.0 libzip:1.6 \
	libmicrohttpd:0.9.73

.PHONY: check-versions
check-packages: check-versions

# A library that is missing altogether is named by check-packages.
check-versions:
	@status=0; for wanted in $(OLDEST_LIBRARIES); do name=$${wanted%:*} oldest=$${wanted#*:}; \
		if pkg-config --exists $$name 2>/dev/null && ! pkg-config --atleast-version=$$oldest $$name; then status=1; \
			echo "$$name $$(pkg-config --modversion $$name) is too old: lipsmith needs $$oldest or later." >&2; fi; \
	done; exit $$status
