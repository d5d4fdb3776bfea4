description: A job starts, and the reply that says so is lost
cluster: { nodes: 2, replicas: 2, partitions: 2 }
data:
  - { set: users, generate: 50 }
workloads:
  - job: { set: users, rps: 100, start: 200ms }
faults:
  - { at: 0s, do: lose-reply, method: Run }
