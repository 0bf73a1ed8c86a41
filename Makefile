CARGO ?= cargo
WORDPATH = $(CARGO) run --release --locked --quiet --
FUZZ_SECONDS ?= 600

.PHONY: run index build test lint bench fuzz

# Opens the REPL, or runs piped commands.
run: build
	@$(WORDPATH)

# Writes index/words.idx, from the built-in list or from DICT=LIST. The shell expands no ~ inside quotes.
index: build
	@$(WORDPATH) index $(if $(DICT),"$(if $(filter ~/%,$(firstword $(DICT))),$(subst ~/,$(HOME)/,$(DICT)),$(DICT))")

build:
	@$(CARGO) build --release --locked </dev/null

test:
	$(CARGO) test --locked

lint:
	$(CARGO) fmt --check
	$(CARGO) fmt --check --manifest-path tests/fuzz/Cargo.toml
	$(CARGO) clippy --locked --all-targets -- -D warnings
	$(CARGO) clippy --locked --no-default-features -- -D warnings
	RUSTDOCFLAGS="-D warnings" $(CARGO) doc --locked --no-deps --no-default-features

bench:
	$(CARGO) bench --locked --bench ratios

# Needs cargo-fuzz and a nightly toolchain.
fuzz:
	for target in list board index; do \
		$(CARGO) +nightly fuzz run --fuzz-dir tests/fuzz $$target -- -max_total_time=$(FUZZ_SECONDS) -timeout=20 || exit; \
	done
