#!/bin/sh
# pack.sh BINARY SYSTEM FOLDER: packs a built Alibi with its docs into FOLDER, and prints the archive's path.
set -eu
binary=$1
system=$2
mkdir -p "$3"
folder=$(cd "$3" && pwd)
source=$(dirname "$0")/../..

version=$("$binary" --version)
name=alibi-${version#alibi }-$system-$(uname -m)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
top=$stage/$name
mkdir -p "$top/completions" "$top/deploy"

for file in LICENSE README.md CHANGELOG.md SECURITY.md ARCHITECTURE.md CONTRIBUTING.md docs; do
    cp -R "$source/$file" "$top"
done
for file in alibi.service alibi.toml nginx.conf Dockerfile compose.yaml; do
    cp "$source/deploy/$file" "$top/deploy"
done
"$binary" completions bash >"$top/completions/alibi.bash"
"$binary" completions zsh >"$top/completions/_alibi"
"$binary" completions fish >"$top/completions/alibi.fish"

if [ "$system" = windows ]; then
    archive=$folder/$name.zip
    cp "$binary" "$top/alibi.exe"
    rm -f "$archive"
    (cd "$stage" && 7z a "$archive" "$name" >/dev/null)
else
    archive=$folder/$name.tar.gz
    cp "$binary" "$top/alibi"
    # GNU's tar and BSD's name the owner differently.
    if [ "$system" = linux ]; then set -- --owner=0 --group=0; else set -- --uid 0 --gid 0; fi
    tar -C "$stage" "$@" -czf "$archive" "$name"
fi
echo "$archive"
