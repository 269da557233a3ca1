#!/bin/sh
# dist.sh BINARY FOLDER: packs a built Alibi with its docs into FOLDER, and prints the archive's path.
set -eu
binary=$1
folder=$2
source=$(dirname "$0")/..

version=$("$binary" --version)
name=alibi-${version#alibi }-$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
top=$stage/$name
mkdir -p "$top/completions" "$top/deploy" "$folder"

cp "$binary" "$top/alibi"
for file in LICENSE README.md CHANGELOG.md SECURITY.md ARCHITECTURE.md CONTRIBUTING.md docs; do
    cp -R "$source/$file" "$top"
done
for file in alibi.service alibi.toml nginx.conf Dockerfile compose.yaml; do
    cp "$source/deploy/$file" "$top/deploy"
done
"$binary" completions bash >"$top/completions/alibi.bash"
"$binary" completions zsh >"$top/completions/_alibi"
"$binary" completions fish >"$top/completions/alibi.fish"

tar -C "$stage" --owner=0 --group=0 -czf "$folder/$name.tar.gz" "$name"
echo "$folder/$name.tar.gz"
