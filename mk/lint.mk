# make lint [FILES="src/a.c src/b.c"]: formatting, clang-tidy, and clang's warnings as errors.

tree = $(sort $(shell find . \( -name '.?*' -o -name node_modules -o -path ./build \) -prune -o -name '$(1)' -printf '%P\n'))
SHELL_SCRIPTS = $(shell grep -rlE --exclude-dir=node_modules '^.!/bin/(ba)?sh' .ci mk packaging samples tests)

.PHONY: lint lint-format lint-c lint-scripts format
lint: lint-format lint-c $(if $(FILES),,lint-scripts)

lint-format:
	@clang-format --dry-run --Werror $(or $(FILES),$(call tree,*.[ch]))

lint-c:
	@$(MAKE) -s -k BUILD=$(BUILD)/lint CC=mk/tidy-cc CFLAGS=-Werror \
		$(if $(FILES),$(patsubst %.c,$(BUILD)/lint/%.o,$(filter %.c,$(FILES))),everything)

lint-scripts:
	mypy --cache-dir $(BUILD)/mypy $(call tree,*.py)
	flake8 $(call tree,*.py)
	shellcheck $(SHELL_SCRIPTS)

format:
	clang-format -i $(or $(FILES),$(call tree,*.[ch]))
