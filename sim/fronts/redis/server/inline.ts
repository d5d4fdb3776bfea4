// Commands that are typed as a line, with Redis's quoting.
const WORD =
  /((?:[^ \t\r\n"'])*)(?:"((?:\\.|[^"\\])*)"|'((?:\\'|\\(?!')|[^'\\])*)')?(?:[ \t\r\n]+|$)/sy;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', a: '\x07' };

/** `line` has one character for each byte. Undefined if its quotes are unbalanced. */
export function inlineWords(line: string): Buffer[] | undefined {
  const words: Buffer[] = [];
  for (WORD.lastIndex = line.search(/[^ \t\r\n]|$/); WORD.lastIndex < line.length; ) {
    const parts = WORD.exec(line);
    if (!parts) return undefined;
    const [, plain, double = '', single = ''] = parts;
    const unescaped = double.replace(/\\(?:x([\da-fA-F]{2})|(.))/gs, (_, hex, other) =>
      hex ? String.fromCharCode(Number.parseInt(hex, 16)) : (ESCAPES[other] ?? other),
    );
    words.push(Buffer.from(plain + unescaped + single.replaceAll("\\'", "'"), 'latin1'));
  }
  return words;
}
