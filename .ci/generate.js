// Writes proto/generated/ from the .proto files, the grammars and the tables of RIPEMD-160.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import peggy from 'peggy';
import { ripemd160Source } from './ripemd160.js';

const OMITTED = ['create', 'verify', 'convert', 'delimited', 'typeurl', 'service'];

function writeMessages(name, root, paths) {
  const code = `proto/generated/${name}.js`;
  execFileSync(
    process.execPath,
    [
      'node_modules/protobufjs-cli/bin/pbjs',
      ...['--target', 'static-module', '--wrap', 'esm', '--root', root, '--dts'],
      ...['--null-semantics', '--force-long', '--lint', ''],
      ...OMITTED.map((feature) => `--no-${feature}`),
      ...['--out', code, ...paths],
    ],
    { stdio: 'inherit' },
  );
  // Decoding an optional field calls a setter that clears the others of its oneof, which has none.
  writeFileSync(code, readFileSync(code, 'utf8').replace(/^ *message\._(\w+) = "\1";\n/gm, ''));
  // Under Node, protobufjs decodes bytes to Buffers.
  const types = `proto/generated/${name}.d.ts`;
  writeFileSync(types, readFileSync(types, 'utf8').replaceAll('Uint8Array', 'Buffer'));
}

const files = readdirSync('proto').filter((name) => name.endsWith('.proto'));
writeMessages(
  'messages',
  'shardlab',
  files.sort().map((name) => `proto/${name}`),
);
writeMessages('redis-messages', 'redis', ['sim/fronts/redis/wire/messages.proto']);

// The first rule is where a parser starts. Other grammars import the rest.
const GRAMMARS = {
  'filter-parser': ['proto/filters/grammar.peggy', 'Filter', 'Or', 'String', 'Backquoted'],
  'statement-parser': ['sim/shell/language/grammar.peggy', 'Statement'],
  'expression-parser': [
    'sim/fronts/dynamodb/expressions/grammar.peggy',
    ...['Condition', 'Update', 'Projection'],
  ],
};
for (const [name, [path, ...allowedStartRules]] of Object.entries(GRAMMARS)) {
  const options = { output: 'source', format: 'es', grammarSource: path, allowedStartRules };
  writeFileSync(`proto/generated/${name}.js`, peggy.generate(readFileSync(path, 'utf8'), options));
  writeFileSync(
    `proto/generated/${name}.d.ts`,
    'export function parse<Tree>(text: string, options: object): Tree;\n',
  );
}

writeFileSync('proto/generated/ripemd160-block.js', ripemd160Source());
writeFileSync(
  'proto/generated/ripemd160-block.d.ts',
  'export function compress(state: Int32Array, block: Int32Array): void;\n',
);
