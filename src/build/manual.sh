#!/bin/sh
# usage: manual.sh COMMAND PAGE
# Prints a man page with NAME, SYNOPSIS and OPTIONS made afresh from the command's option table.
set -eu

SYNOPSIS=$("$1" --describe synopsis)
OPTIONS=$("$1" --describe options)
export SYNOPSIS OPTIONS

awk '
/^\.Sh / { generated = ($2 == "NAME" || $2 == "SYNOPSIS" || $2 == "OPTIONS") }
/^\.Sh NAME/ { print ENVIRON["SYNOPSIS"] }
/^\.Sh OPTIONS/ { print ENVIRON["OPTIONS"] }
!generated
' "$2"
