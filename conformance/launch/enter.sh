#!/bin/bash
# Usage: enter.sh HARNESS PYTHON...
# Inside a container: start the target in scratch space, with the first Python that has torch.

harness=$1
shift
scratch=$(mktemp -d) && cd "$scratch" || exit
# Vendors' compilers keep caches and logs there.
[ -w "${HOME:-}" ] || export HOME=$scratch
# Added here, since only now are the image's and the set-up scripts' own entries known.
export PYTHONPATH=$harness${PYTHONPATH:+:$PYTHONPATH}

has_torch='import importlib.util as u, sys; sys.exit(sys.version_info < (3, 10) or not u.find_spec("torch"))'
chosen=
for python; do
  command -v "$python" >/dev/null || continue
  if [ $# = 1 ] || "$python" -c "$has_torch" </dev/null 2>/dev/null; then
    chosen=$python
    break
  fi
  # If none has torch, the preflight is there to say so.
  chosen=${chosen:-$python}
done
if [ -z "$chosen" ]; then
  echo "the image has no Python called $*; name its interpreter with --python" >&2
  exit 1
fi
# Its tools, such as ninja, lie beside it.
case $chosen in /*) export PATH=${chosen%/*}:$PATH ;; esac
exec "$chosen" -m conformance.target
