// Only Shardlab's own colours may steer a terminal. Until text is written they stand in it behind
// a random word in place of ESC, which no stored text can imitate.
import { randomUUID } from 'node:crypto';
import { printableLines } from '../../shell/output/printable.js';

const ESCAPE = '\x1b';
const OWN_ESCAPE = randomUUID();
/** The SGR codes that turn each style on and off. */
const STYLES = { bold: [1, 22], dim: [2, 22], red: [31, 39], green: [32, 39], yellow: [33, 39] };

export type Style = keyof typeof STYLES;

export function styled(style: Style, text: string): string {
  const [on, off] = STYLES[style];
  return `${OWN_ESCAPE}[${on}m${text}${OWN_ESCAPE}[${off}m`;
}

/** What a terminal may be sent: the styles take effect, and every other control is spelled out. */
export function terminalText(text: string): string {
  return printableLines(text).replaceAll(OWN_ESCAPE, ESCAPE);
}

/** Keeps the styles of text that was put together from the results of `terminalText`. */
export function keepStyles(text: string): string {
  return text.replaceAll(ESCAPE, OWN_ESCAPE);
}
