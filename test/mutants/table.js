// Each mutant breaks one rule of the protocol. An edit is [file in dist/, old text, new text].
// A `scenario` is in scenarios/ here, or else built in.
// `shows` lists the violations that count as catching it: what breaking that rule leads to.
// A mutant with `coveredBy` does no harm until that second guard is broken too.

const BACKUP = 'nodes/replication/backup.js';
const JOB_RUNNER = 'nodes/jobs/job-runner.js';
const LEADERSHIP = 'nodes/replication/leadership.js';
const DELIVERIES = 'nodes/indexes/deliveries.js';
const APPLY_ENTRY = 'applyEntry(batch, rowKey(rows, at), rowValue(rows, at), latestMs);';
const LAST_WINS = [[DELIVERIES, 'if (isOvertaken)', 'if (false)']];
const LEARNER = 'nodes/replication/learner.js';
const OUTGOING_COPY = 'nodes/replication/outgoing-copy.js';
const REPLICA = 'nodes/replication/replica.js';
const SCAN_PLANS = 'sim/client/scan/scan-plans.js';
/** A node crashes on an entry without a record, which would hide what the checker can see. */
const FETCH_ANYWAY = [
  'nodes/scans/lookup.js',
  'store.get(partition, recordKey)',
  '(store.get(partition, recordKey) ?? rowValue(rows, at))',
];

