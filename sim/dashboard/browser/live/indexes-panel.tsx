import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { IndexRow, View } from '../../live/view.js';
import { count } from '../drawing/format.js';
import { Badge, Choice, Meter, Panel } from '../drawing/parts.js';
import { ActionButton } from './action-button.js';

const TYPES = [
  ['string', 'string'],
  ['number', 'number'],
  ['bytes', 'bytes'],
] as const;
const PROJECTIONS = [
  ['ALL', 'all bins'],
  ['KEYS_ONLY', 'keys only'],
] as const;
const RATES = [
  [0, 'no limit'],
  [100, '100/s'],
  [1000, '1,000/s'],
  [10_000, '10,000/s'],
  [100_000, '100,000/s'],
] as const;
/** From here on, lag is shown as a warning. */
const LATE_MS = 1000;

type KeyBin = { bin: string; type: (typeof TYPES)[number][0] };

export function IndexesPanel({ view: { indexes, work } }: { view: View }): VNode {
  return (
    <Panel title="Indexes">
      <NewIndex sampleSet={work.set} />
      {indexes.length > 0 && (
        <div class="jobs">
          {indexes.map((index) => (
            <Index key={`${index.set}/${index.name}`} {...index} />
          ))}
        </div>
      )}
    </Panel>
  );
}

function NewIndex({ sampleSet }: { sampleSet: string }): VNode {
  const [set = sampleSet, setSet] = useState<string | undefined>(undefined);
  const [name, setName] = useState('by-age');
  const [partitionKey, setPartitionKey] = useState<KeyBin>({ bin: 'age', type: 'number' });
  const [sortBin, setSortBin] = useState<KeyBin>({ bin: '', type: 'string' });
  const [projection, setProjection] = useState<(typeof PROJECTIONS)[number][0]>('ALL');
  const [writeRate, setWriteRate] = useState<number>(10_000);
  const sortKey = sortBin.bin === '' ? undefined : sortBin;
  return (
    <div class="row fields">
      <Field label="Set" value={set} onChange={setSet} />
      <Field label="Name" value={name} onChange={setName} />
      <KeyField label="Partition key" value={partitionKey} onChange={setPartitionKey} />
      <KeyField label="Sort key" value={sortBin} onChange={setSortBin} />
      <Choice
        label="Projection"
        options={PROJECTIONS}
        value={projection}
        onChange={setProjection}
      />
      <Choice label="Write rate" options={RATES} value={writeRate} onChange={setWriteRate} />
      <ActionButton
        action={{ do: 'create-index', set, name, partitionKey, sortKey, projection, writeRate }}
      >
        Create index
      </ActionButton>
    </div>
  );
}

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  onChange(value: Value): void;
}

function Field({ label, value, onChange }: FieldProps<string>): VNode {
  return (
    <label class="muted">
      {label} <input value={value} onInput={({ currentTarget }) => onChange(currentTarget.value)} />
    </label>
  );
}

function KeyField({ label, value, onChange }: FieldProps<KeyBin>): VNode {
  return (
    <>
      <Field label={label} value={value.bin} onChange={(bin) => onChange({ ...value, bin })} />
      <Choice
        label={`${label}: type`}
        options={TYPES}
        value={value.type}
        onChange={(type) => onChange({ ...value, type })}
      />
    </>
  );
}

function Index({ set, name, keys, projection, global }: IndexRow): VNode {
  const [writeRate, setWriteRate] = useState<number>(0);
  const state = global?.state ?? 'active';
  return (
    <article class="job stack" aria-label={`Index ${name} of ${set}`}>
      <div class="row">
        <h3>{name}</h3>
        <span class="muted">
          {global ? 'global' : 'local'} on {set} ({keys}), {projection}
        </span>
        <Badge tone={state === 'active' ? 'good' : 'muted'}>{state}</Badge>
        {global && global.lagMs >= LATE_MS && <Badge tone="warn">lagging</Badge>}
      </div>
      {global && state !== 'deleting' && (
        <>
          <Meter share={global.share} />
          <ul class="legend">
            <li>
              <b>{count(global.examined)}</b> backfilled
            </li>
            <li>
              <b>{count(global.lagMs)} ms</b> and <b>{count(global.lagEntries)}</b> entries behind
            </li>
            <li>
              write rate <b>{global.rateText}</b>
            </li>
          </ul>
          {global.warnings.map((warning) => (
            <p class="warn">{warning}</p>
          ))}
          <div class="row">
            <Choice
              label={`New write rate of ${name}`}
              options={RATES}
              value={writeRate}
              onChange={setWriteRate}
            />
            <ActionButton action={{ do: 'update-index', set, name, writeRate }}>
              Set rate
            </ActionButton>
            <ActionButton action={{ do: 'drop-index', set, name }}>Drop index</ActionButton>
          </div>
        </>
      )}
    </article>
  );
}
