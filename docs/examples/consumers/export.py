"""Exports Redis strings to CSV, and survives a kill or a power cut at any moment.

Usage: python3 export.py FILE
Needs redis-py (in Debian: python3-redis).
"""

import csv
import json
import os
import sys

import redis

path = sys.argv[1]
checkpoint_path = f"{path}.checkpoint"
client = redis.Redis.from_url(
    os.environ["REDIS_URL"], decode_responses=True, retry_on_error=[redis.ConnectionError]
)


def save(checkpoint):
    with open(f"{checkpoint_path}.new", "w") as draft:
        json.dump(checkpoint, draft)
        draft.flush()
        os.fsync(draft.fileno())
    os.replace(f"{checkpoint_path}.new", checkpoint_path)


state = {"cursor": 0, "bytes": 0, "done": False}
if os.path.exists(checkpoint_path):
    with open(checkpoint_path) as saved:
        state = json.load(saved)

with open(path, "a", newline="", encoding="utf-8") as output:
    # Whatever was written after the checkpoint is about to be read again.
    output.truncate(state["bytes"])
    rows = csv.writer(output)
    if state["bytes"] == 0:
        rows.writerow(["key", "value"])
    while not state["done"]:
        cursor, keys = client.scan(state["cursor"], count=300)
        values = client.mget(keys) if keys else []
        rows.writerows(row for row in zip(keys, values) if row[1] is not None)
        output.flush()
        os.fsync(output.fileno())
        state = {"cursor": cursor, "bytes": os.path.getsize(path), "done": cursor == 0}
        save(state)
