"""Prints each key of a set exactly once, using nothing of Shardlab but its .proto files.

Usage: python3 scan.py SET [RECORDS_PER_SECOND]
Needs grpcio, protobuf and protoc (in Debian: python3-grpcio, python3-protobuf, protobuf-compiler).
"""

import base64
import glob
import json
import os
import subprocess
import sys
import tempfile
import time

import grpc

STREAM_DEADLINE_SECONDS = 2  # A frozen node says nothing, so no call may wait for ever.
GIVE_UP_SECONDS = 60
OPTIONS = [("grpc.enable_http_proxy", 0), ("grpc.max_receive_message_length", -1)]

# A program of your own would run protoc once, in its build.
with tempfile.TemporaryDirectory() as generated:
    folder = os.environ["SHARDLAB_PROTO"]
    files = glob.glob("*.proto", root_dir=folder)
    subprocess.run(["protoc", f"--python_out={generated}", *files], cwd=folder, check=True)
    sys.path.append(generated)
    import map_pb2 as maps
    import records_pb2 as records


def fetch_map(coordinator, known):
    """The newest partition map, from the coordinator or, while that is down, from a node."""
    sources = [(coordinator, "Coordinator")]
    if known:
        sources += [(node.address, "Records") for node in known.nodes]
    for address, service in sources:
        try:
            with grpc.insecure_channel(address, OPTIONS) as channel:
                get_map = channel.unary_unary(f"/shardlab.{service}/GetMap")
                found = maps.MapUpdate.FromString(get_map(b"", timeout=1))
        except grpc.RpcError:
            continue
        if found.assignments and (not known or found.version >= known.version):
            return found
    return known


def stream(address, namespace, set_name, partitions, positions):
    """Yields what one node has of `partitions`, and moves `positions` past it."""
    cursors = [records.PartitionCursor(partition=p, after=positions[p]) for p in partitions]
    request = records.ScanRequest(namespace=namespace, set=set_name, partitions=cursors)
    try:
        with grpc.insecure_channel(address, OPTIONS) as channel:
            call = channel.unary_stream("/shardlab.Records/Scan")
            for frame in call(request.SerializeToString(), timeout=STREAM_DEADLINE_SECONDS):
                for segment in records.ScanFrame.FromString(frame).segments:
                    if positions.get(segment.partition) != getattr(segment, "from"):
                        continue
                    yield from segment.records
                    # Only DONE finishes a partition. The end of the stream does not.
                    if segment.status == records.Segment.DONE:
                        del positions[segment.partition]
                    elif segment.status == records.Segment.MORE:
                        positions[segment.partition] = segment.to
    except grpc.RpcError as error:
        print(f"{address}: {error.code().name}, resuming", file=sys.stderr)


def scan(coordinator, name):
    namespace, _, set_name = name.partition(".") if "." in name else ("test", "", name)
    partition_map = positions = None  # `positions` holds the unfinished partitions.
    advanced = time.monotonic()
    while positions != {}:
        if time.monotonic() - advanced > GIVE_UP_SECONDS:
            sys.exit(f"Gave up. Unfinished partitions: {sorted(positions) if positions else 'all'}")
        partition_map = fetch_map(coordinator, partition_map)
        if partition_map and positions is None:
            positions = dict.fromkeys(range(partition_map.partitions), b"")
        before = dict(positions or {})
        for node in partition_map.nodes if partition_map else []:
            led = [a.partition for a in partition_map.assignments if a.primary == node.storage_id]
            wanted = [partition for partition in led if partition in positions]
            if wanted:
                yield from stream(node.address, namespace, set_name, wanted, positions)
        if before != (positions or {}):
            advanced = time.monotonic()
        else:
            time.sleep(0.1)


def key_of(record):
    kind = record.key.WhichOneof("kind")
    key = getattr(record.key, kind)
    return {"$bytes": base64.b64encode(key).decode()} if kind == "blob" else key


if __name__ == "__main__":
    delay = 1 / float(sys.argv[2]) if len(sys.argv) > 2 else 0
    for record in scan(os.environ["SHARDLAB_COORDINATOR"], sys.argv[1]):
        print(json.dumps({"key": key_of(record)}), flush=True)
        time.sleep(delay)
