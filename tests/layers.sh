#!/bin/sh
# Dependencies point one way. Above all, the client cannot import the engine, so the true state has no type in a browser.
set -eu
cd "$(dirname "$0")/.."

# stands_on CRATE OTHERS: with any features, here or in a browser, CRATE reaches exactly these of our crates.
stands_on() {
    tree=$(cargo tree --locked --package "alibi-$1" --all-features --edges normal,build --prefix none \
        --target host-tuple --target wasm32-unknown-unknown)
    found=$(echo "$tree" | sed -n 's/^alibi-\([a-z0-9-]*\) .*/\1/p' | sort -u | grep -vx "$1" | xargs)
    [ "$found" = "$2" ] && return
    echo "alibi-$1 should depend on [$2], but depends on [$found]. See the code map in ARCHITECTURE.md." >&2
    exit 1
}

stands_on protocol ""
stands_on i18n "protocol"
stands_on web "i18n protocol"
stands_on engine "protocol"
stands_on covers "engine protocol"
stands_on bots "covers engine i18n protocol"
stands_on store "i18n protocol"
stands_on irc "i18n protocol"
stands_on server "bots covers engine i18n irc protocol store"
