#!/bin/sh
# check-glibc.sh BINARY VERSION: fails unless the binary needs only that version of glibc, and no other library.
set -eu
binary=$1
allowed=GLIBC_$2
export LC_ALL=C

fail() {
    echo "$binary would not run on every Linux with glibc ${allowed#GLIBC_}: $*" >&2
    exit 1
}

command -v readelf >/dev/null || {
    echo "The check of the binary needs readelf. Install the package binutils." >&2
    exit 1
}
headers=$(readelf --wide --dynamic --version-info "$binary")

libraries=$(echo "$headers" | sed -n 's/.*(NEEDED).*\[\(.*\)\]/\1/p')
for library in $libraries; do
    case $library in
    libc.so.6 | libm.so.6 | libdl.so.2 | libpthread.so.0 | librt.so.1 | libutil.so.1 | ld-linux-*) ;;
    *) fail "it needs $library, which is no part of glibc" ;;
    esac
done

# A name without a number, such as GLIBC_ABI_DT_RELR, sorts after every number.
needed=$(echo "$headers" | sed -n 's/.*Name: \(GLIBC_[^ ]*\).*/\1/p' | sort -V | tail -n 1)
[ -n "$needed" ] || fail "it is not linked against glibc"
[ "$(printf '%s\n' "$needed" "$allowed" | sort -V | tail -n 1)" = "$allowed" ] || fail "it needs $needed"
echo "$binary needs $needed, in $(echo "$libraries" | xargs)"
