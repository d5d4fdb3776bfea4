// The small pieces that every page is made of.
import { type ComponentChildren, render, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { nodeNumber } from '../../grid.js';
import { count } from './format.js';
import { nodeColour } from './theme.js';

export type Tone = 'good' | 'warn' | 'bad' | 'muted';

/** So that no meaning rests on colour alone. */
const SIGNS: Record<Tone, string> = { good: '✓', warn: '▲', bad: '✕', muted: '○' };

/** Draws a page from the data that `pageHtml` was given. */
export function showPage<Data>(Page: (props: { data: Data }) => VNode): void {
  const data: Data = JSON.parse(document.getElementById('data')?.textContent ?? '');
  render(<Page data={data} />, document.body.appendChild(document.createElement('div')));
}

export function Panel(props: {
  title: string;
  note?: ComponentChildren;
  controls?: ComponentChildren;
  children: ComponentChildren;
}): VNode {
  return (
    <section class="panel stack" aria-label={props.title}>
      <header class="row">
        <h2>{props.title}</h2>
        {props.note && <p class="muted">{props.note}</p>}
        {props.controls && <div class="row end">{props.controls}</div>}
      </header>
      {props.children}
    </section>
  );
}

export function Badge(props: { tone: Tone; pill?: boolean; children: ComponentChildren }): VNode {
  return (
    <span class={`badge ${props.tone} ${props.pill ? 'pill' : ''}`}>
      <span aria-hidden="true">{SIGNS[props.tone]} </span>
      {props.children}
    </span>
  );
}

export function NodeName({ id }: { id: string }): VNode {
  return (
    <span class="node">
      <i style={{ background: nodeColour(nodeNumber(id)) }} />
      {id}
    </span>
  );
}

/** A count that ought to be zero. */
export function Defects({ value }: { value: number }): VNode {
  return value === 0 ? <b>0</b> : <b class="bad">{count(value)}</b>;
}

export function Meter({ share, colour }: { share: number; colour?: string }): VNode {
  return (
    <div class="meter">
      <i style={{ width: `${Math.min(1, share) * 100}%`, background: colour }} />
    </div>
  );
}

export function Choice<Value extends string | number>(props: {
  label: string;
  options: readonly (readonly [Value, string])[];
  value: Value;
  onChange(value: NoInfer<Value>): void;
}): VNode {
  return (
    <select
      aria-label={props.label}
      onChange={({ currentTarget }) =>
        props.onChange(props.options[currentTarget.selectedIndex][0])
      }
    >
      {props.options.map(([value, text]) => (
        <option key={value} selected={value === props.value}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** A heading that begins with "#" is of numbers, and one with "=" is as narrow as its cells. */
export function Table(props: {
  headings: readonly string[];
  rows: readonly (readonly ComponentChildren[])[];
  class?: string;
}): VNode {
  const classes = props.headings.map((heading) => ({ '#': 'number', '=': 'fits' })[heading[0]]);
  return (
    <div class={`scrolls ${props.class ?? ''}`}>
      <table>
        <thead>
          <tr>
            {props.headings.map((heading, column) => (
              <th class={classes[column]}>{heading.replace(/^[#=]/, '')}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {props.rows.map((cells) => (
            <tr>
              {cells.map((cell, column) => (
                <td class={classes[column]}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Command({ label, text }: { label: string; text: string }): VNode {
  const [copied, setCopied] = useState(false);
  const copy = (): Promise<void> => navigator.clipboard.writeText(text).then(() => setCopied(true));
  return (
    <div class="command">
      <span class="muted">{label}</span>
      <code>
        {text.split(/(?<= )/).map((word) => (
          <span>{word}</span>
        ))}
      </code>
      <button type="button" onClick={copy}>
        {copied ? 'Copied' : 'Copy'}
      </button>
    </div>
  );
}
