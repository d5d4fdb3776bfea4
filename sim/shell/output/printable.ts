/** Controls, line separators, and marks that reorder the text around them. */
const STEERING = /[\p{Cc}\u2028\u2029\p{Bidi_Control}]/gu;

/** Text that cannot steer a terminal. Its escapes are JSON's, so a JSON string keeps its value. */
export function printable(text: string): string {
  return text.replace(STEERING, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** As `printable`, but line feeds and tabs stay. */
export function printableLines(text: string): string {
  return text.replace(/[^\n\t]+/g, printable);
}
