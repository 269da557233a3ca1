WASM := wasm32-unknown-unknown
TARGET_DIR := $(or $(CARGO_TARGET_DIR),target)
SERVE := serve $(if $(filter-out 0 no false,$(LAN)),--lan) $(ARGS)

.PHONY: run dev test tells marathon lint format wasm-target browser

# Builds Alibi and serves it. LAN=1 lets phones on the local network in; ARGS="..." are flags of `alibi serve`.
run: wasm-target
	cargo run --locked --release -- $(SERVE)

# A quicker build, on a fresh database with users and cities at every stage.
dev: wasm-target
	rm -rf "$(TARGET_DIR)/dev-data"
	cargo run -- $(SERVE) --data-dir "$(TARGET_DIR)/dev-data" --furnish

# The browser tests use the binary that `cargo test` built for the tests of the command line.
test: wasm-target end2end/node_modules browser
	cargo test --locked --workspace
	cd end2end && ALIBI_BIN="$(abspath $(TARGET_DIR))/debug/alibi" npm test

# How often an onlooker tells a true role from a cover; see docs/deniability.md. GAMES=3000 is a quick look.
tells:
	cargo bench --locked -p alibi-rules --bench tells -- $(GAMES)

# 100,000 seeded games among bots over all roles and options, each checked; see docs/bots.md. GAMES=3000 is a quick look.
marathon:
	cargo bench --locked -p alibi-rules --bench bots -- marathon $(GAMES)

# With the default features, so that all of the build script is linted. The client that it builds serves `test` too,
# and its folder already holds the macros that the client's lint needs.
lint: wasm-target end2end/node_modules
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- -D warnings
	cargo clippy --locked --lib --target $(WASM) --no-default-features --features hydrate \
		--profile wasm-dev --target-dir "$(TARGET_DIR)/client" -- -D warnings
	cd end2end && npm run lint

format: end2end/node_modules
	cargo fmt --all
	cd end2end && npm run format

wasm-target:
	@test -d "$$(rustc --print target-libdir --target $(WASM))" || rustup target add $(WASM)

end2end/node_modules: end2end/package-lock.json
	cd end2end && npm ci --no-audit --no-fund
	@touch $@

# The one named in CHROMIUM or on the PATH, else the system's package, else Playwright's own.
browser: end2end/node_modules
	@test -n "$$CHROMIUM" || command -v chromium >/dev/null || command -v chromium-browser >/dev/null \
		|| { test "$$(id -u)" = 0 && grep -qsx ID=debian /etc/os-release \
			&& apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq chromium; } \
		|| (cd end2end && npx playwright install chromium)
