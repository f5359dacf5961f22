PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
LOWEST = $(VENV)-lowest
TESTS ?= -n auto --dist worksteal

.PHONY: verify test test-lowest lint reports generated

verify: $(VENV)/.product
	$(BIN)/verify-gadgets catalog/

test: $(VENV)/.test
	$(BIN)/python -m pytest -q $(TESTS)

# uv picks the lowest version of each dependency that pyproject.toml allows.
test-lowest:
	$(PYTHON) -m venv --clear $(LOWEST)
	$(LOWEST)/bin/python -m pip install -q --disable-pip-version-check uv
	$(LOWEST)/bin/uv pip install -q --python $(LOWEST) --resolution lowest-direct -e ".[test]"
	$(LOWEST)/bin/python -m pytest -q $(TESTS)

reports: $(VENV)/.product
	$(BIN)/verify-gadgets report catalog/ -o reports

generated: reports
	$(BIN)/python -m scripts.proof
	$(BIN)/python -m scripts.reference

lint: $(VENV)/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

$(VENV)/.product: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install -q --disable-pip-version-check -e .
	$(BIN)/python -m compileall -q gadgets verify
	touch $@

# One install in place of four. Most modules are never imported, so each is compiled only when it is.
$(VENV)/.all: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install -q --disable-pip-version-check --no-compile -e ".[test,lint,browser]"
	touch $(VENV)/.product $(VENV)/.test $(VENV)/.lint $@

$(VENV)/.test $(VENV)/.lint: $(VENV)/.%: $(VENV)/.product
	$(BIN)/python -m pip install -q --disable-pip-version-check -e ".[$*]"
	touch $@
