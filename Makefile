PYTHON ?= python3
BIN := .venv/bin

# The shell reads these from the environment, so that a file name is never run as a command.
# zsh and sh leave the ~ in DATA=~/x as it is, so a leading one is expanded here.
as_path = $(subst <start>,,$(subst <start>~/,$(value HOME)/,<start>$(value $1)))
override DATA := $(call as_path,DATA)
override WORKSHEET := $(call as_path,WORKSHEET)
override EDITION := $(value EDITION)
export CH DATA WORKSHEET EDITION
CHAPTER = $(if $(CH),"$$CH")
BOOK = $(if $(DATA),--data="$$DATA") $(if $(EDITION),--edition="$$EDITION")
HAS_NODE := $(shell command -v npm)
EVERY_CORE := --numprocesses auto --maxprocesses 8 --dist loadfile

.PHONY: help run test check format parity bench report site pictures terms practice

help:
	@echo "make run CH=08        run a lesson (DATA= a file or the book's folder, FULL=1 for full size)"
	@echo "                      EDITION=python (or java, scala, clojure, elixir, php, haskell) gives its figures"
	@echo "make test [CH=08]     run the tests (SLOW=1 for the full-size ones, COVERAGE=1 for the lines never reached)"
	@echo "                      DATA= the book's folder also checks the figures that the book prints"
	@echo "make practice CH=08   write the chapter's algorithm test-first (HINT=1, RESET=1; SCRATCH=1 for 08's whole program)"
	@echo "                      LESSON=1 runs the lesson on your code; CHECK=1 WORKSHEET= marks a file or a folder"
	@echo "make practice         show how far each chapter has got"
	@echo "make report [CH=08]   write illustrated HTML pages to report/"
	@echo "make site [CH=08]     write them to site/ with Python inside (OPEN=1 serves it; needs Node.js)"
	@echo "make pictures         draw the pictures in the chapters' texts again"
	@echo "make terms            write docs/terms.md again, from the chapters' texts"
	@echo "make check            lint, format check and type check (make format mends the layout)"
	@echo "make parity           compare results with scikit-learn"
	@echo "make bench            compare speed and memory with scikit-learn, pandas and R (ONLY=tree)"
	@echo
	@$(PYTHON) -m mlbook list

run:
	@$(PYTHON) -m mlbook run $(CHAPTER) $(BOOK) $(if $(FULL),--full) $(ARGS)

test: .venv/dev .venv/plot $(if $(SLOW),.venv/slow web/node_modules/.package-lock.json)
	$(BIN)/python -m pytest -q $(if $(CH),--chapter "$$CH",$(EVERY_CORE)) \
		$(BOOK) $(if $(SLOW),-m slow) $(if $(COVERAGE),--cov)

practice: .venv/practice
	@$(BIN)/python -m mlbook practice $(CHAPTER) $(if $(HINT),--hint) $(if $(RESET),--reset) \
		$(if $(SCRATCH),--scratch) $(if $(LESSON),--lesson) $(BOOK) \
		$(if $(CHECK)$(WORKSHEET),--check "$$WORKSHEET")

report: .venv/plot
	@$(BIN)/python -m mlbook report $(CHAPTER) $(BOOK) $(ARGS)

pictures: .venv/plot
	@$(BIN)/python -m mlbook.apps.pages.pictures $(CHAPTER)

terms: .venv/plot
	@$(BIN)/python -m mlbook.apps.pages.terms

site: .venv/practice .venv/plot
	@$(BIN)/python -m mlbook site $(CHAPTER) $(if $(OPEN),--open) $(ARGS)

check: .venv/dev .venv/plot .venv/peers $(if $(HAS_NODE),web/node_modules/.package-lock.json)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(if $(HAS_NODE),cd web && npm run --silent check,@echo "There is no Node.js, so web/ is not checked.")

web/node_modules/.package-lock.json: web/package-lock.json
	cd web && npm --silent ci

format: .venv/dev
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

parity: .venv/dev .venv/peers
	$(BIN)/python -m pytest -q $(EVERY_CORE) tests/parity

bench: .venv/dev .venv/plot .venv/peers .venv/slow
	$(BIN)/python -m benchmarks $(ONLY)

# Importing mlbook stops a Python that is too old, before it can leave a .venv behind.
$(BIN)/python:
	@$(PYTHON) -c 'import mlbook' || { echo "Name another, as in: make test PYTHON=python3.12" >&2; exit 1; }
	@$(PYTHON) -m venv --upgrade-deps .venv >&2 || { rm -rf .venv; exit 1; }

# Each of these empty files records that one extra of pyproject.toml is installed.
# Installing writes to standard error, so that `make practice CHECK=1` prints only its JSON.
.venv/practice .venv/dev .venv/plot .venv/peers .venv/slow: pyproject.toml | $(BIN)/python
	@echo "Installing the $(@F) packages in .venv" >&2
	@$(BIN)/python -m pip install --quiet --editable ".[$(@F)]" >&2
	@touch $@
