PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/python -m pytest -n 2
WITH_TOOLS := PATH="$(CURDIR)/.tools/programs/bin:$$PATH"
DIR ?= build/protos

.PHONY: bench help run demo setup setup-dev test test-full test-all test-tools lint eval
.PHONY: chaos generate check-generated export-protos constraints

help: ## List these commands
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  make %-16s %s\n", $$1, $$2}' Makefile

run: setup ## Set up, then serve; flags go in ARGS="--grpc-port 50052"
	@exec $(BIN)/memorybank serve $(ARGS)

demo: setup ## Stream a conversation through a temporary server and show what it remembers
	@exec $(BIN)/memorybank demo $(ARGS)

setup: ## Install the server into .venv
	@$(PYTHON) scripts/setup_venv.py

setup-dev: ## Install the server and the development tools into .venv
	@$(PYTHON) scripts/setup_venv.py dev

test: setup-dev ## Run the tests that need only Python; pytest's arguments go in ARGS
	$(PYTEST) -m "not full" $(ARGS)

test-full: test-tools ## Run the other tests: real models, other programs and SDKs
	$(WITH_TOOLS) $(PYTEST) -m full $(ARGS)

test-all: test-tools ## Run every test
	$(WITH_TOOLS) $(PYTEST) $(ARGS)

test-tools: setup-dev ## Install the programs in tests/tools.txt into .tools
	@$(BIN)/python scripts/install_tools.py

bench: setup-dev ## Measure speed beside the transport's floor, mem0 and Hindsight; see ARGS=--help
	$(BIN)/python -m tests.bench $(ARGS)

lint: setup-dev ## Check style, types and the direction of imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

chaos: setup-dev ## Kill and pause replicas under load, then audit; see ARGS=--help
	@$(BIN)/python -m tests.chaos $(ARGS)

eval: setup-dev ## Measure the quality of memories with the configured model; see ARGS=--help
	@$(BIN)/python -m tests.quality $(ARGS)

generate: setup-dev ## Rebuild generated/ and the reference pages from their sources
	$(BIN)/python scripts/generate.py
	$(BIN)/python scripts/reference.py

check-generated: setup-dev ## Fail if any of that is out of date
	$(BIN)/python scripts/generate.py --check
	$(BIN)/python scripts/reference.py --check

export-protos: setup-dev ## Copy the protos and their imports to DIR, for other languages
	$(BIN)/python scripts/generate.py --export "$(DIR)"

constraints: setup-dev ## Pin new dependencies in constraints.txt; ARGS=--upgrade renews every pin
	$(BIN)/uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 --quiet \
		--system-certs --no-annotate --custom-compile-command "make constraints" \
		--output-file constraints.txt $(ARGS)
