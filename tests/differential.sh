#!/bin/bash
# usage: differential.sh OLD_BIN NEW_BIN [CHANGED]
# Holds the filters in NEW_BIN to the standard output and exit status of those in OLD_BIN: the
# last release, or another C library. Both run the same cases, on inputs that the old build makes.
# CHANGED is a file of regular expressions, for the cases that are new or are in ludix-changes(7).
set -u
changed=$(realpath -e "${3:-/dev/null}") || exit 2
old=$(realpath -e "$1") && new=$(realpath -e "$2") || exit 2
root=$(realpath "$(dirname "$0")/..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit 2
mkdir in old new
[[ -x $old/life-step && -x $new/life-step ]] || { echo "no commands in $1 or $2" >&2 && exit 2; }
export LC_ALL=C.UTF-8 LANGUAGE=en XDG_DATA_HOME=$scratch

FORMATS=(grid cells rle life106 mc)
STRATEGIES=(knuth expected entropy parts simple optimal)

# Writes copies of a file, each with one character or one line lost, doubled or changed.
damage() {
    awk -v name="in/damaged-${1#in/}" -v seed="$(wc -c <"$1")" '
        function draw(n) { return 1 + int(rand() * n) }
        { lines[NR] = $0 }
        END {
            srand(seed)
            for (copy = 1; copy <= 14; copy++) {
                line = lines[at = draw(NR)]
                place = draw(length(line))
                left = substr(line, 1, place - 1); right = substr(line, place + 1)
                kind = copy % 7
                if (kind == 0) line = left right
                else if (kind == 1) line = left substr(line, place, 1) substr(line, place)
                else if (kind == 2) line = line "\n" line
                else if (kind == 3) line = left
                else if (kind == 4) line = "\n" line
                else line = left substr(" .O#1,;$!-[]?R", draw(14), 1) right
                for (i = 1; i <= NR; i++) print (i == at ? line : lines[i]) >(name "-" copy)
                close(name "-" copy)
            }
        }' "$1"
}

# Writes a file again as other systems save it.
resave() {
    local name=in/saved-${1#in/}
    sed 's/$/\r/' "$1" >"$name-crlf"
    tr '\n' '\r' <"$1" >"$name-cr"
    head -c -1 "$1" >"$name-unended"
    gzip <"$1" >"$name-gzip"
    { printf '\357\273\277' && cat "$1"; } >"$name-bom"
    { printf '\377\376' && iconv -f UTF-8 -t UTF-16LE "$1"; } >"$name-utf16le"
    { printf '\376\377' && iconv -f UTF-8 -t UTF-16BE "$1"; } >"$name-utf16be"
    { printf '%%%% \351l\350ve \200\n' && cat "$1"; } >"$name-1252"
}

make_inputs() {
    local seed=0 size format level file
    for size in 1x1 3x2 8x8 40x30 65x9 130x70; do
        life-gen --size $size --seed $((++seed)) --density 0.4 >in/grid-$size
    done
    for format in "${FORMATS[@]}"; do
        life-gen --size 9x7 --seed 7 --to "$format" >"in/life-$format"
        life-gen --size 12x12 --seed 8 --count 3 --topology plane --to "$format" >"in/soups-$format"
    done
    tr .O 01 <in/life-grid | sed 's/./&,/g; s/,$//' >in/life-csv
    sed 's/,/, /g; s/.*/[&],/; 1s/^/[/; $s/,$/]/' in/life-csv >in/life-list
    printf '#Life 1.05\n#N\n#P -1 -1\n.*.\n..*\n***\n#P 5 5\n***\n' >in/life-105
    mm-gen --seed 1 --count 12 >in/mm-codes
    paste -d ' ' - - <in/mm-codes >in/mm-pairs
    mm-solve GOVO | head -n 3 >in/mm-transcript
    mm-tree --pegs 3 --colors 3 >in/mm-tree
    for level in 1 2 3; do
        mario-gen -d $level --seed $level --count 20 --unchecked >in/levels-$level
    done
    mario-gen --seed 4 --width 12 --log in/mario-log >in/mario-level
    printf '%s\n' 2 A 4 F 6 oops B 11 2 U NL F 3 C 1 D 2 E 1 FIN >in/mario-answers
    for file in in/{life,mm,mario}-*; do
        damage "$file"
        resave "$file"
    done
    for file in "$root"/samples/{life,mm,mario}/*.{txt,rle,cells,csv,tree,log}; do
        [ ! -f "$file" ] || cp "$file" "in/sample-$(basename "${file%/*}")-${file##*/}"
    done
}

# usage: try INPUT COMMAND ARGUMENT...
try() {
    local input=$1
    shift
    [ "$input" = - ] && input=/dev/null
    echo "$* <$input" >&3
    count=$((count + 1))
    "$@" <"$input" >$count 2>/dev/null
    local status=$?
    # A table's row for a bad record holds the message, which is free to get better.
    [ $status -ne 2 ] || sed -i -E 's/<stdin>:[0-9]+:[0-9]+: .*/MESSAGE/' $count
    echo "exit status $status" >>$count
}

# usage: each INPUT COMMAND OPTIONS...   where each OPTIONS is one case, split into words
each() {
    local options
    for options in "${@:3}"; do
        # shellcheck disable=SC2086
        try "$1" $2 $options
    done
}

life_cases() {
    local file
    each - 'life-gen --seed 5' --list --size={1x1,7x3,64x2,0x1}' '--density={0,0.3,1,2} \
        --topology={torus,box,plane}' '--to={grid,cells,rle,life106,mc}' '{,--bare,'--count 2 --start 9'} \
        --pattern={glider,pulsar@3\,4,gosper-gun,acorn@39\,0,nothing}' '{,--to=rle} '--dead 0 --alive 1'
    for file in in/grid-*; do
        each "$file" life-step -n{0,1,37}' '--topology={torus,box,plane}' '--engine={auto,dense,tiles,hash} \
            -n9' '--rule={HighLife,B2/S,B0123/S34,B3678/S34678,23/3,B9/S}' '{,--population} \
            -n21' '--rule=B3/S23:{T140\,80,T140+3\,80,K140*\,80,K140\,80*+1,C140\,80,S140,P140\,80,T140\,0+1} \
            --size={2x2,200x90} '-n 300 -j 1' '-n 300 -j 3'
        each "$file" 'life-run -n 12' '' '--every 5' {--stats,--summary}' '{,--json,--tsv}' '{,--topology=plane}
    done
    for file in in/{life,soups,sample-life}-*; do
        each "$file" life-step -n{0,50}' '--to={grid,cells,rle,life106,mc} '--bare --to rle' \
            '-n 1000 --population '--engine={auto,tiles,hash} --from={grid,cells,rle,life105,life106,mc} \
            '--topology box --size 60x60' '--dead - --alive X --to grid'
        each "$file" life-run '-n 400 --summary' '-n 3 --to rle' '-n 9 --stats --every 4'
        each "$file" 'life-render --cell 2' --to={svg,png,gif} '--to svg --paper --no-grid --window 9x9@-2,-2'
    done
    each in/sample-life-gosper-gun.rle life-step '-n 2^40 '{--population,--to=mc} '-n 1e4' '-n x'
    for file in in/{damaged,saved}-life-*; do
        each "$file" life-step '' '-n 0 --to rle'
    done
    each - 'life-check --timeout 100 --cases 3 --label it --seed 1' \
        {,--json,--tsv,--tap}' -- '{life-step,cat,false,'life-step --topology box','life-step -n 2'}
}

mm_cases() {
    local file strategy
    each - mm-gen {--all,'--seed 3 --count 5 --start 2'}' '--pegs={1,3,5}' '{--colors=2,--colors=7,--alphabet=XYZ12}' '{,--no-repeat}
    for strategy in "${STRATEGIES[@]}"; do
        each - "mm-tree --strategy $strategy" --pegs={2,3}' '--colors={2,4,5}' '{,--consistent,--no-repeat} \
            '--pegs 4 --colors 4 '{,--to=dot,--first=RBJV,--max-depth={3,4},'--summary '{,--json,--tsv}} \
            '--after in/mm-transcript'
        each in/mm-transcript "mm-solve --strategy $strategy" --next '--next --consistent'
        each - "mm-solve --strategy $strategy --colors 4" RBJV '--tries 2 VVJR' '1234 4411'
    done
    for strategy in "${STRATEGIES[@]::5}"; do
        each in/mm-codes "mm-solve --strategy $strategy" '' --consistent
        each in/mm-transcript "mm-solve --strategy $strategy --review" '' --json --tsv
    done
    each - mm-score {RBJV,rrbb,1234,RBJ,RBXV}' '{VJBR,RRRR,R\,B\,J\,V}' '{,--explain,--no-repeat}
    for file in in/{,damaged-,saved-}mm-{codes,pairs}*; do
        each "$file" mm-score '' '--explain RBJV'
        each "$file" mm-play '--secret RBJV' '--seed 2 --tries 3'
    done
    for file in in/{,damaged-,saved-}mm-transcript* in/sample-mm-*; do
        each "$file" mm-solve --next --candidates --ask
    done
    for file in in/{,damaged-,saved-}mm-tree*; do
        each "$file" 'mm-tree --verify -' '' --to=dot
        each - "mm-solve --tree $file" RBJ
    done
    each - 'mm-check --timeout 100 --label it --seed 1' \
        {,--json,--tsv,--tap}' '{--stdin,--cases=4}' -- '{mm-score,false,'echo 0 0'}
}

mario_cases() {
    local file
    each - mario-gen --seed={1,2}' '-d{1,2,3}' '--width={5,17,40}' '--height={1,4,8}' '{,--unchecked} \
        '--seed 9 '{'--count 30 --start 7',--min-score=100,--max-score=70,--width=41}
    for file in in/levels-* in/mario-level in/sample-mario-*; do
        each "$file" mario-score {,--explain,--check}' '{,--json,--tsv}
        each "$file" 'mario-run --seed 1' {,--summary}' '{,--json,--tsv}
        each "$file" 'mario-run --odds' '' '-d 3 --json'
        each "$file" 'mario-render --seed 1 --cell 8' --to={svg,png,gif}
    done
    for file in in/{damaged,saved}-mario-level*; do
        each "$file" mario-score '' '--check --json'
        each "$file" mario-run '--seed 1'
    done
    for file in in/{,damaged-,saved-}mario-{log,answers}*; do
        each "$file" 'mario-replay --seed 1' '' --level --steps --tsv
        each "$file" mario-build '--seed 1 -o -'
    done
}

# usage: run_cases BIN FOLDER
run_cases() {
    cd "$2" && ln -s ../in in || exit
    PATH=$1:$PATH count=0
    { life_cases && mm_cases && mario_cases; } 3>../"$2".cases
}

set -e
PATH=$old:$PATH make_inputs
set +e
run_cases "$old" old &
run_cases "$new" new &
wait

total=$(wc -l <old.cases) failed=0
for count in $(diff -rq old new | grep -oE '[0-9]+( differ)?$' | cut -d ' ' -f 1 | sort -n); do
    sed -n "${count}p" old.cases | grep -Evf "$changed" | sed 's/^/FAIL /' | grep . || continue
    ((++failed > 20)) || diff -a "old/$count" "new/$count" | head -n 8
done
refused=$(grep -alx 'exit status 2' old/[0-9]* | wc -l)
echo "differential: $((total - failed)) passed, $failed failed; the old build refuses $refused of them"
[ $failed -eq 0 ] && exit
trap - EXIT
echo "The inputs and outputs are kept in $scratch"
exit 1
