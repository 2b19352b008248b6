#!/bin/bash
# The rules of the layout. Each function prints what breaks its rule.
. tests/lib.sh

cd "$ROOT" || exit
GLOBIGNORE='src/judge/linked/*' # it goes into students' programs, and not into ours

# Includes point down the list of layers, and no game's folder includes another game, in any layer.
wrong_includes() {
    grep -rE --include='*.[ch]' '^\s*#\s*include' src | awk -F '[:"<>]' '
        function game_of(path) {
            return match(path = "/" path, "/(life|mm|mario)/") ? substr(path, RSTART, RLENGTH) : ""
        }
        BEGIN {
            below["life"] = below["mm"] = below["mario"] = "base"
            below["term"] = below["draw"] = below["judge"] = "base life mm mario"
            below["grade"] = "base judge"
            below["cli"] = "base life mm mario draw judge grade"
            home["curses.h"] = home["ncurses.h"] = "term"
            home["png.h"] = home["gif_lib.h"] = "draw"
            home["zlib.h"] = "base"
        }
        { split($1, from, "/"); split($3, to, "/"); layer = from[2] }
        /include *</ { if ($3 in home && home[$3] != layer) print; next }
        $3 ~ /\.\./ || !index(" " layer " " below[layer] " ", " " to[1] " ") { print; next }
        game_of($1) && game_of($3) && game_of($1) != game_of($3)'
}

# Lines of `FILE HEADER`, for each of our headers that a file includes.
INCLUDES=$(grep -rE --include='*.[ch]' '^\s*#\s*include "' src cmd | sed -E 's,:[^"]*"([^"]*)".*, src/\1,')
has "$INCLUDES" 'cmd/life-step.c src/cli/cli.h'

circles_of_includes() {
    { tsort >/dev/null <<<"$INCLUDES" || true; } 2>&1
}

