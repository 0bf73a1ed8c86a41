CARGO ?= cargo
WORDPATH = $(CARGO) run --release --locked --quiet --
FUZZ_SECONDS ?= 600

.PHONY: run index build test lint bench fuzz types notices npm web test-bindings test-targets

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
	RUSTFLAGS="--cfg fuzzing" $(CARGO) clippy --manifest-path tests/fuzz/Cargo.toml --target-dir target/fuzz -- -D warnings
	$(CARGO) clippy --locked --all-targets -- -D warnings
	$(CARGO) clippy --locked --no-default-features -- -D warnings
	RUSTDOCFLAGS="-D warnings" $(CARGO) doc --locked --no-deps --no-default-features

# The plain solvers get every instruction that this processor has. The program is the usual build.
bench: build
	WORDPATH="$$PWD/target/release/wordpath" RUSTFLAGS="-C target-cpu=native" \
		$(CARGO) bench --locked --bench ratios --no-default-features --target-dir target/native

# Needs cargo-fuzz and a nightly toolchain.
fuzz:
	for target in list hunspell board puzzles index; do \
		$(CARGO) +nightly fuzz run --fuzz-dir tests/fuzz $$target -- -max_total_time=$(FUZZ_SECONDS) -timeout=20 || exit; \
	done

# Rewrites the TypeScript and Python types of requests and answers from the Rust types.
types:
	WORDPATH_WRITE_TYPES=1 $(CARGO) test --locked --lib schema

# Rewrites the notices of the data and the crates, after either has changed.
notices:
	.ci/notices.py

# target/npm/wordpath-VERSION.tgz and target/web/index.html. They need Node 20 or later.
npm web: bindings/web/node_modules
	.ci/rust-target wasm32-unknown-unknown
	node bindings/web/build.js full $(if $(filter npm,$@),core) $@

bindings/web/node_modules: bindings/web/package-lock.json
	npm ci --prefix bindings/web --no-audit --no-fund
	@touch $@

test-bindings:
	.ci/bindings

test-targets:
	.ci/targets
