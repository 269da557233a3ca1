#!/bin/sh
# smoke.sh COMMAND...: starts Alibi on a new database, and fails unless it serves its client and starts a game.
set -eu
folder=$(mktemp -d)
: >"$folder/output"

# The builder's own settings could name a real site's database.
for name in $(env | grep -o '^ALIBI_[A-Z_]*'); do unset "$name"; done
"$@" serve --addr 127.0.0.1:0 --data-dir "$folder/data" >"$folder/output" 2>&1 &
server=$!
finish() {
    status=$?
    kill "$server" 2>/dev/null && wait "$server" || true
    [ $status = 0 ] || { echo "The smoke test failed. The server printed:" && cat "$folder/output"; } >&2
    rm -rf "$folder"
    exit $status
}
trap finish EXIT
trap 'exit 1' INT TERM

tries=60
until site=$(sed -n 's/^Alibi is open at //p' "$folder/output" | tr -d '\r' | grep .); do
    if ! kill -0 "$server" 2>/dev/null || [ $((tries -= 1)) = 0 ]; then
        echo "It did not start." >&2
        exit 1
    fi
    sleep 1
done

fetch() {
    path=$1
    shift
    curl --fail --silent --show-error --max-time 60 --noproxy '*' --cookie "$folder/jar" --cookie-jar "$folder/jar" \
        --output "$folder/reply" "$site$path" "$@"
}
expect() {
    grep -aq "$1" "$folder/reply" || { echo "The reply to $path lacks $1" >&2 && false; }
}

fetch /healthz --dump-header "$folder/headers"
build=$(sed -n 's/^alibi-build: //p' "$folder/headers" | tr -d '\r')
fetch /
expect "/pkg/$build"
fetch "/pkg/$build/alibi_bg.wasm"
expect __wbindgen

fetch /api/enter_as_guest --data '{"name": "Robot"}'
fetch /api/found_city --data '{"founding": "practice"}'
id=$(cat "$folder/reply")
fetch /api/city_view --data "{\"id\": $id}"
expect '"envelope":"sealed"'
fetch "/c/$(echo "$id" | tr -d '"')"
echo "It serves its pages and its client, and starts a game."
