import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { quantity } from '../../sim/dashboard/browser/drawing/format.js';
import { benchReport } from '../../sim/dashboard/reports/bench-report.js';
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

test(
  'a report draws the limit on what --max-p99 judges, and shows a lone point',
  async ({ defer }) => {
    const { stdout } = await shardlab(
      'bench migration --mode virtual --partitions 8 --data-size 16MB --copy-bandwidth 1MB,2MB --max-p99 9s --json'.split(
        ' ',
      ),
    );
    const result = JSON.parse(stdout);
    const { timeline } = result.variants[0];
    const values = timeline.seconds.map((_, index) => (index === 3 ? 2 : null));
    timeline.series = [{ name: 'read.p99', label: 'read p99', unit: 'ms', values }];
    // Their shading would change the point's colour.
    timeline.phases = [];
    const path = join(temporaryFolder(), 'report.html');
    writeFileSync(path, benchReport(result));
    const { page, panel, assertSound } = await openPage(defer, pathToFileURL(path).href);
    const isDrawn = async (title, colour) => {
      await page.locator(`figure.chart[aria-label="${title}"] canvas`).waitFor();
      return page.evaluate(`(() => {
        const canvas = document.querySelector('figure.chart[aria-label="${title}"] canvas');
        const pen = document.createElement('canvas').getContext('2d');
        canvas.style.color = 'var(--${colour})';
        pen.fillStyle = getComputedStyle(canvas).color;
        pen.fillRect(0, 0, 1, 1);
        const pixels = (of, width, height) => new Uint32Array(of.getImageData(0, 0, width, height).data.buffer);
        return pixels(canvas.getContext('2d'), canvas.width, canvas.height).includes(pixels(pen, 1, 1)[0]);
      })()`);
    };

    const sweep = panel('Sweep of copy bandwidth');
    await sweep.getByRole('figure', { name: 'Time to settle' }).waitFor();
    for (const name of ['Read p99 during', 'Write p99 during']) {
      await sweep.getByRole('figure', { name }).getByText('limit of 9 s').waitFor();
      assert.ok(await isDrawn(name, 'bad'), name);
    }
    assert.ok(await isDrawn('Latency of reads', 'series-0'));
    assert.match(await panel('Over time').innerText(), /\b8 MiB/);
    assert.deepEqual([quantity(2 ** 20, 'bytes'), quantity(1e6, 'bytes/s')], ['1 MiB', '1 MB/s']);
    await assertSound();
  },
  BROWSER_TEST_MS,
);

test.run();
