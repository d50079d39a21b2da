# The page's checks, which need Chromium, Firefox and Node.js 18 or later.

BROWSER_TESTS := tests/preview/browser
NODE_TOOLS := $(BROWSER_TESTS)/node_modules/.bin
BROWSERS ?= chromium firefox

.PHONY: lint-preview test-preview
ci-extras: lint-preview test-preview

$(NODE_TOOLS): $(BROWSER_TESTS)/package-lock.json
	npm ci --prefix $(BROWSER_TESTS) --ignore-scripts --no-audit --no-fund
	@touch $@

lint-preview: $(NODE_TOOLS)
	$(NODE_TOOLS)/tsc --project $(BROWSER_TESTS)

test-preview: $(BUILD)/lipsmith $(NODE_TOOLS)
	LIPSMITH=$(BUILD)/lipsmith node $(BROWSER_TESTS)/access.js
	for browser in $(BROWSERS); do \
		TEST_BROWSER=$$browser LIPSMITH=$(BUILD)/lipsmith node $(BROWSER_TESTS)/all.js || exit; done
