# The program under Rhubarb's name, and the checks of exports that need Node.js 18 or later.

all: $(BUILD)/rhubarb

# A copy, since some plug-ins change the file's permissions and others follow links.
$(BUILD)/rhubarb: $(BUILD)/lipsmith
	cp -f $< $@

EXPORT_READERS := tests/export/readers

.PHONY: test-readers
ci-extras: test-readers

$(EXPORT_READERS)/node_modules: $(EXPORT_READERS)/package-lock.json
	npm ci --prefix $(EXPORT_READERS) --ignore-scripts --no-audit --no-fund
	@touch $@

test-readers: $(BUILD)/lipsmith $(EXPORT_READERS)/node_modules
	LIPSMITH=$(BUILD)/lipsmith node --test $(wildcard $(EXPORT_READERS)/*.test.js)
