#!/bin/sh
# usage: tests/distcheck.sh TARBALL
# Installs ludix in the three ways that people get it, away from this checkout, and then tries
# each installation with its build tree gone. It needs gcc, clang, git, dpkg-dev and python3.
set -eu

tarball=$(realpath "$1")
checkout=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM
cd "$work"

filters='life-step life-run life-gen mm-score mm-solve mm-tree mm-gen
    mario-gen mario-score mario-run mario-build mario-replay
    life-census life-edit'
optional='life-play mm-play mario-animate life-render mario-render
    life-check mm-check mario-check ludix-grade'

fail() {
    echo "distcheck: $*" >&2
    exit 1
}

# usage: expect WANTED GOT
expect() {
    [ "$1" = "$2" ] || fail "expected '$1' but got '$2'"
}

# usage: expect_within PART TEXT
expect_within() {
    case $2 in
    *"$1"*) ;;
    *) fail "expected '$1' within '$2'" ;;
    esac
}

# The calling make's variables, such as BUILD and DESTDIR, must not reach these builds.
make_in() {
    env -i PATH="$PATH" HOME="$HOME" TMPDIR="$work" make -s -j"$(nproc)" CFLAGS=-O0 -C "$@"
}

build_without_libraries() {
    mkdir hidden
    for header in curses.h ncurses.h png.h gif_lib.h seccomp.h archive.h; do
        echo '#error not installed' >"hidden/$header"
    done
    said=$(make_in unpacked CC=gcc CPPFLAGS="-I$work/hidden")
    for command in $optional; do
        expect_within "$command" "$said"
        [ ! -e "unpacked/build/bin/$command" ] || fail "$command was built without its library"
    done
    for command in $filters; do
        [ -x "unpacked/build/bin/$command" ] || fail "$command needs an optional library"
    done
}

install_from_tarball() {
    make_in unpacked CC=gcc install PREFIX="$work/from tarball"
    make_in unpacked CC=gcc install DESTDIR="$work/staged" PREFIX=/opt/games
    [ -x staged/opt/games/bin/life-step ] || fail "DESTDIR was not obeyed"
    make_in unpacked CC=gcc uninstall DESTDIR="$work/staged" PREFIX=/opt/games
    expect '' "$(find staged ! -type d -o -name ludix)"

    make_in unpacked CC=gcc dist
    expect "$(tar -tzf "$tarball")" "$(tar -tzf unpacked/build/ludix-*.tar.gz)"
}

install_from_package() {
    make_in unpacked CC=gcc deb
    dpkg-deb --extract unpacked/build/ludix_*.deb package
    depends=$(dpkg-deb --field unpacked/build/ludix_*.deb Depends)
    for library in libc6 zlib1g libncursesw libpng libgif libseccomp libarchive; do
        expect_within "$library" "$depends"
    done
}

# What is cloned is the last commit; outside git, a repository made of the tarball.
install_from_clone() {
    origin=$checkout
    if [ ! -e "$checkout/.git" ]; then
        origin=$work/unpacked
        git init -q "$origin"
        git -C "$origin" add .
        git -C "$origin" -c user.name=distcheck -c user.email= commit -q -m 'Unpack the tarball'
    fi
    git -c advice.detachedHead=false clone -q --depth 1 "file://$origin" clone
    make_in clone CC=clang install PREFIX="$work/from-clone"
}

# usage: verdicts GAME FOLDER
verdicts() {
    ludix-grade "$@" | sed 1d | cut -f 2 | xargs
}

try_commands() {
    glider=$1/share/ludix/samples/life/glider.txt
    expect 5 "$(life-step -n 100 --population <"$glider")"
    expect "$(printf '...\nOOO\n...')" "$(printf '.O.\n.O.\n.O.\n' | life-step --topology box)"
    expect 4 "$(life-run -n 3 "$glider" | grep -c '^%% generation')"
    expect '2 0' "$(mm-score RBJV RRGV)"
    expect 'RBJV 4 0' "$(mm-solve RBJV | tail -n 1)"
    mario-gen -d 2 --seed 7 >niveau.txt
    [ "$(mario-score niveau.txt)" -gt 0 ] || fail "mario-score gave no score"
    expect GIF89a "$(mario-render --to gif niveau.txt | head -c 6)"
    expect '1 xq4_153 glider' "$(life-census "$glider")"
    class=$1/share/ludix/samples/grading
    expect 'pass wrong' "$(verdicts life "$class/life")"
    expect 'pass wrong' "$(verdicts mastermind "$class/mastermind")"
    expect wrong "$(verdicts mario "$class/mario")"
    for command in life-step life-run mm-score mm-solve mario-gen mario-score; do
        expect_within 'option inconnue' "$(LANGUAGE=fr "$command" --nope 2>&1)"
    done
}

# usage: try PREFIX
try() (
    echo "Trying $1"
    PATH=$1/bin:$PATH
    unset LANGUAGE LUDIX_CPU
    for command in $filters $optional; do
        expect "$1/bin/$command" "$(command -v "$command")"
    done
    try_commands "$1"
    for command in $filters $optional; do
        ls "$1/share/man/man1/$command.1"* "$1/share/bash-completion/completions/$command" \
            "$1"/share/zsh/*/"_$command" "$1/share/fish/vendor_completions.d/$command.fish" \
            >/dev/null
    done
)

mkdir unpacked
tar -xzf "$tarball" -C unpacked --strip-components=1
build_without_libraries
install_from_tarball
install_from_package
install_from_clone
rm -rf unpacked clone

try "$work/from tarball"
try "$work/package/usr"
try "$work/from-clone"
echo 'The tarball, the package and the clone all work.'
