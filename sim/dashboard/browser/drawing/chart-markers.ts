import type uPlot from 'uplot';
import { colour, FONT, labelWidth } from './theme.js';

const ROWS = 2;
const ROW_HEIGHT = 13;
const MAX_LABEL_LENGTH = 18;
/** Labels stand above the plot, clear of its lines. */
export const MARKER_LABELS_HEIGHT = ROWS * ROW_HEIGHT + 4;

/** A labelled rule across a chart. With `until`, the span up to there is shaded. */
export interface Marker {
  readonly at: number;
  readonly until?: number;
  readonly label: string;
  readonly isFault?: boolean;
}

export function drawMarkers(plot: uPlot, markers: readonly Marker[]): void {
  const { ctx: pen, bbox } = plot;
  const scale = devicePixelRatio;
  const right = bbox.left + bbox.width;
  const xOf = (at: number): number => Math.round(Math.min(right, plot.valToPos(at, 'x', true)));
  /** How far left each row is taken. The latest labels come first, and one with no room is left out. */
  const rowStarts = Array.from({ length: ROWS }, () => Infinity);
  const labels: { text: string; left: number; top: number; style: string }[] = [];
  pen.save();
  pen.font = `${11 * scale}px ${FONT}`;
  pen.textAlign = 'left';
  pen.textBaseline = 'top';
  for (const { at, until = at, label, isFault } of markers.toReversed()) {
    const x = xOf(at);
    if (!(x >= bbox.left)) continue;
    const text = label.length > MAX_LABEL_LENGTH ? `${label.slice(0, MAX_LABEL_LENGTH)}…` : label;
    const width = (labelWidth(text) + 8) * scale;
    // A span is named on its own side of the rule, and a moment on the side where there is room.
    const left = until > at ? Math.min(x, right - width) : Math.max(0, x - width);
    const row = rowStarts.findIndex((start) => left + width <= start);
    const top = bbox.top - (row < 0 ? 0 : (row + 1) * ROW_HEIGHT + 2) * scale;
    pen.fillStyle = colour(isFault ? 'bad' : 'muted');
    pen.globalAlpha = 0.1;
    pen.fillRect(x, bbox.top, xOf(until) - x, bbox.height);
    pen.globalAlpha = 1;
    pen.fillRect(x, top, scale, bbox.top + bbox.height - top);
    if (row < 0) continue;
    rowStarts[row] = left;
    // A label in an upper row has its rule run through those below.
    for (let below = 0; below < row; below++) rowStarts[below] = Math.min(rowStarts[below], x);
    labels.push({ text, left: left + 4 * scale, top, style: pen.fillStyle });
  }
  // Last and on their own ground, so that no rule strikes one through.
  for (const { text, left, top, style } of labels) {
    pen.fillStyle = colour('surface');
    pen.fillRect(left, top, labelWidth(text) * scale, (ROW_HEIGHT - 1) * scale);
    pen.fillStyle = style;
    pen.fillText(text, left, top);
  }
  pen.restore();
}
