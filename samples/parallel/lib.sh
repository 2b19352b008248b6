# shellcheck shell=sh
# What a script needs to split a search into parts, run them with GNU parallel and merge them.
#
#     . "$(dirname "$0")/lib.sh"
#     parts_options "$@"
#     eval "set -- $parts_rest"
#     ... print a shell command for each part, a line each ... >"$parts_list"
#     parts_run
#     ... merge "$(parts_file 1)", "$(parts_file 2)" and so on, or the output of parts_cat ...
#
# A part is the standard output of a command that succeeded, so another machine needs only ludix
# on its PATH. That machine also sends a checksum of the command and its output. A part counts only
# while it matches, so one that was cut short, emptied or swapped for another is run again.
#
# Every script takes these options:
#
#     --work FOLDER        keep the parts here; the same command then resumes
#     --sshloginfile FILE  the machines to use, as for parallel
#     --jobs N             how many parts run at once on each machine, as for parallel

parts_fail() {
    printf '%s: %s\n' "${0##*/}" "$*" >&2
    exit 2
}

# Prints the comment that opens the script.
parts_help() {
    sed -n '1d; /^#/!q; s/^# \{0,1\}//p' "$0"
    echo
    sed -n 's/^#     --/  --/p' "$(dirname "$0")/lib.sh"
}

# Prints its arguments quoted for a shell, each after a space.
parts_quote() {
    for parts_word; do
        printf " '%s'" "$(printf '%s' "$parts_word" | sed "s/'/'\\\\''/g")"
    done
}

# Takes the options above, and quotes all other words into parts_rest.
parts_options() {
    parts_work='' parts_logins='' parts_jobs='' parts_rest=''
    while [ $# -gt 0 ]; do
        case $1 in
        -h | --help)
            parts_help
            exit 0
            ;;
        --work=* | --sshloginfile=* | --jobs=*) parts_value=${1#*=} parts_words=1 ;;
        --work | --sshloginfile | --jobs) parts_value=${2-} parts_words=2 ;;
        *)
            parts_rest=$parts_rest$(parts_quote "$1")
            shift
            continue
            ;;
        esac
        [ -n "$parts_value" ] || parts_fail "$1 needs a value"
        case $1 in
        --work*) parts_work=$parts_value ;;
        --sshloginfile*) parts_logins=$parts_value ;;
        --jobs*) parts_jobs=$parts_value ;;
        esac
        shift "$parts_words"
    done
    parallel --minversion 20161222 >/dev/null 2>&1 ||
        parts_fail "this needs GNU parallel (the package 'parallel')"
    [ -z "$parts_logins" ] || [ -r "$parts_logins" ] || parts_fail "cannot read $parts_logins"
    parts_open_folder
}

# Makes the work folder, and locks it until the script and its jobs have ended.
parts_open_folder() {
    if [ -n "$parts_work" ]; then
        mkdir -p -- "$parts_work" || exit 2
        parts_hint="run the same command again to resume"
    else
        parts_work=$(mktemp -d) || exit 2
        parts_hint="with --work FOLDER, a run can be resumed"
        trap 'rm -rf "$parts_work"' EXIT
        trap 'exit 2' HUP INT TERM
    fi
    parts_work=$(CDPATH='' cd -- "$parts_work" && pwd) || exit 2
    [ -z "$(ls -A "$parts_work")" ] || [ -f "$parts_work/ludix.lock" ] ||
        parts_fail "$parts_work holds other files; name a new or empty folder with --work"
    # macOS has no flock command, but parallel is written in Perl, so Perl is there.
    command exec 9>>"$parts_work/ludix.lock" || exit 2
    perl -e 'use Fcntl ":flock"; exit !flock(STDOUT, LOCK_EX | LOCK_NB)' >&9 ||
        parts_fail "another run is using $parts_work; wait for it, or name another folder"
    mkdir -p "$parts_work/output" "$parts_work/parts" "$parts_work/checksums" || exit 2
    parts_list=$parts_work/commands.new
}

