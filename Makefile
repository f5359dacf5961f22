PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: verify test lint reports generated

verify: $(VENV)/.product
	$(BIN)/verify-gadgets catalog/

test: $(VENV)/.test
	$(BIN)/python -m pytest -q -n auto

reports: $(VENV)/.product
	$(BIN)/verify-gadgets report catalog/ -o reports

generated: reports
	$(BIN)/python -m scripts.schema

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

$(VENV)/.test $(VENV)/.lint $(VENV)/.browser: $(VENV)/.%: $(VENV)/.product
	$(BIN)/python -m pip install -q --disable-pip-version-check -e ".[$*]"
	touch $@
