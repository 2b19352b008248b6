#!/bin/sh
# usage: install.sh install|uninstall DESTDIR PREFIX BUILT-FOLDER COMMAND...
# Both actions walk the same list of files, so that they cannot drift apart.
set -eu

action=$1 destdir=$2 prefix=$3 built=$4
shift 4
# A shell leaves the tilde of `make install PREFIX=~/.local` alone, unless it is bash.
case $prefix in
"~" | "~"/*) prefix=$HOME${prefix#"~"} ;;
esac
root=$destdir$prefix

# Debian's zsh searches site-functions under /usr/local only.
zsh_folder=site-functions
if [ "$prefix" = /usr ] && [ -e /etc/debian_version ]; then
    zsh_folder='vendor-completions'
fi

# usage: place MODE SOURCE TARGET
place() {
    if [ "$action" = install ]; then
        mkdir -p "$root/${3%/*}"
        install -m "$1" "$2" "$root/$3"
    else
        rm -f "$root/$3"
    fi
}

# usage: place_completion COMMAND SHELL TARGET
place_completion() {
    [ "$action" != install ] || "$built/$1" --describe "$2" >"$script"
    place 644 "$script" "share/$3"
}

script=$(mktemp)
trap 'rm -f "$script"' EXIT

for command; do
    place 755 "$built/$command" "bin/$command"
    place 644 "man/$command.1" "share/man/man1/$command.1"
    place_completion "$command" bash "bash-completion/completions/$command"
    place_completion "$command" zsh "zsh/$zsh_folder/_$command"
    place_completion "$command" fish "fish/vendor_completions.d/$command.fish"
done

for page in man/*.[57]; do
    place 644 "$page" "share/man/man${page##*.}/${page#man/}"
done

for page in man/fr/*.[1-9]; do
    [ ! -e "$page" ] || place 644 "$page" "share/man/fr/man${page##*.}/${page##*/}"
done

# Only the checkers use the driver.
case " $* " in
*" life-check "*)
    for module in src/judge/python/*.py src/judge/linked/*.c; do
        place 644 "$module" "share/ludix/driver/${module##*/}"
    done
    ;;
esac

place 644 README.md share/doc/ludix/README.md

find samples -name __pycache__ -prune -o ! -type d ! -name '*~' -print | while read -r sample; do
    if [ -x "$sample" ]; then mode=755; else mode=644; fi
    place "$mode" "$sample" "share/ludix/$sample"
done

if [ "$action" = install ]; then
    echo "Installed in $root/bin; the samples are in $root/share/ludix/samples."
    exit
fi

# Only our own folders go, and not if someone has left a file in them.
for folder in "$root/share/ludix" "$root/share/doc/ludix"; do
    [ ! -d "$folder" ] || find "$folder" -type d -empty -delete
done
