name: filter-under-writes
description: Records enter and leave a filter while a node fails under the scan
cluster: { nodes: 3, replicas: 2, partitions: 8 }
data:
  - { set: users, generate: 300 }
workloads:
  - scan: { set: users, where: "age >= 60 or not _count % 2 == 0", bins: [name], rps: 100 }
  - writes: { set: users, rate: 50 }
faults:
  - { when: { scan: 40% }, do: kill, node: n2 }
