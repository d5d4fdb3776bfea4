import { type Grid, MARKS, type Mark } from '../../grid.js';
import { colour, FONT, nodeColour } from './theme.js';

const HEIGHT_AIMED_AT = 320;
const LARGEST_CELL = 40;
const FADED = 0.22;
const LOST_COLOUR = '#cf2e2e';
/** From this size on, a cell has room for its owner's name. */
const NAMED_CELL = 22;

/** In CSS pixels. */
export interface GridLayout {
  readonly columns: number;
  readonly rows: number;
  readonly cell: number;
}

export interface Emphasis {
  readonly selected?: number;
  /** Partitions for which it is false are drawn faint. */
  readonly isLit?: (partition: number) => boolean;
}

export function layOutGrid(partitions: number, width: number): GridLayout {
  const ideal = Math.sqrt((partitions * width) / HEIGHT_AIMED_AT);
  // Few partitions get full rows. Many get a width that keeps the grid's height steady.
  const wanted =
    ideal < 64
      ? 2 ** Math.round(Math.log2(Math.max(ideal, width / LARGEST_CELL)))
      : Math.round(ideal / 16) * 16;
  const columns = Math.max(1, Math.min(partitions, wanted));
  const cell = Math.min(LARGEST_CELL * 1.5, width / columns);
  return { columns, rows: Math.ceil(partitions / columns), cell };
}

export function paintGrid(
  canvas: HTMLCanvasElement,
  { owners, marks }: Grid,
  { columns, rows, cell }: GridLayout,
  { selected, isLit }: Emphasis = {},
): void {
  const step = cell * devicePixelRatio;
  canvas.width = Math.round(columns * step);
  canvas.height = Math.round(rows * step);
  const pen = canvas.getContext('2d');
  if (!pen) return;
  const gap = step < 4 ? 0 : Math.round(Math.max(1, step / 14));
  const boxOf = (partition: number): Box => {
    const [column, row] = [partition % columns, Math.floor(partition / columns)];
    const [x, y] = [Math.round(column * step), Math.round(row * step)];
    return [
      x,
      y,
      Math.round((column + 1) * step) - x - gap,
      Math.round((row + 1) * step) - y - gap,
    ];
  };
  const [ink, surface] = [colour('ink'), colour('surface')];
  pen.font = `${10 * devicePixelRatio}px ${FONT}`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  owners.forEach((owner, partition) => {
    const mark = MARKS[marks[partition]];
    const box = boxOf(partition);
    pen.globalAlpha =
      !isLit || isLit(partition) || mark === 'moving' || mark === 'lost' ? 1 : FADED;
    paintCell(pen, box, mark, { owner: nodeColour(owner), ink, surface });
    if (cell < NAMED_CELL || mark === 'lost' || mark === 'moving') return;
    pen.fillStyle = mark === 'unavailable' ? ink : '#10141a';
    pen.fillText(`n${owner}`, box[0] + box[2] / 2, box[1] + box[3] / 2);
  });
  if (selected === undefined) return;
  pen.globalAlpha = 1;
  const [x, y, side] = boxOf(selected);
  pen.beginPath();
  // Around a small cell, a square would pass for the mark of a move.
  if (cell < NAMED_CELL)
    pen.arc(x + side / 2, y + side / 2, side + 4 * devicePixelRatio, 0, 2 * Math.PI);
  else pen.rect(...boxOf(selected));
  for (const [style, width] of [
    [surface, 5],
    [ink, 2],
  ] as const) {
    pen.strokeStyle = style;
    pen.lineWidth = width * devicePixelRatio;
    pen.stroke();
  }
}

type Box = [x: number, y: number, width: number, height: number];

/** Each mark has a shape of its own, so that it can be told without its colour. */
function paintCell(
  pen: CanvasRenderingContext2D,
  [x, y, width, height]: Box,
  mark: Mark,
  colours: { owner: string; ink: string; surface: string },
): void {
  const inset = (share: number, style: string): void => {
    const margin = share === 0 ? 0 : Math.max(1, Math.round(width * share));
    pen.fillStyle = style;
    pen.fillRect(x + margin, y + margin, width - 2 * margin, height - 2 * margin);
  };
  inset(0, mark === 'lost' ? LOST_COLOUR : mark === 'moving' ? colours.ink : colours.owner);
  if (mark === 'whole') return;
  pen.beginPath();
  if (mark === 'unavailable') inset(0.12, colours.surface);
  else if (mark === 'moving') inset(0.33, colours.surface);
  else if (mark === 'short') {
    const cut = width < NAMED_CELL * devicePixelRatio ? 0.9 : 0.55;
    pen.moveTo(x + width, y + height * (1 - cut));
    pen.lineTo(x + width, y + height);
    pen.lineTo(x + width * (1 - cut), y + height);
    pen.fillStyle = colours.surface;
    pen.fill();
  } else {
    for (const [from, to] of [
      [0.2, 0.8],
      [0.8, 0.2],
    ]) {
      pen.moveTo(x + width * from, y + height * 0.2);
      pen.lineTo(x + width * to, y + height * 0.8);
    }
    pen.strokeStyle = '#fff';
    pen.lineWidth = Math.max(1, width / 9);
    pen.stroke();
  }
}
