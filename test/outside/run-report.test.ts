import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BROWSER_TEST_MS, gridColours, openPage } from '../harness/browser.js';
import { shardlab, temporaryFolder } from '../harness/cli.js';
import { tests } from '../harness/suite.js';

const test = tests();
const MARKUP = '</script><img src=x onerror=alert(1)>';

async function open(defer, ...words) {
  const path = join(temporaryFolder(), 'report.html');
  const { stdout } = await shardlab(['run', ...words, '--json', '--report', path]);
  return { run: JSON.parse(stdout), ...(await openPage(defer, pathToFileURL(path).href)) };
}

test(
  "a failed run's report gives the verdict, the story and the command, and replays the grid",
  async ({ defer }) => {
    const file = join(temporaryFolder(), 'scenario.yaml');
    const scenario = {
      name: MARKUP,
      cluster: { nodes: 3, replicas: 2, partitions: 64 },
      data: [{ set: '<b>users', generate: 4000 }],
      workloads: [{ scan: { set: '<b>users', rps: 1000, strategy: 'per-node' } }],
      faults: [{ at: '200ms', do: 'add-node' }],
    };
    writeFileSync(file, JSON.stringify(scenario));
    const { run, page, panel, assertSound } = await open(defer, file);

    assert.equal(await page.getByRole('heading', { level: 1 }).innerText(), MARKUP);
    assert.equal(await page.locator('img').count(), 0);
    assert.match(await page.getByRole('status').innerText(), /Fail/);
    await page.getByText(run.replay).waitFor();
    const [{ message, steps, partition }] = run.violations;
    assert.match(message, /<b>users/);
    const story = await panel('Violations').innerText();
    for (const text of [message, ...steps.map((step) => step.text)])
      assert.ok(story.includes(text), text);
    await page.getByLabel('Lane of n4').getByText('add-node', { exact: true }).waitFor();
    assert.notEqual(
      await page.getByLabel('Lane of n4').locator('.migration').getAttribute('d'),
      '',
    );
    await panel('Coverage').getByText('4 of 8 transitions reached').waitFor();

    await panel('Selected partition').getByText(`Partition ${partition}`).waitFor();
    await page.getByRole('button', { name: 'Close' }).click();
    const scrubber = page.getByLabel('Time', { exact: true });
    await scrubber.press('End');
    assert.equal(await gridColours(page, 32), 4);
    await scrubber.press('Home');
    assert.equal(await gridColours(page, 32), 3);
    for (
      let step = 0;
      (await panel('Timeline')
        .getByText(/^0 moving/)
        .count()) > 0;
      step++
    ) {
      assert.ok(step < 10, 'a few steps lead to a moving partition');
      await scrubber.press('ArrowRight');
    }
    await assertSound();
  },
  BROWSER_TEST_MS,
);

test(
  'the replay marks the partitions that a run lost',
  async ({ defer }) => {
    const { run, page, panel } = await open(defer, 'data-loss');
    const lost = panel('Timeline').getByText(`${run.lostPartitions.length} lost`, { exact: true });
    assert.ok(run.lostPartitions.length > 0);
    for (let step = 0; (await lost.count()) === 0; step++) {
      assert.ok(step < 20, 'a few steps lead to the loss');
      await page.getByLabel('Time', { exact: true }).press('ArrowRight');
    }
  },
  BROWSER_TEST_MS,
);

test.run();
