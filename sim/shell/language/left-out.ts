// What aql has and this shell lacks. Each is refused by its name, with what to do instead.

const USERS = 'Manage users with "shardlab users"';
const STATUS = 'Use "shardlab status" or the dashboard\'s metrics';

/** The first group of each pattern is what the refusal names. */
const STATEMENTS: readonly (readonly [RegExp, string])[] = [
  [/^((?:create|drop|show)\s+(?:user|role)s?|grant|revoke|set\s+(?:password|whitelist))\b/i, USERS],
  [/^(asinfo|stat(?!\s+index\b))\b/i, STATUS],
  [
    /^(system|syscmd)\b/i,
    'A script runs no programs. A statement returns once its change is in effect, so it needs no sleep',
  ],
  [/^(operate)\b/i, 'Use "shardlab job", or a Lua function with EXECUTE'],
  [/^(repair\s+index|slap)\b/i, 'Leave the statement out'],
  [/^truncate\s+\S+\s+(upto)\b/i, "Write DELETE FROM ns.set WHERE lastUpdate() < '2026-01-31'"],
  [
    /^[^'"]*\swhere\s+\S+\s+(contains|within)\s+(?:cast|geojson)\b/i,
    'GeoJSON is stored, and cannot be searched',
  ],
];

/** They begin statements, though the grammar does not offer them. */
export const LEFT_OUT_WORDS = [
  'GRANT',
  'REVOKE',
  'ASINFO',
  'SYSTEM',
  'SYSCMD',
  'OPERATE',
  'REPAIR',
  'SLAP',
];

export const LEFT_OUT_OPTIONS: Readonly<Record<string, string>> = {
  VERBOSE: 'Read the nodes\' logs with "shardlab logs"',
  OUTPUT_TYPES: 'Values are always spelled as JSON, which shows their types',
  SOCKET_TIMEOUT: 'TIMEOUT bounds a whole call, with its retries',
  USE_SMD: 'Modules and indexes always go through the coordinator',
  FAIL_ON_CLUSTER_CHANGE: 'A scan gives each record once, whatever moves',
  SCAN_PRIORITY: 'Slow a scan with SCAN_RECORDS_PER_SECOND',
};

/** Why the statement is refused, if it is one of those. */
export function leftOut(text: string): string | undefined {
  for (const [pattern, instead] of STATEMENTS) {
    const name = pattern.exec(text)?.[1];
    if (name) return `aql's ${name.toUpperCase().replace(/\s+/, ' ')} is not supported. ${instead}`;
  }
  return undefined;
}
