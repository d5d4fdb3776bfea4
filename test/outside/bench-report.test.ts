import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { quantity } from '../../sim/dashboard/browser/drawing/format.js';
import { BROWSER_TEST_MS, openPage } from '../harness/browser.js';
import { shardlab, temporaryFolder } from '../harness/cli.js';
import { tests } from '../harness/suite.js';

const test = tests();

test(
  "a benchmark's report plots the migration, the sweep and the peer",
  async ({ defer }) => {
    const path = join(temporaryFolder(), 'report.html');
    const { code, stdout, stderr } = await shardlab([
      ...'bench migration --records 2000 --partitions 64 --replicas 1 --read-rate 100 --write-rate 50'.split(
        ' ',
      ),
      ...'--concurrent-copies 1,8 --peer redis --repeats 1 --warm-ups 0 --dashboard --json'.split(
        ' ',
      ),
      ...['--report', path],
    ]);
    assert.equal(code, 0, stderr);
    assert.match(stderr, /Dashboard: http:/);
    const { variants, command } = JSON.parse(stdout);
    const { page, panel, assertSound } = await openPage(defer, pathToFileURL(path).href);

    await page.getByText(command).waitFor();
    assert.deepEqual(
      variants.map(({ system }) => system),
      ['shardlab', 'shardlab', 'redis'],
    );
    const main = await panel('Key figures').getByRole('figure').first().innerText();
    for (const { label, measures } of variants) {
      const [{ median, unit }] = Object.values(measures);
      assert.ok(main.includes(`${label}\n${quantity(median, unit)}`), `${label} in ${main}`);
    }
    await page.getByLabel('Variant').selectOption(variants[2].label);
    for (const name of ['Latency of reads', 'Throughput']) {
      const chart = panel('Over time').getByRole('figure', { name });
      await chart.locator('.u-over').hover({ position: { x: 30, y: 30 } });
      await chart
        .getByRole('listitem')
        .getByText(/^[\d.]+k?( ms| s|\/s)$/)
        .first()
        .waitFor();
    }
    await page
      .getByRole('region', { name: /^Sweep of/ })
      .locator('canvas')
      .first()
      .waitFor();
    await assertSound();
  },
  BROWSER_TEST_MS,
);

test.run();
