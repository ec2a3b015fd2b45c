# Needs only make and some Python 3. Everything it installs goes into .tools and .venv.
UV := $(or $(shell command -v uv),$(CURDIR)/.tools/bin/uv)
BIN := $(CURDIR)/.venv/bin
# The first Python 3.10 that runs (a pyenv shim may not). With none, uv downloads one.
PYTHON ?= $(shell for python in python3.10 "$${PYENV_ROOT:-$$HOME/.pyenv}"/versions/3.10*/bin/python; do \
	"$$python" -c 'import sys; print(sys.executable)' 2>/dev/null && exit; done; echo 3.10)
# The linters need newer libraries than Rasa allows, so each has its own environment.
TOOL := "$(UV)" tool run --quiet --python "$(BIN)/python"
RUFF := $(TOOL) ruff@0.17.8
# mypy and import-linter do not follow the mapping of components/ into the package, so they get a copy.
LINTED := build/linted

.PHONY: setup demo test browser lint wheel-check

setup: .venv/installed

demo: setup
	"$(BIN)/firstline" train
	"$(BIN)/firstline" chat

test: setup browser
	$(MAKE) --jobs 2 lint wheel-check
	"$(BIN)/pytest" --numprocesses 2 --dist loadfile --no-loadscope-reorder

browser: setup
	command -v chromium || command -v chromium-browser || command -v google-chrome || "$(BIN)/playwright" install chromium

lint: setup
	$(RUFF) check .
	$(RUFF) format --check .
	rm -rf $(LINTED) && mkdir -p $(LINTED)
	cp -R firstline actions benchmarks pyproject.toml $(LINTED) && cp -R components $(LINTED)/firstline
	cd $(LINTED) && $(TOOL) mypy@2.5.0 --python-executable "$(BIN)/python" \
		--cache-dir "$(CURDIR)/.mypy_cache" firstline actions benchmarks
	cd $(LINTED) && $(TOOL) --from import-linter==2.15 lint-imports --no-cache

wheel-check: setup
	UV="$(UV)" sh .ci/check-wheel

.venv/installed: pyproject.toml constraints.txt
	test -x "$(UV)" || { python3 -m venv .tools && .tools/bin/python -m pip install --quiet uv==0.14.0; }
	test -x .venv/bin/python || "$(UV)" venv --python "$(PYTHON)" .venv
	"$(UV)" pip install --python .venv/bin/python --constraint constraints.txt --editable ".[test]"
	touch $@