# A folder has one public header, which is named after it, and at most one other, private.h.
wrong_headers() {
    local file folder
    for file in src/**/*.h; do
        folder=${file%/*}
        [[ $file == "$folder/${folder##*/}.h" || $file == "$folder/private.h" ]] || echo "$file"
    done
    for folder in $(dirname src/**/*.c | sort -u); do
        [[ -e $folder/${folder##*/}.h ]] || echo "$folder has no public header"
    done
}

# A private header serves the C files of its own folder.
private_headers_used_outside() {
    awk '$2 ~ /\/private\.h$/ {
        folder = $1; sub(/[^\/]*$/, "", folder)
        if ($2 != folder "private.h" || $1 ~ /\.h$/) print
    }' <<<"$INCLUDES"
}

long_files() {
    awk 'FNR == (FILENAME ~ /^cmd/ ? 201 : 501) { print FILENAME }' src/**/*.[ch] cmd/*.c
}

# Lines of `SOURCE KIND SYMBOL`, where the kind U is a use and any other a definition.
symbols() {
    local source objects=()
    for source in src/**/*.c cmd/*.c; do
        if [[ $source == *_kernel.c ]]; then
            objects+=("$BUILD/obj/${source%.c}".*.o)
        else
            objects+=("$BUILD/obj/${source%.c}.o")
        fi
    done
    nm -APg "${objects[@]}" | sed -E 's,^.*/obj/([^.]*)\S*: (\S+) (\S).*,\1.c \3 \2,'
}
SYMBOLS=$(symbols)
has "$SYMBOLS" 'src/cli/cli.c U exit'

circles_of_calls() {
    awk '$2 == "U" { used[$1, $3] } $2 != "U" { home[$3] = $1 }
        END { for (use in used) { split(use, by, SUBSEP); if (by[2] in home) print by[1], home[by[2]] } }
    ' <<<"$SYMBOLS" | { tsort >/dev/null || true; } 2>&1
}

# Lines of `FILE WORD`, each time that the code of these files has a word. Comments do not count.
words() {
    perl -0777 -ne 's,"(\\.|[^"\\\n])*"|/\*.*?\*/, ,gs; print "$ARGV $_\n" for /\w+/g' "$@"
}

# A symbol that no other file of src/ or cmd/ uses is dead, unless its own file uses it. Then it
# should be static, unless a test uses it too.
dead_symbols() {
    awk 'FILENAME == ARGV[1] { count[$1, $2]++; if ($1 ~ /^tests/) tested[$2]; next }
        { sub(/_(baseline|avx2|avx512)$/, "", $3) }
        $2 == "U" { used[$3]; next }
        $3 ~ /^[a-z]/ && $3 != "main" { home[$3] = $1 }
        END {
            for (name in home) {
                if (name in used) continue
                if (count[home[name], name] < 2) print home[name], name, "is never used"
                else if (!(name in tested)) print home[name], name, "should be static"
            }
        }' <(words src/**/*.c tests/{unit,fuzz}/**/*.[ch]) - <<<"$SYMBOLS" | sort
}

# The compiler warns of no macro or inline function that a header defines in vain.
dead_definitions() {
    local files=(src/**/*.[ch] cmd/*.c)
    grep -ohP '^#define \K\w+|^(static inline|INLINE) [^(]*?\K\w+(?=\()' src/**/*.h |
        grep -xFf <(words "${files[@]}" | cut -d ' ' -f 2 | sort | uniq -u) || true
}

# Only cli prints or exits. An assertion may fail anywhere, as that is a bug.
exits_and_prints() {
    local exits='_?exit|_Exit|quick_exit|abort|v?errx?|error|error_at_line|error_fatal|exec[lv]p?e?'
    local signals='raise|kill|killpg|tgkill|sigqueue|pthread_kill|pthread_exit|alarm'
    local prints='stdout|stderr|(__)?v?d?printf(_chk)?|puts|putchar.*|perror|psignal|v?warnx?'
    grep -E " U ($exits|$signals|$prints|writer_open_stderr)\$" <<<"$SYMBOLS" |
        grep -vE '^(src/cli|cmd)/' | grep -vxFf <(sed -n '/^src/s/ / U /p' tests/scripts/exits.txt) || true
    grep -rlE 'STD(OUT|ERR)_FILENO' src | grep -vE '^src/(cli/|term/|base/io/writer.c|judge/)' || true
}

# A game's message names a remedy, and cli words it as an option.
flags_in_messages() {
    grep -noP '"(\\.|[^"\\])*"' src/{base,life,mm,mario}/**/*.[ch] |
        grep -E ':".*(--[a-z]|[ (]-[a-z][ ",)])' || true
}

# With `board` and `tree` renamed in the header that defines a world, whatever touches them no
# longer compiles.
sed -E '/^struct life_world \{/,/^\};/s/\<(board|tree)\>/private_\1/' \
    "$(grep -l '^struct life_world {' src/life/*.h)" >"$CAPTURE/world.h"
errors_without_cells() {
    xargs -r cc -std=gnu11 -D_GNU_SOURCE -Isrc -include "$CAPTURE/world.h" -fsyntax-only -w 2>&1 |
        grep error || true
}
has "$(errors_without_cells <<<src/life/world.c)" 'no member named'

touches_of_cells() {
    grep -rlE --include='*.c' '(\.|->)(board|tree)\>' src cmd |
        grep -vE '^src/life/((world|bits|move|soup)\.c|engine/|edit/)' | errors_without_cells
}

# One word for one thing.
types_named_twice() {
    grep -rhoE --include='*.h' '^(struct|enum|union) \w+ \{' src | sort | uniq -d
}

for subject in wrong_includes circles_of_includes wrong_headers private_headers_used_outside \
    long_files circles_of_calls dead_symbols dead_definitions exits_and_prints flags_in_messages \
    touches_of_cells types_named_twice; do
    same "$($subject)" ''
done
