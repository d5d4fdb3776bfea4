import type { Testing } from '../../systems/testing.js';

/** What Shardlab's own protocol brings, as a front would. */
export const NATIVE: Testing = {
  hazards: () => ({
    // The library rides out every other hazard, so only this one reaches a program's own `catch`.
    error: {
      about: 'its scan ends with an error that the library does not retry',
      faults: [{ when: { served: '20%' }, do: 'refuse-scans' }],
      exec: { 'may-fail': true },
      cause:
        'It catches the error and reports success, or starts over without dropping what it wrote.',
      cure: "Exit with an error, or go on from the error's cursor.",
    },
  }),
};
