# shellcheck shell=sh
# Holds another build, which the function `other` runs, to the output of the commands on PATH.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
passed=0 failed=0

# usage: compare INPUT COMMAND ARGUMENT...
compare() {
    input=$1
    shift
    "$@" <"$input" >"$scratch/expected"
    if other "$@" <"$input" >"$scratch/got" && cmp "$scratch/expected" "$scratch/got"; then
        passed=$((passed + 1))
    else
        echo "FAIL $*"
        failed=$((failed + 1))
    fi
}

conclude() {
    echo "$1: $passed passed, $failed failed"
    [ "$failed" -eq 0 ]
}
