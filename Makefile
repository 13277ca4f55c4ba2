PYTHON ?= python3
HOST ?= 127.0.0.1
PORT ?= 8000
BIN := .venv/bin
TYPESCRIPT := tests/release/typescript

.PHONY: run test test-quick test-lowest lint bench generated

run: .venv/.has-run
	@exec $(BIN)/dominolinks serve --host $(HOST) --port $(PORT)

test: .venv/.has-dev $(if $(shell command -v npm),$(TYPESCRIPT)/node_modules)
	$(BIN)/pytest -q -n 3 --dist worksteal

test-quick: .venv/.has-dev
	$(BIN)/pytest -q -n 2 --dist worksteal -m "not slow"

# With every dependency at the lowest version that pyproject.toml allows.
test-lowest: $(if $(shell command -v npm),$(TYPESCRIPT)/node_modules) | $(BIN)/pip
	$(BIN)/pip install --quiet uv
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python .venv/lowest
	$(BIN)/uv pip install --quiet --python .venv/lowest --resolution lowest-direct --editable '.[dev]'
	.venv/lowest/bin/pytest -q -n 3 --dist worksteal

lint: .venv/.has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

bench: .venv/.has-dev .venv/.has-bench
	$(BIN)/python -m benchmarks $(ONLY)

# openapi.yaml and the pictures in docs/
generated: .venv/.has-dev
	$(BIN)/python -m scripts.write_openapi
	$(BIN)/python -m scripts.draw_docs

$(TYPESCRIPT)/node_modules: $(TYPESCRIPT)/package-lock.json
	cd $(TYPESCRIPT) && npm ci --silent --ignore-scripts
	@touch $@

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.has-run: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/.has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[$*]'
	@touch $@ .venv/.has-run
