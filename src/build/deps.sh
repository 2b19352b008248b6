#!/bin/sh
# usage: deps.sh PACKAGE...
# Installs those of the named Debian packages that are missing; on other systems, names them.
set -eu

if ! command -v apt-get >/dev/null 2>&1 || ! command -v dpkg-query >/dev/null 2>&1; then
    echo "This is not Debian or Ubuntu. Please install your system's equivalents of:"
    echo "  $*"
    exit 0
fi

for package; do
    shift
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
        set -- "$@" "$package"
done
[ $# -gt 0 ] || exit 0

echo "Installing: $*"
as_root=
[ "$(id -u)" -eq 0 ] || as_root=sudo
$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
