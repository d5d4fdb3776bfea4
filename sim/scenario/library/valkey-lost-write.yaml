name: valkey-lost-write
description: On a real valkey cluster. A primary that is cut off acknowledges writes, which the failover loses
duration: 2s
cluster: { system: valkey }
data:
  - { set: users, generate: 1000 }
workloads:
  - writes: { set: users, rate: 100, hot-keys: 0, mix: { insert: 1 } }
faults:
  - { at: 500ms, do: isolate, node: n1, except: [client] }
  - { at: 1500ms, do: kill, node: n1, for: 6s }
expect: { violation: lost-write }
