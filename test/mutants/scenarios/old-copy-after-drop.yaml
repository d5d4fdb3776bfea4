description: A node that dropped its copy is sent an old copy, and is then asked to vouch for a deposed primary
cluster: { nodes: 5, replicas: 2, partitions: 1, migration: { rebuild-delay: 0s }, min-copies: 1 }
data:
  - { set: users, generate: 20 }
workloads:
  - writes: { set: users, rate: 20, mix: { put: 1 } }
  # These give up before they would ask for a new map, so they stay with n2.
  - reads: { set: users, rate: 20, timeout: 1s }
faults:
  - { at: 0s, do: move, partition: 0, to: n1 }
  # n1 freezes as it is about to copy to n3, and wakes at 11.5s with no news.
  - { at: 500ms, do: move, partition: 0, to: n3 }
  - {
      at: 500ms,
      when: { machine: replica, state: primary, node: n1 },
      do: pause,
      node: n1,
      for: 11s,
    }
  - { at: 600ms, do: isolate, node: n1, except: [n3], for: 13s }
  # n2 leads with n3 as its backup, and is deposed without hearing of it.
  - { at: 4.5s, do: move, partition: 0, to: n2 }
  - { at: 5s, do: cut, between: [coordinator, client], for: 8.6s }
  - { at: 5s, do: cut, between: [coordinator, n2], for: 8.6s }
  - { at: 5s, do: cut, between: [n2, n3], for: 7s }
  # The partition leaves n3.
  - { at: 10s, do: move, partition: 0, to: n5 }
