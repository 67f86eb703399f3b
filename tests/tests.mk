# Tests, linters and benchmarks. Each C file in tests/unit or tests/bench is a program, linked with
# the extension's objects, tests/support and SQLite.

SUPPORT := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
UNITS   := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/*.c))
BENCHES := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/bench/$(or $(B),*).c))
ALL_C   := $(shell find ext tests -name '*.[ch]' -o -name '*.inc')
SCRIPTS := $(shell find ext tests -name '*.sh') $(wildcard .ci/*)
TEST_FLAGS := -Itests -D_DEFAULT_SOURCE

.PHONY: test bench lint format

$(BUILD)/tests/%.o: C_FLAGS += $(TEST_FLAGS)

$(UNITS) $(BENCHES): %: %.o $(SUPPORT) $(OBJECTS)
	$(CC) $(C_FLAGS) $(LDFLAGS) -o $@ $^ -lsqlite3

test: need-shell $(LIBRARY) $(UNITS)
	@SQLITE3='$(SQLITE3)' RUNNER='$(RUNNER)' LIBRARY='$(LIBRARY)' BUILD='$(BUILD)' tests/run.sh $(T)

bench: need-shell $(LIBRARY) $(BENCHES)
	@status=0; for program in $(BENCHES); do $$program || status=1; done; exit $$status

lint:
	clang-format --dry-run --Werror $(ALL_C)
	shellcheck $(SCRIPTS)
	gcc $(C_FLAGS) $(TEST_FLAGS) -Werror -fsyntax-only $(filter %.c,$(ALL_C))
	clang $(C_FLAGS) $(TEST_FLAGS) -Werror -fsyntax-only $(filter %.c,$(ALL_C))
	printf '%s\n' $(filter %.c,$(ALL_C)) | \
	  xargs -P 2 -I FILE clang-tidy --quiet FILE -- $(C_FLAGS) $(TEST_FLAGS) -fno-caret-diagnostics

format:
	clang-format -i $(ALL_C)
