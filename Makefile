PYTHON ?= python3
BIN := .venv/bin
export PATH := $(PATH):$(CURDIR)/build/tools/bin

.PHONY: play site test check bench pictures

# Opens the game. Options go in ARGS: make play ARGS=--host
play: .venv/has-build
	$(BIN)/wette $(ARGS)

# Writes the static site into dist/site.
site: .venv/has-build
	$(BIN)/wette export dist/site

# Runs every check and every test. The site is built first, so that the workers find it made.
# Browser tests spend much time waiting, so three workers suit two cores.
test: check site
	$(BIN)/pytest --numprocesses 3 --dist worksteal $(ARGS)

# Runs the checks that need no test to run.
check: .venv/has-test
	.ci/install-tools
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	env actionlint

# Measures the figures of docs/performance.md. One part alone: make bench ARGS=start
bench: .venv/has-test
	.ci/install-tools
	$(BIN)/python -m tests.bench $(ARGS)

# Takes the README's pictures from the real page.
pictures: .venv/has-test
	.ci/install-tools
	$(BIN)/python -m tests.browser.pictures

.venv/has-%: pyproject.toml
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	touch .venv/has-build $@
