#!/bin/sh
# Lists Redis keys in a file, and survives being killed at any moment.
# Usage: sh keys.sh FILE
set -eu
out=$1 cursor=0 bytes=0
if [ -e "$out.checkpoint" ]; then read -r cursor bytes <"$out.checkpoint"; fi
# Whatever was written after the checkpoint is about to be read again.
truncate -s "$bytes" "$out"
tries=0
while [ "$cursor" != end ]; do
  if ! page=$(redis-cli -e -u "$REDIS_URL" scan "$cursor" count 300); then
    [ $((tries += 1)) -lt 10 ] || exit 1
    sleep 0.2
    continue
  fi
  printf '%s\n' "$page" | sed 1d >>"$out"
  cursor=$(printf '%s\n' "$page" | sed 's/^0$/end/; q')
  echo "$cursor $(wc -c <"$out")" >"$out.new"
  mv "$out.new" "$out.checkpoint"
done