# The file that holds the output of the command on line N of the list.
parts_file() {
    printf '%s\n' "$parts_work/parts/$1"
}

# Prints every part, in the order of the list.
parts_cat() {
    awk '{ print NR }' "$parts_list" | (cd "$parts_work/parts" && xargs cat)
}

# Refuses to replace the parts of another search. A list may grow, to add parts to the same search.
parts_keep_list() {
    touch "$parts_work/commands"
    awk 'FILENAME == ARGV[1] { kept[FNR] = $0; next } FNR in kept && kept[FNR] != $0 { exit 1 }' \
        "$parts_work/commands" "$parts_list" ||
        parts_fail "$parts_work holds another search; name another folder with --work"
    if [ "$(wc -l <"$parts_list")" -gt "$(wc -l <"$parts_work/commands")" ]; then
        cp "$parts_list" "$parts_work/commands.tmp" &&
            mv "$parts_work/commands.tmp" "$parts_work/commands" || exit 2
    fi
}

# What a machine runs, with the command as $1. A login script may print a greeting, so a line marks
# where the part begins.
# shellcheck disable=SC2016
parts_job='part=$(sh -c "$1" && echo .) || exit; part=${part%.}; '\
'printf "\npart begins\n%s\n" "$part"; printf "%s\n%s" "$1" "$part" | cksum'

# usage: parts_is_whole NUMBER COMMAND
# If the job has left its output, this first splits that into the part and its checksum.
parts_is_whole() (
    output=$parts_work/output/$1 part=$parts_work/parts/$1 checksum=$parts_work/checksums/$1
    if [ -f "$output" ]; then
        perl -0777 -ne 'print $1 if /^part begins\n(.*)\n[^\n]*\n\z/ms' "$output" >"$part" &&
            tail -n 1 "$output" >"$checksum" && rm "$output" || exit
    fi
    [ -f "$part" ] && [ -f "$checksum" ] &&
        [ "$({ printf '%s\n' "$2" && cat "$part"; } | cksum)" = "$(cat "$checksum")" ]
)

# Writes the numbers and the commands of the parts that are not whole, and counts them.
parts_find_missing() {
    parts_count=0 parts_missing=0
    while IFS= read -r parts_command; do
        parts_count=$((parts_count + 1))
        parts_is_whole "$parts_count" "$parts_command" && continue
        parts_missing=$((parts_missing + 1))
        echo "$parts_count" >&3
        printf '%s\n' "$parts_command" >&4
    done <"$parts_list" 3>"$parts_work/missing.numbers" 4>"$parts_work/missing.commands"
}

# Runs the commands of the list whose parts are not whole, and exits unless all then are.
parts_run() {
    parts_keep_list
    parts_find_missing
    [ "$parts_missing" -gt 0 ] || return 0
    set -- --joblog "$parts_work/joblog" --results "$parts_work/output/{1}"
    [ -z "$parts_jobs" ] || set -- "$@" --jobs "$parts_jobs"
    [ -z "$parts_logins" ] || set -- "$@" --sshloginfile "$parts_logins"
    # The checksums tell which jobs succeeded, so the status of parallel is not needed.
    PARALLEL_SHELL='sh' parallel "$@" --quote sh -c "$parts_job" part '{2}' \
        :::: "$parts_work/missing.numbers" ::::+ "$parts_work/missing.commands" >/dev/null || :
    parts_find_missing
    [ "$parts_missing" -gt 0 ] || return 0

    read -r parts_number <"$parts_work/missing.numbers"
    parts_said=$parts_work/output/$parts_number.err
    if [ -s "$parts_said" ]; then
        printf '%s: part %s failed: %s\n' "${0##*/}" "$parts_number" "$(head -n 5 "$parts_said")"
    else
        printf '%s: part %s did not arrive whole\n' "${0##*/}" "$parts_number"
    fi >&2
    parts_fail "$parts_missing of $parts_count parts failed; $parts_hint"
}
