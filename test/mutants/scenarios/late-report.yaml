description: A learner's "caught up" arrives after it was removed, fell behind and was added again
cluster: { nodes: 2, replicas: 1, partitions: 1 }
data:
  - { set: users, generate: 20 }
workloads:
  - writes: { set: users, rate: 50, mix: { insert: 1 } }
faults:
  # n2 is suspected at about 1.6s, which ends the first copy's epoch, and is back at 1.8s.
  - { at: 500ms, do: cut, from: n2, to: coordinator, for: 1.3s }
  - { at: 1.25s, do: cut, from: n1, to: coordinator, for: 900ms }
  - { at: 1.3s, do: move, partition: 0, to: n2 }
  # The second copy cannot begin, and n2 never hears that it was to drop the first.
  - { at: 1.4s, do: cut, from: n1, to: n2, for: 1.5s }
  - { at: 1.4s, do: cut, from: coordinator, to: n2, for: 1s }
  - { at: 2.39s, do: reset, between: [coordinator, n2] }
