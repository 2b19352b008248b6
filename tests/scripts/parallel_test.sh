#!/bin/bash
# A search split with GNU parallel gives the result of a single run, even if a job is killed.
. tests/lib.sh

if ! command -v parallel >/dev/null; then
    skip 'needs GNU parallel'
    exit
fi
export HOME=$PWD PARALLEL_HOME=$PWD PARALLEL=
echo 2/: >machines # a colon is this machine, without ssh

search() { run "samples/parallel/$1" --work 'work dir' --sshloginfile machines "${@:2}"; }

# usage: kill_and_resume COMMAND MARKER SCRIPT ARGUMENT...
# Each job must call COMMAND once with MARKER among its arguments, and the script itself never.
# The first such call dies half-way through its output.
kill_and_resume() {
    local jobs
    subject=$3
    rm -rf bin 'work dir' && mkdir bin
    cat >"bin/$1" <<END
#!/bin/sh
case " \$* " in
*$2*)
    echo "\$*" >>"$PWD/bin/calls"
    if mkdir "$PWD/bin/killed" 2>/dev/null; then
        "$BUILD/bin/$1" "\$@" | head -c 7
        kill -KILL \$\$
    fi
    ;;
esac
exec "$BUILD/bin/$1" "\$@"
END
    chmod +x "bin/$1"
    PATH=$PWD/bin:$PATH search "${@:3}"
    jobs=$(wc -l <bin/calls)
    holds test "$jobs" -gt 1
    same "$status:$out" 2:
    has "$err" "1 of $jobs parts failed"
    PATH=$PWD/bin:$PATH search "${@:3}"
    same "$status:$(wc -l <bin/calls)" "0:$((jobs + 1))"
}

# The header of a table, and its nine highest rows by a column.
best() { sed -u 1q && sort -s -t $'\t' -k "$1,$1nr" | sed -n 1,9p; }

slices=(--seed 5 --count=11 --slice 4 --top 9)
soups=(--size 12x10 --topology torus)
kill_and_resume life-gen --start soup-search.sh "${slices[@]}" "${soups[@]}"
same "$out" "$(life-gen "${soups[@]}" --seed 5 --count 11 | life-run --summary --tsv | best 3)"$'\n'

kill_and_resume mario-gen --start level-search.sh "${slices[@]}" -d 3
same "$out" "$(mario-gen -d 3 --seed 5 --count 11 | mario-score --tsv | best 2)"$'\n'

subject='the parts that are not whole are redone, and no other'
whole=$out
resume() {
    rm bin/calls
    PATH=$PWD/bin:$PATH search level-search.sh "${slices[@]}" -d 3
    same "$status:$out:$(wc -l <bin/calls)" "0:$whole:$1"
}
rm 'work dir/parts/2' && : >'work dir/parts/3'
resume 2
sed -i '$d' 'work dir/parts/1' && sed -i '2s/\t/\t9/' 'work dir/parts/2'
resume 2
cp 'work dir'/parts/{1,2} && cp 'work dir'/checksums/{1,2}
resume 1

subject='a generator that dies after a record that looks whole'
rm -r 'work dir'
printf '#!/bin/sh\n"%s" "$@" | head -n -1\nexit 1\n' "$BUILD/bin/mario-gen" >bin/mario-gen
PATH=$PWD/bin:$PATH search level-search.sh -n 2
same "$status:$out" 2:

subject='options that choose other records'
rm -r 'work dir'
search level-search.sh -n 3 --start 7 --slice 2 --top 9
same "$out" "$(mario-gen --seed 1 --start 7 --count 3 | mario-score --tsv | best 2)"$'\n'
rm -r 'work dir'
search level-search.sh -n 3 --cou 2
has "$status:$out:$err" '^2::.*not the records of the slice'

subject='a failed part says why'
rm -r 'work dir'
search level-search.sh -n 2 --width 99
has "$status:$err" "^2:.*part 1 failed: mario-gen: .*'99' is not a whole number"

kill_and_resume mm-tree --after optimal-tree.sh --pegs 3 --colors=3
same "$out" "$(mm-tree --strategy optimal --pegs 3 --colors=3)"$'\n'

subject='a depth out of reach, the least depth, and the folder of another search'
rm -r 'work dir'
search optimal-tree.sh --pegs 2 --colors 4 --no-repeat --max-depth 2
same "$status:$out" 1:
search optimal-tree.sh --pegs 2 --colors 4 --no-repeat
has "$status:$err" '^2:.*holds another search'
rm -r 'work dir'
search optimal-tree.sh --pegs 2 --colors 4 --no-repeat --max-depth=least
same "$out" "$(mm-tree --strategy optimal --pegs 2 --colors 4 --no-repeat --max-depth least)"$'\n'

subject="a folder of the user's is left alone"
mkdir mine && echo precious >mine/codes
run samples/parallel/optimal-tree.sh --pegs 2 --work mine
has "$status:$err" '^2:.*holds other files'
same "$(ls mine && cat mine/codes)" $'codes\nprecious'

subject='two runs cannot share a folder'
rm -r 'work dir'
cat >bin/mario-gen <<END
#!/bin/sh
: >started
while [ -e started ]; do sleep 0.05; done
exec "$BUILD/bin/mario-gen" "\$@"
END
chmod +x bin/mario-gen
PATH=$PWD/bin:$PATH samples/parallel/level-search.sh --work 'work dir' -n 2 >first &
eventually test -e started
search level-search.sh -n 2
has "$status:$out:$err" '^2::.*another run is using'
rm started
holds wait $!
search level-search.sh -n 2
same "$status:$out" "0:$(<first)"$'\n'
