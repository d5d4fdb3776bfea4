"""Adds 1 to each Redis counter, once. With "last-page", it remembers only the page before."""
import os
import sys
import time

import redis

client = redis.Redis.from_url(os.environ['REDIS_URL'], decode_responses=True)


def retried(call, *words, **named):
    while True:
        try:
            return call(*words, **named)
        except redis.RedisError:
            time.sleep(0.1)


def add_once(keys):
    with client.pipeline() as step:
        step.watch('done', *keys)
        found = zip(keys, step.mget(keys), step.smismember('done', keys))
        due = [key for key, value, done in found if value is not None and not done]
        step.multi()
        for key in due:
            step.incr(key).sadd('done', key)
        step.execute()


cursor, before = 0, []
while True:
    cursor, keys = retried(client.scan, cursor, match='key:*', count=50)
    if 'last-page' in sys.argv:
        for key in set(keys) - set(before):
            client.incr(key)
        before = keys
    elif keys:
        retried(add_once, keys)
    if cursor == 0:
        break
