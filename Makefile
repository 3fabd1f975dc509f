PYTHON ?= python3
export PYTHON
BIN := .venv/bin
# A copy of the project that has this file plays and publishes that deck.
DECK := $(addprefix --deck ,$(wildcard deck.json))

.PHONY: play site quick test check smoke bench pictures browsers chromium
.NOTPARALLEL:

# Opens the game. Options go in ARGS: make play ARGS=--host
play: .venv/has-build
	$(BIN)/wette $(DECK) $(ARGS)

# Writes the static site into dist/site.
site: .venv/has-build
	$(BIN)/wette export dist/site $(DECK)

# Runs the checks, and the tests of the engine and the screens. It needs no browser.
quick: check
	$(BIN)/pytest --numprocesses 2 --dist worksteal tests/engine tests/ui $(ARGS)

# Runs every check and every test. The site is built first, so that the workers find it made.
# Browser tests spend much time waiting, so three workers suit two cores.
test: browsers check site
	$(BIN)/pytest --numprocesses 3 --dist worksteal $(ARGS)

# Runs the checks that need no test to run.
check: .venv/has-test
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/jactionlint --profile correctness .github/workflows/*.yml

# Writes dist/site, and plays a game on it offline. Publishing waits for this alone.
smoke: chromium .venv/has-test site
	$(BIN)/python -m tests.site.smoke dist/site

# Measures the figures of docs/performance.md. One part alone: make bench ARGS=start
bench: chromium .venv/has-test
	$(BIN)/python -m tests.bench $(ARGS)

# Takes the README's pictures from the real page.
pictures: chromium .venv/has-test
	$(BIN)/python -m tests.browser.pictures

browsers chromium:
	.ci/install-tools $@

.venv/has-%: pyproject.toml
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	touch .venv/has-build $@
