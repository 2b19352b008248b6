#!/bin/bash
# The manual has the options of the commands, and all that it names exists. run.py runs its examples.
. tests/lib.sh

cd "$ROOT" || exit
pages=(man/**/*.[1-9])
holds test "$(cat "${pages[@]}" | grep -c '^\$ ')" -gt ${#pages[@]}

for name in $(basename -s .c cmd/*.c); do
    subject="man/$name.1; run 'make man'"
    run src/build/manual.sh "$BUILD/bin/$name" "man/$name.1"
    same $status 0
    has "$out" '\.Sh OPTIONS'
    holds diff "man/$name.1" "$CAPTURE/out"
done

for subject in README.md "${pages[@]}"; do
    missing=
    while read -r path; do
        compgen -G "$path" >/dev/null || missing+=" $path"
    done < <(
        grep -oP 'Xr \K(life|mm|mario|ludix)\S* \d' "$subject" | sed 's,^,man/,; s/ /./' || true
        grep -oP '(?<![\w/])(samples|src|tests|man)/[\w./*-]*[\w*]' "$subject" || true
    )
    same "$missing" ''
done

subject='the functions that ludix-internals(7) follows'
while read -r name; do
    holds grep -rqE "^[a-zA-Z].*\<$name\(.*[^;]$" src cmd
done < <(grep -oP '^\.Fn \K\w+' man/ludix-internals.7)
