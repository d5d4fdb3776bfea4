import type { Front } from './front.js';
import { redis } from './redis/front.js';

/** Every front, by the name that its flags, options, status fields and process take. */
export const FRONTS = {
  redis,
} satisfies Record<string, Front>;

export type FrontName = keyof typeof FRONTS;

/** Serve a front's clients on this port, as with `redisPort`. 0 picks a free one. */
export type FrontPorts = { readonly [Name in FrontName as `${Name}Port`]?: number };

/** Where each front that was started listens, as `redis`, and a gateway's process, as `redisPid`. */
export type FrontFields = { [Name in FrontName]?: string } & {
  [Name in FrontName as `${Name}Pid`]?: number;
};

export function fronts(runsOn?: Front['runsOn']): (Front & { readonly name: FrontName })[] {
  return Object.entries<Front>(FRONTS)
    .map(([name, front]) => ({ ...front, name: name as FrontName }))
    .filter((front) => !runsOn || front.runsOn === runsOn);
}
