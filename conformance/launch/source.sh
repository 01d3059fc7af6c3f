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

# The host keeps the scripts' output back until it knows their variables, exported or not, so that
# it can take the secrets among them out of all that it writes.
_tell_variables() {
  { set +euvx; } 2>/dev/null
  local _name _encoded
  _encoded=$(for _name in $(compgen -v); do printf '%s=%s\0' "$_name" "${!_name}"; done | base64)
  printf '\n\036conformance-event {"kind": "private", "environment": "%s"}\n' "${_encoded//$'\n'/}"
}
trap _tell_variables EXIT

# The scripts get no arguments and no input: Intel's reads its own, and the plan is ours.
set --
if [ -z "$_done" ] || [ -z "${!_done}" ]; then
  for _each in "${_scripts[@]}"; do
    # shellcheck source=/dev/null
    if [ -f "$_each" ]; then . "$_each" </dev/null; fi
  done
fi
_tell_variables
exec "${_command[@]}"
