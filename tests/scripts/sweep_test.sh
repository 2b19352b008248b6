#!/bin/bash
# One sweep over every command in cmd/, for what they all promise.
. tests/lib.sh

GRID=$'.....\n..O..\n..O..\n..O..\n.....\n'
LEVEL=$'      [#]\n[#][^][#][>][#]\n'
ANSWERS=$'1\nA\n5\nF\n1\nFIN\n'

# Sets the arguments and the input with which a command succeeds and writes something. One that
# reads files gets its game's input. Any that is not named here must work with no argument.
choose_work() {
    arguments=() input=''
    [[ $reads_files && $name == life-* ]] && input=$GRID
    [[ $reads_files && $name == mario-* ]] && input=$LEVEL
    case $name in
    life-run) arguments=(-n 3) ;;
    life-gen | mm-gen) arguments=(--seed 1) ;;
    life-render | mario-render) arguments=(--to svg) ;;
    life-check) arguments=(-- life-step) ;;
    mm-score) input=$'RBJV RRGV\n' ;;
    mm-solve) input=$'RBJV\n' ;;
    mm-tree) arguments=(--pegs 3 --colors 3) ;;
    mm-play) arguments=(--secret RBJV) input=$'RBJV\n' ;;
    mm-check) arguments=(--stdin -- mm-score) ;;
    mario-check) arguments=(-- mario-build --seed 1) ;;
    ludix-grade) arguments=(mastermind class) && mkdir -p class && cp tests/submissions/mastermind/no-scoring.py class ;;
    mario-gen) arguments=(-d 2 --seed 7) ;;
    mario-build | mario-replay) arguments=(--seed 1) input=$ANSWERS ;;
    esac
    printf %s "$input" >input
}

# `-o -` is for mario-build, whose own default is a file.
work() { "$name" -o - "$@" "${arguments[@]}"; }
work_without_room() (ulimit -f 0 && work "$@")
work_on_full_disk() { work >/dev/full; }
# The pipe's only reader is closed once its writer is open.
# shellcheck disable=SC2094
work_into_closed_pipe() (exec 5<>pipe >pipe 5<&- && work)

# The last run was refused, with a message that matches.
refused() {
    same "$status:$out" 2:
    has "$err" "^$name: .*$1"
}

help_and_version() {
    has "$("$name" --version && echo .)" "^$name \(ludix\) [0-9]+\.[0-9]+\.[0-9]+"$'\n\\.$'
    has "$("$name" --help --lang en)" "Example:.*$name"
    has "$("$name" --help --lang fr)" "Exemple :.*$name"
}

bad_options() {
    run "$name" --nonsense && refused "'--nonsense'.*--help"
    run "$name" -j 0 && refused "-j.*'0'"
    run "$name" --color && refused --color
    LANGUAGE=fr run "$name" -@ && refused 'option inconnue'
}

# Beyond the C library, and the run-time library of a sanitizer, a filter loads only zlib.
libraries() {
    local needed allowed='c|m|pthread|ld-.*|[a-z]+san|z'
    case $name in
    *-play | mario-animate) allowed+='|ncursesw|tinfow?' ;;
    *-render) allowed+='|png[0-9]*|gif' ;;
    *-check | ludix-grade) allowed+='|seccomp|archive|util' ;;
    esac
    needed=$(readelf --dynamic "$BUILD/bin/$name" | sed -n 's/.*(NEEDED).*\[\(lib\)\?\([^.]*\).*/\2/p')
    holds grep -qx c <<<"$needed"
    same "$(grep -vxE "$allowed" <<<"$needed" || true)" ''
}

missing_and_empty_files() {
    run work absent <input && refused 'absent: No such file'
    run work . <input && refused '\.: Is a directory'
    run work </dev/null && refused empty
}

input_as_windows_saves_it() {
    printf '\357\273\277%s' "${input//$'\n'/$'\r\n'}" >with-mark
    iconv -f UTF-8 -t UTF-16LE with-mark >utf-16
    gzip <input >packed
    for saved in with-mark utf-16 packed; do
        run work <$saved
        same "$saved:$status:$out" "$saved:0:$result"
    done
}

full_disk_and_closed_pipe() {
    run work_on_full_disk <input
    has "$status:$err" '^2:.*No space left on device'
    run work_into_closed_pipe <input
    same $status $((128 + $(kill -l PIPE)))
    lacks "$err" "$name:"
}

output_file_holds_the_result() {
    rm -f result
    run work -o result <input
    same "$status:$(cat result && echo .)" "0:$result."
}

failure_keeps_the_old_output_file() {
    local before
    echo precious >old
    before=$(ls -A)
    run work_without_room -o old <input
    has "$status:$err" '^2:.*File too large'
    if [[ $input ]]; then
        run work -o old < <(printf '?!\0')
        same $status 2
    fi
    same "$(cat old && ls -A)" "precious"$'\n'"$before"
}

mkfifo pipe
for name in $(basename -s .c "$ROOT"/cmd/*.c); do
    subject=$name
    help_and_version
    bad_options
    libraries
    [[ $name == life-play || $name == mario-animate ]] && continue # they need a terminal

    reads_files=$("$name" --help | sed -n '/^Usage:.* \[FILE\.\.\.\]$/p')
    [[ $name == mm-play ]] && reads_files= # its files are turns of one game, not records
    choose_work
    run work <input
    result=$out
    has "$status:$result" ^0:.
    [[ -z $reads_files ]] || missing_and_empty_files
    [[ -z $input ]] || input_as_windows_saves_it
    full_disk_and_closed_pipe
    output_file_holds_the_result
    # mario-build leaves a log to resume from, which its own tests look at.
    [[ $name == mario-build ]] || failure_keeps_the_old_output_file
done

subject='a signal leaves no partial file'
mkdir empty
has_draft() { [[ $(ls -A empty) ]]; }
for signal in INT TERM HUP; do
    interrupt $signal has_draft life-step -o empty/new <>pipe
    same "$(ls -A empty)" ''
done

subject='the output follows links and keeps the mode'
printf %s "$GRID" >grid
chmod 640 grid
ln -s grid link
life-step link -o link
holds cmp grid <(printf '%s\n' ..... ..... .OOO. ..... .....)
same "$(stat -c %a grid)" 640
life-step link -o back.gz
holds cmp <(gunzip <back.gz) <(printf %s "$GRID")
