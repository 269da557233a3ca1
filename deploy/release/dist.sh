#!/bin/sh
# dist.sh [BINARY]: builds a release, unless one is given, and then checks it and packs it in target/dist.
set -eu
here=deploy/release
target=${CARGO_TARGET_DIR:-target}
# The oldest that Rust supports. With musl the binary would need no C library, but musl's allocator is slow with threads.
glibc=2.17

# Zig carries the symbols of every glibc, so it can link against one that is older than this machine's.
build_for_linux() {
    tools=$target/dist-tools
    if ! cmp -s $here/requirements.txt "$tools/requirements.txt"; then
        python3 -m venv --clear "$tools" || {
            echo "make dist installs Zig with Python 3. On Debian, install the package python3-venv." >&2
            exit 1
        }
        "$tools/bin/pip" install --quiet --disable-pip-version-check --only-binary :all: -r $here/requirements.txt
        cp $here/requirements.txt "$tools"
    fi
    triple=$(uname -m)-unknown-linux-gnu
    PATH=$(cd "$tools/bin" && pwd):$PATH "$tools/bin/cargo-zigbuild" zigbuild --locked --release --target "$triple.$glibc"
    binary=$target/$triple/release/alibi
}

case $(uname -s) in
Linux) system=linux ;;
Darwin) system=macos ;;
MINGW* | MSYS*) system=windows ;;
*) system=$(uname -s | tr '[:upper:]' '[:lower:]') ;;
esac

# It would put another client into the release.
unset ALIBI_CLIENT
if [ $# -gt 0 ]; then
    binary=$1
elif [ "$system" = linux ]; then
    build_for_linux
else
    cargo build --locked --release
    binary=$target/release/alibi
    [ "$system" != windows ] || binary=$binary.exe
fi

[ "$system" != linux ] || $here/check-glibc.sh "$binary" $glibc
$here/smoke.sh "$binary"
$here/pack.sh "$binary" "$system" "$target/dist"
