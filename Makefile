PYTHON ?= python3
export PYTHON
BIN := .venv/bin
# If the checkout has a deck.json, `make play` and `make site` open on that deck.
DECK := $(addprefix --deck ,$(wildcard deck.json))

.PHONY: play plain site quick test check smoke bench pictures browsers chromium
.NOTPARALLEL:

# Builds the optimised site, serves it and opens it. Options go in ARGS: make play ARGS=--host
play: .venv/has-build
	$(BIN)/wette $(DECK) $(ARGS)

# Sets up the plain app: afterwards any static server on this folder plays the game.
# Run it again after a change to the Python or to a translation.
plain: .venv/has-build
	$(BIN)/python -m wette.site.plain

# Exports the optimised site into dist/site.
site: .venv/has-build
	$(BIN)/wette export dist/site $(DECK)

# Runs the checks, and the tests of the engine and the UI, none of which needs a browser.
quick: check
	$(BIN)/pytest --numprocesses 2 --dist worksteal tests/engine tests/ui $(ARGS)

# Runs every check and every test. The site is built first, so that the test workers
# find it in the build's cache. Browser tests spend much time waiting, so three workers suit two cores.
test: browsers check site
	$(BIN)/pytest --numprocesses 3 --dist worksteal $(ARGS)

# Runs the static checks: lint, format, types, import contracts and the workflow's syntax.
check: .venv/has-test
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/jactionlint --profile correctness .github/workflows/*.yml

# Exports dist/site and plays a game on it offline. This is the only test that gates publishing.
smoke: chromium .venv/has-test site
	$(BIN)/python -m tests.site.smoke dist/site

# Measures the figures of docs/performance.md. To run one part: make bench ARGS=start
bench: chromium .venv/has-test
	$(BIN)/python -m tests.bench $(ARGS)

# Takes the README's pictures from the real page.
pictures: chromium .venv/has-test
	$(BIN)/python -m tests.browser.pictures

# Installs the system packages that are missing, with all three browsers or with Chromium alone.
browsers chromium:
	.ci/install-tools $@

# Creates the virtual environment with the extra `build` or `test`. The target is a marker file.
.venv/has-%: pyproject.toml
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	touch .venv/has-build $@