export const MUTANTS = {
  'old-report': {
    rule: '2: accept a report only at the current epoch',
    edits: [
      [
        'coordinator/rebalance/reconciler.js',
        'if (assignment?.epoch !== epoch)',
        'if (!assignment)',
      ],
    ],
    scenario: 'late-report',
    shows: ['lost-write'],
  },
  'low-epoch': {
    rule: '3: refuse an epoch below the fence',
    edits: [[BACKUP, 'epoch < fence', 'false']],
    scenario: 'deposed-primary-writes',
    shows: ['lost-write'],
  },
  'any-storage': {
    rule: '3: refuse what was meant for another storage',
    edits: [['nodes/replication/replicas.js', 'storageId === this.context.storageId', 'true']],
    coveredBy: 'before-map',
    scenario: 'old-copy-after-wipe',
    shows: ['stale-read'],
  },
  'lead-twice': {
    rule: '5: lead each epoch at most once',
    edits: [
      [
        REPLICA,
        'this.context.report(wire.Report.Kind.NEED_EPOCH, this.partition, epoch);',
        "this.assignment = assignment; this.send({ type: 'lead' });",
      ],
    ],
    scenario: 'batch-outlives-primary',
    shows: ['lost-write'],
  },
  'drop-below-fence': {
    rule: '6: drop a copy only for an assignment above the fence',
    edits: [
      [
        REPLICA,
        'if (epoch <= this.state.fence) {',
        `if (epoch <= this.state.fence) {
        if (![...inSync, ...learners, ...staleReplicas].includes(me) && !this.leadership)
          await this.drop(this.state.fence);`,
      ],
    ],
    scenario: 'late-removal',
    shows: ['lost-within-tolerance'],
  },
  'drop-fence': {
    rule: '6: a dropped copy keeps its fence',
    edits: [[REPLICA, '...NEVER_HELD, fence,', '...NEVER_HELD,']],
    scenario: 'old-copy-after-drop',
    shows: ['copy-behind'],
  },
  'answer-early': {
    rule: '9: answer only after every backup has acknowledged',
    edits: [
      [
        LEADERSHIP,
        'this.ask(APPEND, batch.seq, batch,',
        '((done) => { this.ask(APPEND, batch.seq, batch, () => {}); done(); })(',
      ],
    ],
    scenario: 'unreplicated-batch',
    shows: ['lost-write'],
  },
  'apply-first': {
    rule: '9: the primary applies a batch last',
    edits: [
      [
        LEADERSHIP,
        'this.ask(APPEND, batch.seq, batch,',
        `replica.run(() => replica.commit({ mutations: batch.mutations, state: replica.state }));
      this.ask(APPEND, batch.seq, batch,`,
      ],
    ],
    scenario: 'unreplicated-read',
    shows: ['vanished-value', 'wrong-generation'],
  },
  'no-request-row': {
    rule: "11: a request's row goes in the batch of its effects",
    edits: [['nodes/records/requests.js', 'batch.put(row.key,', 'void (row.key,']],
    scenario: 'lost-answers',
    shows: ['applied-twice'],
  },
  'cursor-apart': {
    rule: "11: a job's cursor goes in the same batch as its writes",
    edits: [
      [
        'nodes/jobs/job-step.js',
        'putTally(batch, plan.rowKey, tally); return {',
        `tally.after = Buffer.from(tally.after);
        return { putCursor: (later) => putTally(later, plan.rowKey, tally),`,
      ],
      [JOB_RUNNER, 'let isCharged = false;', 'let isCharged = false, settle;'],
      [
        JOB_RUNNER,
        'settle: (confirmed) => {',
        `settle: settle = (confirmed) => {
          const evaluate = confirmed && result.putCursor;
          if (evaluate) {
            result.putCursor = undefined;
            return leadership.write({ evaluate, settle });
          }`,
      ],
    ],
    scenario: 'failover-under-job',
    shows: ['job-repeated'],
  },
  'begun-is-done': {
    rule: '11: a job is done in a partition only when its cursor says so',
    edits: [['nodes/jobs/node-jobs.js', 'tally.done ||', 'tally.examined > 0 ||']],
    scenario: 'failover-under-job',
    shows: ['job-skipped'],
  },
  'never-stuck': {
    rule: '12: report a silent peer',
    edits: [['nodes/replication/rounds.js', 'round.stuck(silent);', ';']],
    scenario: 'lasting-cut',
    shows: ['unfinished-work'],
  },
  'recover-alone': {
    rule: "13: recover from every member's last batch",
    edits: [[LEADERSHIP, '...replies.flatMap((reply) => reply.last ?? [])', '']],
    scenario: 'orphan-batch',
    shows: ['lost-write'],
  },
  'no-read-check': {
    rule: '14: check with the backups before a read',
    edits: [[LEADERSHIP, 'this.ask(CHECK, ++this.checks, undefined,', '((done) => done())(']],
    scenario: 'deposed-primary-reads',
    shows: ['stale-read'],
  },
  'old-read-check': {
    rule: '14: only a check sent after the read counts',
    edits: [
      [
        LEADERSHIP,
        'this.checking = undefined;',
        'this.checking = undefined; reads.push(...this.reads.splice(0));',
      ],
    ],
    scenario: 'deposed-primary-reads',
    shows: ['stale-read'],
  },
  'skip-promoted': {
    rule: '14: check with the promoted learner too',
    edits: [
      [
        LEADERSHIP,
        'rounds.ask(this.backups,',
        'rounds.ask(this.backups.filter((id) => kind !== CHECK || this.assignment.inSync.includes(id)),',
      ],
    ],
    scenario: 'source-not-told',
    shows: ['stale-read'],
  },
  'scan-past-epoch': {
    rule: '15: a scan ends with its leadership',
    edits: [['nodes/scans/served-scan.js', '!leadership || leadership.ended', '!leadership']],
    scenario: 'move-under-scan',
    shows: ['missing-record'],
  },
  'filter-misses-bound': {
    rule: 'on filters: >= includes its bound',
    edits: [['proto/filters/functions.js', 'difference >= 0)', 'difference > 0)']],
    scenario: 'filter-under-writes',
    shows: ['missing-record'],
  },
  'unknown-matches': {
    rule: 'on filters: only true matches',
    edits: [['proto/filters/compile.js', 'nowMs) === true', 'nowMs) !== false']],
    scenario: 'filter-under-writes',
    shows: ['unwanted-record'],
  },
  'retry-from-start': {
    rule: '17: retry after the last position',
    edits: [
      [
        SCAN_PLANS,
        'interrupt(_partition) { }',
        'interrupt(partition) { this.arrived.advance(partition, NO_BYTES); }',
      ],
    ],
    scenario: 'broken-stream',
    shows: ['duplicate-record'],
  },
  'break-finishes': {
    rule: '17: only "done" finishes a partition',
    edits: [
      [
        SCAN_PLANS,
        'interrupt(_partition) { }',
        'interrupt(partition) { this.arrived.finish(partition); }',
      ],
    ],
    scenario: 'broken-stream',
    shows: ['missing-record'],
  },
  'chunk-in-batch': {
    rule: '19: copy only between batches',
    edits: [
      [
        OUTGOING_COPY,
        '!this.owner.betweenBatches',
        "!this.owner.betweenBatches && !(lifecycle.state === 'copying' && this.nextKey)",
      ],
    ],
    scenario: 'copy-under-writes',
    shows: ['lost-write'],
  },
  'half-copy-is-current': {
    rule: '21: only a complete learner skips the copy',
    edits: [[LEARNER, 'current = complete &&', 'current =']],
    scenario: 'broken-copy',
    shows: ['lost-write'],
  },
  'keep-old-rows': {
    rule: '21: a learner empties itself first',
    edits: [[LEARNER, 'clear: !current', 'clear: false']],
    scenario: 'deletes-while-away',
    shows: ['lost-write'],
  },
  'write-in-handoff': {
    rule: '22: hold writes from END until its answer',
    edits: [
      [OUTGOING_COPY, "return this.lifecycle.state === 'handoff';", 'return false;'],
      [
        OUTGOING_COPY,
        "this.lifecycle.state !== 'waiting'",
        "!['waiting', 'handoff'].includes(this.lifecycle.state)",
      ],
    ],
    scenario: 'slow-handoff',
    shows: ['lost-write'],
  },
  'keep-truncated': {
    rule: '24: a truncation is a range delete in the batch that takes up its version',
    edits: [['nodes/records/partition-catalog.js', 'id > version', 'false']],
    scenario: 'expiry',
    shows: ['lost-write'],
  },
  'scan-expired': {
    rule: '25: a scan leaves out what has expired',
    edits: [
      ['nodes/scans/segment.js', 'hasExpired(expiry, bounds.committedMs)', 'false'],
      ['nodes/scans/segment.js', 'hasExpired(expiry, bounds.nowMs)', 'false'],
    ],
    scenario: 'expiry',
    shows: ['expired-record'],
  },
  'expire-early': {
    rule: '25: a record lives for its whole TTL',
    edits: [['nodes/records/writes.js', 'ttl * 1000', 'ttl * 800']],
    scenario: 'expiry',
    shows: ['missing-record'],
  },
  'time-falls': {
    rule: "25: a partition's time never falls",
    edits: [[LEADERSHIP, 'Math.max(this.last.timeMs, host.now())', 'host.now()']],
    scenario: 'fast-clock',
    shows: ['stale-read'],
  },
  'one-copy-suffices': {
    rule: '28: a write needs two copies wherever a second node could hold one',
    edits: [['proto/model/settings.js', 'minCopies || 2', 'minCopies || 1']],
    scenario: 'cut-then-kill',
    shows: ['lost-within-tolerance'],
  },
  'late-command': {
    rule: '29: a command that comes too late changes nothing',
    edits: [
      ['coordinator/state/permits.js', 'if (!permit)', 'if (true)'],
      ['coordinator/api/catalog-route.js', 'close: hangUp', 'close: () => {}'],
    ],
    scenario: 'late-truncation',
    shows: ['lost-write', 'stale-read'],
  },
  'no-hold': {
    rule: '30: truncate only once every partition holds its writes back',
    edits: [['coordinator/api/catalog-route.js', 'target ? truncate(', 'false ? truncate(']],
    scenario: 'unheard-truncation',
    shows: ['lost-write', 'stale-read'],
  },
  'own-clock': {
    rule: "31: a node's clock counts only near the cluster's time",
    edits: [['nodes/cluster-clock.js', 'this.map.settings.maxClockSkewMs', 'Infinity']],
    scenario: 'clock-jump',
    shows: ['missing-record'],
  },
  'trust-folder': {
    rule: '32: a node whose folder has gone back is kept out',
    edits: [['coordinator/api/sessions.js', 'commit < marks.of(storageId)', 'false']],
    scenario: 'older-folder',
    coveredBy: 'older-in-recovery',
    shows: ['lost-write'],
  },
  'trust-state': {
    rule: '33: a state that did not make the newest map is an older copy',
    edits: [
      [
        'coordinator/api/sessions.js',
        '!publisher.hasMade(hello.mapEra, hello.mapVersion)',
        'false',
      ],
    ],
    scenario: 'older-state',
    shows: ['not-settled'],
  },
  'free-writes': {
    rule: "quotas: a write past its user's quota is refused",
    edits: [['nodes/quotas/node-quotas.js', 'decide(isAdmitted ?', 'decide(true ?']],
    scenario: 'over-quota',
    shows: ['over-quota'],
  },
  'entry-left': {
    rule: "10: a write deletes its record's old index entry in its own batch",
    edits: [
      ['nodes/indexes/local-indexes.js', 'before && !after?.equals(before)', 'before && !value'],
      FETCH_ANYWAY,
    ],
    scenario: 'sorted-pages',
    shows: ['stale-entry'],
  },
  'entry-skipped': {
    rule: "10: a write puts its record's index entry in its own batch",
    edits: [['nodes/indexes/local-indexes.js', 'if (after)', 'if (after && !before)']],
    scenario: 'sorted-pages',
    shows: ['missing-entry'],
  },
  'skip-key': {
    rule: "17: a read resumes after its last record, not after that record's key",
    edits: [
      [
        'nodes/scans/lookup-segment.js',
        'keyAfter(passed)',
        'prefixEnd(passed.subarray(0, prefix.length + DIGEST_BYTES))',
      ],
    ],
    scenario: 'sorted-pages',
    shows: ['missing-entry'],
  },
  'outbox-dropped': {
    rule: '27: a change leaves the outbox only once the index has it',
    edits: [['nodes/indexes/outbox.js', 'keyAfter(last)', 'this.end']],
    scenario: 'lagging-index',
    shows: ['index-diverged'],
  },
  'outbox-reordered': {
    rule: "27: a partition's changes reach the index in the order of their versions",
    edits: [
      [
        DELIVERIES,
        'const { rows, latestMs } = delivery;',
        'const { rows, latestMs } = delivery; const starts = [];',
      ],
      [DELIVERIES, APPLY_ENTRY, `starts.unshift(at); for (const at of starts) ${APPLY_ENTRY}`],
    ],
    coveredBy: 'last-wins',
    scenario: 'lagging-index',
    shows: ['index-diverged', 'index-too-stale', 'index-skips'],
  },
  'late-entry-wins': {
    rule: '27: the highest version wins, whenever it arrives',
    edits: LAST_WINS,
    scenario: 'late-delivery',
    shows: ['index-diverged'],
  },
  'no-tombstone': {
    rule: '27: a delete leaves a tombstone',
    edits: [[DELIVERIES, 'stampTombstone(value, keptMs);', 'return batch.delete(key);']],
    scenario: 'late-delivery',
    shows: ['index-diverged'],
  },
  'truncated-entry': {
    rule: '27: entries from before a truncation are ignored',
    edits: [[DELIVERIES, 'index.cleared > delivery.cleared', 'false']],
    scenario: 'late-truncated',
    shows: ['index-diverged'],
  },
  'backfill-skips': {
    rule: "11: a backfill's cursor passes only records whose entries are delivered",
    edits: [
      [
        'nodes/indexes/backfill.js',
        'source.built = entries',
        'passed = rowKey(rows, at); source.built = entries',
      ],
    ],
    scenario: 'lagging-index',
    shows: ['index-skips'],
  },
  'redis-key-again': {
    rule: '17: a SCAN resumes at the first key that it has not examined',
    edits: [['sim/fronts/redis/node/key-page.js', 'next = position;', 'next = last;']],
    scenario: 'redis-pages',
    shows: ['redis-duplicate'],
  },
  'redis-member-skipped': {
    rule: '17: an SSCAN resumes at its cursor, not after it',
    edits: [
      [
        'sim/fronts/redis/node/commands/member-commands.js',
        'from: placeAt(cursor)',
        'from: placeAt(cursor + 1)',
      ],
    ],
    scenario: 'redis-pages',
    shows: ['redis-missing'],
  },
  'redis-half-commit': {
    rule: '37: a key that is left locked follows the decision of the primary key',
    edits: [
      [
        'sim/fronts/redis/wire/endings.js',
        '?.committed ? APPLY : ABORT',
        '?.committed ? ABORT : ABORT',
      ],
    ],
    scenario: 'redis-two-keys',
    shows: ['redis-torn', 'redis-miscounted'],
  },
  'redis-blind-watch': {
    rule: "36: EXEC compares a watched key's version under its lock",
    edits: [
      ['sim/fronts/redis/server/transactions/multi.js', 'answer.version !== version', 'false'],
    ],
    scenario: 'redis-two-keys',
    shows: ['redis-torn', 'redis-miscounted'],
  },
  'redis-early-read': {
    rule: "38: show an answer only once the other gateway's journal is gone",
    edits: [['sim/fronts/redis/node/extension.js', 'if (journals.length > 0)', 'if (false)']],
    scenario: 'redis-two-keys',
    shows: ['redis-torn'],
  },
  'redis-no-id': {
    rule: '11: a Redis write that is sent again is applied once',
    edits: [
      ['proto/rpc/router.js', 'isRead(request) ||', 'request.extension || isRead(request) ||'],
    ],
    scenario: 'redis-pages',
    shows: ['redis-miscounted'],
  },
  'forget-token': {
    rule: '11: a job whose start is sent again runs once',
    edits: [['coordinator/catalog/job-controller.js', "request.token === '' ?", 'true ?']],
    scenario: 'job-reply-lost',
    shows: ['job-repeated'],
  },
  'answer-unsynced': {
    rule: '9: a backup answers only once the batch is synced',
    edits: [
      [
        'nodes/replication/backup.js',
        'append(replica, epoch, batch).then(answer)',
        '(answer(), append(replica, epoch, batch))',
      ],
    ],
    scenario: 'crash-before-sync',
    shows: ['copy-behind'],
  },
  'frame-is-end': {
    rule: '17: only the end of a partition is DONE',
    edits: [
      [
        'nodes/scans/served-scan.js',
        "stop === 'end';",
        "stop === 'end' || examinedBytes >= bytes;",
      ],
    ],
    scenario: 'small-limits',
    shows: ['missing-record'],
  },
  'page-bound': {
    rule: "of pages: a page's key is that of its last row",
    edits: [
      [
        'nodes/storage/disk-pages.js',
        'bound = boundBetween(rows, last, to);',
        'bound = boundBetween(rows, from, to);',
      ],
    ],
    scenario: 'small-limits',
    shows: ['lost-write', 'duplicate-record', 'wrong-generation'],
  },
  'page-not-missed': {
    rule: '34: a copy that lacks a page is damaged',
    edits: [
      [
        'nodes/storage/verifier.js',
        'checksum !== totals.checksum || bytes !== totals.bytes',
        'false',
      ],
    ],
    scenario: 'damaged-copy',
    shows: ['replicas-differ'],
  },
  'first-leader': {
    rule: '35: follow the coordinator with the highest term',
    edits: [['proto/rpc/leader-finder.js', 'termOf(other) > termOf(one)', 'termOf(one) === 0']],
    scenario: 'two-leaders',
    shows: ['unfinished-work'],
  },
  'job-drops-ttl': {
    rule: 'of jobs: a record keeps its expiry',
    edits: [['nodes/records/operate.js', 'packed, ttl = TTL_KEEP', 'packed, ttl = -1']],
    scenario: 'lasting-ttls',
    shows: ['wrong-expiry'],
  },
  'restore-drops-ttl': {
    rule: 'of backups: a restored record has its expiry',
    edits: [
      [
        'sim/transfer/backup/restore-writer.js',
        'latestExpiryMs(nowMs)) return saved;',
        'latestExpiryMs(nowMs)) return { ...saved, expiry: undefined };',
      ],
    ],
    scenario: 'lasting-ttls',
    shows: ['consumer-failed'],
  },
  'scan-past-batch': {
    rule: 'of scans: wait for the batch in flight',
    edits: [['nodes/replication/leadership.js', '!this.serving || !this.inFlight', 'true']],
    scenario: 'scan-meets-batch',
    shows: ['export-gap'],
  },
  'deposed-is-sure': {
    rule: '4: a batch that ends with its leadership is in doubt',
    edits: [['nodes/records/requests.js', 'partition, answer !== undefined', 'partition, false']],
    scenario: 'refused-retry',
    shows: ['unwritten-value'],
  },
};

/** The second guards. Breaking one of these alone must do no harm either. */
export const COVERS = {
  'last-wins': { rule: 'rule 27: the highest version wins', edits: LAST_WINS },
  'before-map': {
    rule: 'rule 32: answer no peer before the coordinator has sent a map',
    edits: [['nodes/replication/replicas.js', 'this.context.map.version > 0', 'true']],
  },
  'older-in-recovery': {
    rule: 'rule 32: recovery finds an older copy',
    edits: [[LEADERSHIP, 'older >= 0', 'false']],
  },
};
