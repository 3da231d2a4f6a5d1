PYTHON ?= python3
BIN := .venv/bin
CONSTRAINTS := $(wildcard deploy/constraints.txt)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check $(addprefix -c ,$(CONSTRAINTS))

.PHONY: run demo test test-slow lint bench docs weights

run: .venv/.installed
	@$(BIN)/coachline run

demo: .venv/.installed
	@$(BIN)/coachline demo

test: lint
	$(BIN)/pytest -q -n auto

test-slow: .venv/.installed-dev
	$(BIN)/pytest -q -n auto -m slow

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

bench: .venv/.installed-dev
	$(BIN)/python -m benchmarks

docs: .venv/.installed-dev
	$(BIN)/python docs/make_reference.py

weights: .venv/.installed-dev
	$(BIN)/python -m coach.language.symptoms.training
	$(BIN)/python -m bot.sentences.offers

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml $(CONSTRAINTS) | $(BIN)/python
	@echo "Installing Coachline into .venv, which takes a minute or two..."
	@$(INSTALL) -e .
	@$(BIN)/python -m compileall -q bot coach
	@touch $@

.venv/.installed-dev: pyproject.toml $(CONSTRAINTS) | $(BIN)/python
	$(INSTALL) -e '.[dev]'
	$(BIN)/python -m compileall -q bot coach
	@touch $@ .venv/.installed
