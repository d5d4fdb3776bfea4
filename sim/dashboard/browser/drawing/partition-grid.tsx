import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Grid, MARKS, type Mark } from '../../grid.js';
import { count } from './format.js';
import { type Emphasis, type GridLayout, layOutGrid, paintGrid } from './paint-grid.js';
import { useDark, useWidth } from './theme.js';

export const MARK_WORDS: Record<Mark, string> = {
  whole: 'in sync',
  moving: 'moving',
  short: 'under-replicated',
  unavailable: 'unavailable',
  lost: 'lost',
};
const KEY_LAYOUT = { columns: 1, rows: 1, cell: 13 };
/** The grey among the nodes' colours. */
const KEY_OWNER = 12;

interface Props extends Emphasis {
  readonly grid: Grid;
  onSelect(partition: number | undefined): void;
}

/** Every partition as a cell in its primary's colour. A click or the arrow keys select one. */
export function PartitionGrid({ grid, selected, isLit, onSelect }: Props): VNode {
  const [box, width] = useWidth();
  const partitions = grid.owners.length;
  const layout = useMemo(() => layOutGrid(partitions, width), [partitions, width]);
  const canvas = usePainted(grid, layout, { selected, isLit });
  const { columns, rows, cell } = layout;

  const under = ({ offsetX, offsetY }: MouseEvent): number | undefined => {
    const partition = Math.floor(offsetY / cell) * columns + Math.floor(offsetX / cell);
    return partition >= 0 && partition < partitions ? partition : undefined;
  };
  const describe = (partition: number | undefined): string =>
    partition === undefined
      ? ''
      : `Partition ${partition}, on n${grid.owners[partition]}, ${MARK_WORDS[MARKS[grid.marks[partition]]]}`;
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') onSelect(undefined);
    const step = {
      ...{ ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns },
      ...{ Home: -partitions, End: partitions, Enter: 0 },
    }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const from = selected ?? (event.key === 'End' ? 0 : -step);
    onSelect(Math.max(0, Math.min(partitions - 1, from + step)));
  };

  return (
    <>
      <div ref={box}>
        <canvas
          ref={canvas}
          class="grid"
          style={{ width: `${columns * cell}px`, height: `${rows * cell}px` }}
          tabIndex={0}
          role="slider"
          aria-label="Partition grid"
          aria-valuemin={0}
          aria-valuemax={partitions - 1}
          aria-valuenow={selected ?? 0}
          aria-valuetext={describe(selected) || 'Choose a partition with the arrow keys'}
          onClick={(event) => onSelect(under(event))}
          onMouseMove={(event) => event.currentTarget.setAttribute('title', describe(under(event)))}
          onKeyDown={onKeyDown}
        />
      </div>
      <ul class="legend">
        {(Object.keys(MARK_WORDS) as Mark[]).map((mark) => (
          <Key key={mark} mark={mark} grid={grid} />
        ))}
      </ul>
    </>
  );
}

function Key({ mark, grid }: { mark: Mark; grid: Grid }): VNode {
  const index = MARKS.indexOf(mark);
  const example = useMemo(() => ({ owners: [KEY_OWNER], marks: [index] }), [index]);
  const canvas = usePainted(example, KEY_LAYOUT, {});
  return (
    <li>
      <canvas ref={canvas} style={{ width: `${KEY_LAYOUT.cell}px` }} />
      <b>{count(grid.marks.filter((each) => each === index).length)}</b> {MARK_WORDS[mark]}
    </li>
  );
}

function usePainted(
  grid: Grid,
  layout: GridLayout,
  { selected, isLit }: Emphasis,
): { current: HTMLCanvasElement | null } {
  const canvas = useRef<HTMLCanvasElement | null>(null);
  const isDark = useDark();
  useLayoutEffect(() => {
    if (canvas.current) paintGrid(canvas.current, grid, layout, { selected, isLit });
  }, [grid, layout, selected, isLit, isDark]);
  return canvas;
}
