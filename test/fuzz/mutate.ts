import fc from 'fast-check';

const ODD = [
  ...'\0\x7f\x80\xff\r\n\'"`\\()[]{},:;$*-.',
  '\xff\xff\xff\x7f',
  '99999999999999999999',
  '1e999',
];
const LONGEST = 1_000_000;

/**
 * Inputs that are a few edits away from one of the `samples`, as Latin-1 text. An edit may repeat a
 * piece until the input has a megabyte, which finds deep recursion and work that is not linear.
 */
export function mutantsOf(samples) {
  const sample = fc.constantFrom(...samples);
  const piece = fc.oneof(
    fc.constantFrom('', ...ODD),
    fc.nat(255).map((byte) => String.fromCharCode(byte)),
    fc.tuple(sample, fc.nat(), fc.integer({ min: 1, max: 12 })).map(([text, place, length]) => {
      const from = place % text.length;
      return text.slice(from, from + length);
    }),
  );
  const times = fc.oneof(
    { arbitrary: fc.constant(1), weight: 40 },
    { arbitrary: fc.constantFrom(3, 70, 3000), weight: 4 },
    { arbitrary: fc.constantFrom(20_000, LONGEST), weight: 1 },
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), piece, times), {
    minLength: 1,
    maxLength: 3,
  });
  return fc.noBias(fc.tuple(sample, edits));
}

export function mutated([sample, edits]) {
  return edits.reduce((text, [place, removed, piece, times]) => {
    const at = place % (text.length + 1);
    const added = piece.repeat(Math.min(times, LONGEST / (piece.length || 1)));
    return text.slice(0, at) + added + text.slice(at + removed);
  }, sample);
}
