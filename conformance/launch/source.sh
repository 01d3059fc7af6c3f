#!/bin/bash
# Usage: source.sh DONE SCRIPT... -- COMMAND...
# Source the scripts that exist, unless the variable named DONE is set, then become the command.

_done=$1
shift
_scripts=()
while [ "$1" != -- ]; do
  _scripts+=("$1")
  shift
done
shift
_command=("$@")

# The scripts get no arguments and no input: Intel's reads its own, and the plan is ours.
set --
if [ -z "$_done" ] || [ -z "${!_done}" ]; then
  for _each in "${_scripts[@]}"; do
    # shellcheck source=/dev/null
    if [ -f "$_each" ]; then . "$_each" </dev/null; fi
  done
fi
exec "${_command[@]}"
