"""The usual way to export a cluster's strings with redis-py, which is right only while no slot moves."""
import json
import os

from redis.cluster import RedisCluster

cluster = RedisCluster.from_url(os.environ["REDIS_URL"], decode_responses=True)
for key in cluster.scan_iter(count=100):
    value = cluster.get(key)
    if value is not None:
        print(json.dumps({"key": key, "value": value}), flush=True)
