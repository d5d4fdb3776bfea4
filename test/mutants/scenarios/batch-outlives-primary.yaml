description: A primary restarts with its data while its batches still queue on a slow link
cluster: { nodes: 2, replicas: 2, partitions: 32, storage: disk, min-copies: 1 }
data:
  - { set: users, generate: 20 }
workloads:
  - writes: { set: users, rate: 200, mix: { insert: 1 } }
faults:
  # Calls take turns on the link, so the new process overtakes what the old one sent.
  - { at: 500ms, do: bandwidth, from: n1, to: n2, limit: 3KB, for: 1.5s }
  - { at: 800ms, do: restart, node: n1 }
  - { at: 2.5s, do: kill, node: n1, for: 1s }
