# shellcheck shell=sh disable=SC2154
# What a search over a generator's records needs beyond lib.sh: cutting them into slices.
#
# Record I of a seed is the same whoever makes it, so each part asks for its own --start and --count.

# Takes --seed, --start, --count, --slice and --top, and quotes the other options into slices_rest.
slices_options() {
    slices_seed=1 slices_first=0 slices_count=10000 slices_size=1000 slices_top=10 slices_rest=''
    while [ $# -gt 0 ]; do
        case $1 in
        --seed=* | --start=* | --count=* | --slice=* | --top=*)
            slices_value=${1#*=} slices_words=1
            ;;
        -[sn]?*) slices_value=${1#-?} slices_words=1 ;;
        -s | -n | --seed | --start | --count | --slice | --top) slices_value=${2-} slices_words=2 ;;
        *)
            slices_rest=$slices_rest$(parts_quote "$1")
            shift
            continue
            ;;
        esac
        case $slices_value in
        '' | *[!0-9]* | 0?*) parts_fail "${1%%=*} needs a whole number" ;;
        esac
        case $1 in
        -s* | --seed*) slices_seed=$slices_value ;;
        --start*) slices_first=$slices_value ;;
        -n* | --count*) slices_count=$slices_value ;;
        --slice*) slices_size=$slices_value ;;
        --top*) slices_top=$slices_value ;;
        esac
        shift "$slices_words"
    done
    # The shell's arithmetic would overflow without a word.
    for slices_value in "$slices_first" "$slices_count" "$slices_size"; do
        [ ${#slices_value} -le 18 ] || parts_fail "$slices_value is too large"
    done
    if [ "$slices_count" -eq 0 ] || [ "$slices_size" -eq 0 ]; then
        parts_fail "--count and --slice must be at least 1"
    fi
}

# usage: slices_list GENERATOR FILTER
# Prints a command for each slice. A pipeline's status is that of its last command, so awk ends the
# shell if the generator failed. It also checks that the user's options, which come last, have not
# changed which records are made.
slices_list() {
    slices_start=$slices_first slices_left=$slices_count
    while [ "$slices_left" -gt 0 ]; do
        slices_part=$((slices_left < slices_size ? slices_left : slices_size))
        printf '{ %s && echo succeeded; } | { %s || kill $$; } | %s\n' \
            "$1 --seed $slices_seed --start $slices_start --count $slices_part$slices_rest" \
            "awk -v start='%% $slices_start' -v count=$slices_part '$slices_check'" "$2"
        slices_start=$((slices_start + slices_part)) slices_left=$((slices_left - slices_part))
    done
}
# shellcheck disable=SC2016
slices_check='$0 == "succeeded" { ok = 1; next } /^%%/ && !seen++ { first = $0 } { print } '\
'END { if (!ok) exit 1; if (first != start || seen != count) '\
'{ print "these are not the records of the slice" | "cat >&2"; exit 1 } }'

# Prints the rows of all the parts, without their headers.
slices_rows() {
    parts_cat | awk 'NR == 1 { header = $0 } $0 != header { if (/^label\t/) exit 1; print }' ||
        parts_fail "the parts have different columns; put the same ludix on every machine"
}

# Sorts rows by the given keys, and prints the first --top.
slices_sort() {
    LC_ALL=C sort -t "$(printf '\t')" "$@" | awk -v top="$slices_top" 'NR <= top'
}

# usage: slices_best COLUMN
# Prints the merged table's header, then its rows with the highest values in that column.
slices_best() {
    slices_rows >"$parts_work/rows"
    head -n 1 "$(parts_file 1)"
    slices_sort -k "$1,$1nr" -k 1,1n <"$parts_work/rows"
}
