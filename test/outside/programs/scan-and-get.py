"""Prints each Redis string. With "page" or "get", it swallows the errors of that kind of read."""
import json
import os
import sys
import time

import redis

bug = sys.argv[1:]
client = redis.Redis.from_url(os.environ['REDIS_URL'], decode_responses=True)


def read(kind, call, if_swallowed):
    while True:
        try:
            return call()
        except redis.RedisError:
            if kind in bug:
                return if_swallowed
            time.sleep(0.1)


cursor = 0
while True:
    cursor, keys = read('page', lambda: client.scan(cursor, count=200), (0, []))
    values = read('get', lambda: client.mget(keys), []) if keys else []
    for key, value in zip(keys, values):
        if value is not None:
            print(json.dumps({'key': key, 'value': value}))
    if cursor == 0:
        break
