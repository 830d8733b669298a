PYTHON ?= python3
BIN := .venv/bin
SYSTEM := sh scripts/system_packages.sh

# Without bytecode, each of the processes that the tests start would compile citebox again.
# Three workers keep two cores busy while tests wait for Postgres or a browser.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses 3 --dist loadfile --no-loadscope-reorder

.PHONY: demo test test-quick test-model lint install pins

## Write a cited report on a fictional scanned deed
demo: install
	$(BIN)/citebox demo

## Run the tests, on real Postgres, OCR and Chromium
test: .venv/.dev
	@$(SYSTEM) postgres pgbouncer nginx pango fonts tesseract playwright chromium
	$(BIN)/citebox fetch
	$(PYTEST)

## Run the tests that need no Postgres, OCR or browser, with a sample of each long list of cases
test-quick: .venv/.dev
	@$(SYSTEM) pango fonts
	$(BIN)/citebox fetch
	$(PYTEST) --quick

## Test against the model server that CITEBOX_TEST_BASE_URL and CITEBOX_TEST_MODEL name
test-model: .venv/.dev
	$(BIN)/pytest -m real_model

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict src
	$(BIN)/lint-imports

# Without these packages citebox still writes its HTML report, and says what else is missing.
install: .venv/.run
	@$(SYSTEM) postgres pango fonts || true

## Pin the newest versions that pyproject.toml allows
pins: $(BIN)/uv
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 --upgrade \
		--no-header --no-annotate --quiet --output-file constraints.txt

$(BIN)/uv:
	@PYTHON="$(PYTHON)" $(SYSTEM) venv
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt uv

.venv/.run: EXTRAS :=
.venv/.dev: EXTRAS := [dev]
.venv/.run .venv/.dev: pyproject.toml constraints.txt | $(BIN)/uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode --constraint constraints.txt --editable '.$(EXTRAS)'
	@$(BIN)/python -m compileall -q src
	@touch $@
