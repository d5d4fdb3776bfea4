// Compiles the source into dist/.
import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync } from 'node:fs';

cpSync('proto/generated', 'dist/proto/generated', { recursive: true });
const { status } = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc'], {
  stdio: 'inherit',
});
if (status !== 0) process.exit(1);
chmodSync('dist/sim/cli/main.js', 0o755);
