import type { VNode } from 'preact';
import { type Grid, MARKS, type PartitionStep } from '../../grid.js';
import { MARK_WORDS } from './partition-grid.js';
import { NodeName, Table } from './parts.js';

interface Props {
  readonly grid: Grid;
  /** Oldest first. The last is the present assignment. */
  readonly history: readonly PartitionStep[];
  formatTime(atMs: number): string;
  onClose(): void;
}

/** One partition's replicas, epoch and history. */
export function PartitionDetail({ grid, history, formatTime, onClose }: Props): VNode | null {
  const now = history.at(-1);
  if (!now) return null;
  const replicas = now.isLost
    ? []
    : [
        [now.primary, 'primary'],
        ...now.inSync.filter((node) => node !== now.primary).map((node) => [node, 'backup']),
        ...now.learners.map((node) => [node, 'learner']),
      ];
  const rows = history.map((step, index) => [
    formatTime(step.atMs),
    step.epoch,
    change(history[index - 1], step),
  ]);
  return (
    <section class="inset stack" aria-label="Selected partition">
      <header class="row" style={{ gap: '2px 14px' }}>
        <h3>Partition {now.partition}</h3>
        <span class="muted">
          epoch {now.epoch}, {MARK_WORDS[MARKS[grid.marks[now.partition]]]}
        </span>
        {replicas.map(([node, role]) => (
          <span>
            <NodeName id={node} /> {role}
          </span>
        ))}
        <button type="button" class="end" onClick={onClose}>
          Close
        </button>
      </header>
      <Table class="history" headings={['=Time', '=Epoch', 'Change']} rows={rows.reverse()} />
    </section>
  );
}

function change(before: PartitionStep | undefined, step: PartitionStep): string {
  if (step.isLost) return 'every copy is gone, and its records are lost';
  if (before?.isLost) return `revived empty on ${step.primary}`;
  if (!before) return `${step.primary} is the primary; in sync: ${step.inSync.join(', ')}`;
  const only = (these: readonly string[], ...not: (readonly string[])[]): string[] =>
    these.filter((node) => !not.flat().includes(node));
  const changes = [
    ...only(step.learners, before.learners).map((node) => `a copy to ${node} begins`),
    ...only(before.learners, step.learners, step.inSync).map(
      (node) => `the copy to ${node} is given up`,
    ),
    ...only(step.inSync, before.inSync).map((node) => `${node} is in sync`),
    ...only([step.primary], [before.primary]).map((node) => `${node} becomes the primary`),
    ...only(before.inSync, step.inSync).map((node) => `${node} is dropped`),
  ];
  return changes.join('; ') || 'the same replicas';
}
