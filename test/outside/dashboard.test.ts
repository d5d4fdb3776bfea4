import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { startCluster } from '../../sim/index.js';
import { BROWSER_TEST_MS, gridColours, openPage } from '../harness/browser.js';
import { temporaryFolder } from '../harness/cli.js';
import { tests } from '../harness/suite.js';
import { fill } from '../harness/virtual.js';

const test = tests();
const MARKUP = '<img src=x onerror=alert(1)>';

async function open(defer, options) {
  const cluster = await startCluster({ partitions: 256, dashboard: true, ...options });
  defer(() => cluster.stop());
  const opened = await openPage(defer, cluster.dashboard);
  const health = (word) => opened.page.getByRole('status').getByText(word).waitFor();
  await health('Settled');
  return { ...opened, cluster, health };
}

test(
  'a node joins, another is killed during a scan, the grid settles and the scan is exact',
  async ({ defer }) => {
    const { page, press, panel, cluster, health, assertSound } = await open(defer);
    assert.equal(await gridColours(page, 32), 3);
    await press('Add node');
    await page.getByRole('row', { name: 'n4' }).getByText('64', { exact: true }).waitFor();
    await health('Settled');
    assert.equal(await gridColours(page, 32), 4);

    await page.getByLabel('Sample size').selectOption('20,000 records');
    await press('Load sample data');
    await panel('Partitions').getByText('20,000 loaded').waitFor();
    // However slow the machine, the scan cannot end before n2 does.
    await cluster.fault({ do: 'cut', between: ['client', 'n2'] });
    await press('Start checked scan');
    await panel('Scans')
      .getByText(/^[1-9][\d,]* delivered/)
      .waitFor();
    assert.match(await panel('Scans').innerText(), /to come/);
    await press('Kill n2');
    await panel('Faults').getByText('n2 killed').waitFor();

    await panel('Scans').getByText(/exact/).waitFor();
    const scan = (await panel('Scans').getByRole('article').innerText()).replace(/\s+/g, ' ');
    assert.match(scan, /✓ exact .*20,000 delivered 0 duplicates 0 missing/);
    await health('Settled');
    await panel('Partitions').getByText('256 in sync').waitFor();
    assert.equal(await gridColours(page, 32), 3);
    const membership = await page.getByRole('figure', { name: 'membership machine' }).textContent();
    assert.match(membership, /active3.*down1/);
    await assertSound();
  },
  BROWSER_TEST_MS,
);

test(
  'a per-node scan is shown to be wrong beside an exact one, at any pace',
  async ({ defer }) => {
    const { page, press, panel } = await open(defer, { nodes: 2, partitions: 16 });
    await page.getByLabel('Strategy').selectOption('per-node');
    for (const node of ['n3', 'n4']) {
      await press('Start checked scan');
      await panel('Faults').getByText(`${node} left`).waitFor();
      const scans = panel('Scans')
        .getByRole('article')
        .filter({ hasText: `${node} joined` });
      const texts = (await scans.allInnerTexts()).map((text) => text.replace(/\s+/g, ' ')).sort();
      assert.match(texts[0], /per-node ✕ not exact .* [1-9][\d,]* missing/);
      assert.match(texts[1], /per-partition ✓ exact .*20,000 delivered/);
      await page.getByLabel('Pace').selectOption('at full speed');
    }
  },
  BROWSER_TEST_MS,
);

test(
  'the page counts records and clients, acts once on a double click, and says what to do',
  async ({ defer }) => {
    const options = { partitions: 16, redisPort: 0, storage: 'disk', dir: temporaryFolder() };
    const { page, press, panel, cluster, health, assertSound } = await open(defer, options);
    const header = (text) => page.getByRole('banner').getByText(text).waitFor();
    const alert = (text) => page.getByRole('alert').getByText(text).waitFor();
    const button = (name) => page.getByRole('button', { name, exact: true });
    await fill(cluster.client(), 300);
    await header('300 records');
    const socket = connect(Number(cluster.redis.split(':')[1]), '127.0.0.1').resume();
    await header(`Redis ${cluster.redis} (1 client)`);
    socket.destroy();
    await header('(0 clients)');

    await press('Cut link');
    await panel('Faults').getByRole('button', { name: 'Heal' }).waitFor();
    await button('Cut link')
      .and(page.locator('[aria-disabled=false]'))
      .dispatchEvent('click', { detail: 2 });
    await panel('Faults').getByRole('button', { name: 'Heal' }).click();
    await panel('Faults').getByText('healed').waitFor();
    assert.deepEqual(cluster.activeFaults(), []);

    await cluster.settled();
    await press('Pause n3');
    await button('Resume n3').waitFor();
    await press('Drain n3');
    await alert('Resume it first');
    await press('Kill n3');
    await press('Remove n3');
    await panel('Faults').getByText('n3 left').waitFor();
    await health('Settled');
    assert.equal(await cluster.client().count('users'), 300);

    await panel('Indexes').getByRole('textbox').first().fill('x'.repeat(2000));
    await press('Create index');
    await alert('Shorten the names');
    await press('Kill the coordinator');
    await health('Stale');
    await press('Add node');
    await alert('The coordinator is down. Restart it, and try again.');

    await page.setViewportSize({ width: 390, height: 800 });
    const [restart, kill] = await Promise.all(
      ['Restart n1', 'Kill n1'].map((name) => button(name).boundingBox()),
    );
    assert.ok(Math.min(kill.width, kill.height) >= 44 && kill.x - restart.x - restart.width >= 24);
    await assertSound();
  },
  BROWSER_TEST_MS,
);

test(
  'the page says when it is stale, and follows a restarted coordinator',
  async ({ defer }) => {
    const { page, press, cluster, health } = await open(defer, { nodes: 2 });
    await cluster.kill('coordinator');
    await page.getByRole('alert').getByText('The coordinator is down').waitFor();
    await health('Stale');
    await press('Restart coordinator');
    await health('Settled');
    await cluster.addNode();
    await page.getByRole('row', { name: 'n3' }).getByText('active').waitFor();
    await cluster.stop();
    await page.getByRole('alert').getByText('The cluster may have stopped').waitFor();
  },
  BROWSER_TEST_MS,
);

/** Waits until the grid's legend has these counts, and 0 for the others. */
function legend(panel, { whole = 0, short = 0, lost = 0 }) {
  const hasText = new RegExp(
    `^${whole} in sync0 moving${short} under-replicated0 unavailable${lost} lost$`,
  );
  return panel('Partitions').getByRole('list').filter({ hasText }).waitFor();
}

test(
  'the grid is right after a coordinator was down at the first visit, or killed in mid-move',
  async ({ defer }) => {
    const cluster = await startCluster({ partitions: 256, dashboard: true });
    defer(() => cluster.stop());
    await fill(cluster.client(), 5000);
    await cluster.kill('coordinator');
    const { page, press, panel } = await openPage(defer, cluster.dashboard);
    await press('Restart coordinator');
    await page.getByRole('status').getByText('Settled').waitFor();
    await legend(panel, { whole: 256 });

    await cluster.admin.configure({ copyBandwidth: 2000, concurrentCopies: 1 });
    await press('Add node');
    await cluster.admin.until(({ nodes, migrations }) => nodes[3]?.copies > 0 && migrations > 0);
    await cluster.restart('coordinator');
    await cluster.admin.configure({ copyBandwidth: 0, concurrentCopies: 8 });
    await page.getByRole('row', { name: 'n4' }).getByText('64', { exact: true }).waitFor();
    await legend(panel, { whole: 256 });
    assert.doesNotMatch(await panel('Faults').innerText(), /lost/);
  },
  BROWSER_TEST_MS,
);

test(
  'the header is not green while every partition is down to one copy',
  async ({ defer }) => {
    const { page, panel, cluster, health } = await open(defer, { nodes: 2 });
    await cluster.admin.configure({ rebuildDelayMs: 0 });
    await cluster.kill('n2');
    await cluster.settled();
    await legend(panel, { short: 256 });
    await page
      .getByRole('row', { name: 'n2' })
      .getByTitle(/to be down/)
      .waitFor();
    await health('256 short of copies');
  },
  BROWSER_TEST_MS,
);

test(
  'a loss and its revival show in the count, the log and the history, and fail no later scan',
  async ({ defer }) => {
    const { page, press, panel, cluster, health } = await open(defer, { nodes: 2, replicas: 1 });
    await page.getByLabel('Sample size').selectOption('20,000 records');
    await press('Load sample data');
    await panel('Partitions').getByText('20,000 loaded').waitFor();
    await cluster.kill((await cluster.admin.map()).primaryOf(0).id);
    await health('Data lost');
    await legend(panel, { whole: 128, lost: 128 });
    await press('Revive');
    await legend(panel, { whole: 256 });

    const [{ records }] = await cluster.admin.catalog.sets();
    const [left, lost] = [records, 20_000 - records].map((count) => count.toLocaleString('en-US'));
    await panel('Partitions').getByText(`${left} loaded, ${lost} more lost`).waitFor();
    assert.match(
      await panel('Faults').innerText(),
      /128 partitions revived empty.*128 partitions lost/s,
    );
    await page.getByRole('slider').press('Home');
    await panel('Selected partition').getByText('revived empty on').waitFor();
    assert.match(await panel('Selected partition').innerText(), /revived.*records are lost/s);

    await page.getByLabel('Pace').selectOption('at full speed');
    await press('Start checked scan');
    await panel('Scans').getByText(/exact/).waitFor();
    const scan = (await panel('Scans').getByRole('article').innerText()).replace(/\s+/g, ' ');
    assert.match(scan, new RegExp(`✓ exact .*${left} delivered 0 duplicates 0 missing`));
  },
  BROWSER_TEST_MS,
);

test(
  'the keyboard selects partitions and presses every kind of button',
  async ({ defer }) => {
    const { page, panel, cluster, health } = await open(defer);
    const enter = (name) => page.getByRole('button', { name, exact: true }).press('Enter');
    const state = (node, word) => page.getByRole('row', { name: node }).getByText(word).waitFor();
    await page.getByRole('slider').focus();
    for (const key of ['Home', 'ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
    await panel('Selected partition').getByText('Partition 33').waitFor();
    const map = await cluster.admin.map();
    const detail = await panel('Selected partition').innerText();
    assert.match(
      detail,
      new RegExp(`epoch ${map.assignments[33].epoch}.*${map.primaryOf(33).id} primary`, 's'),
    );

    await enter('Cut link');
    await panel('Faults').getByRole('button', { name: 'Heal' }).press('Enter');
    await panel('Faults').getByText('healed: cut the link between n1 and n2').waitFor();
    assert.deepEqual(cluster.activeFaults(), []);
    await enter('Pause n3');
    await state('n3', 'paused');
    await enter('Resume n3');
    await state('n3', 'active');
    await cluster.settled();
    await enter('Restart n3');
    await panel('Faults').getByText('n3 restarted').waitFor();
    await cluster.settled();
    await enter('Drain n3');
    await panel('Faults').getByText('n3 left').waitFor();
    await health('Settled');

    await page.getByLabel('Other end').selectOption('n1');
    await enter('Cut link');
    await page.getByRole('alert').getByText('A link has two ends').waitFor();
  },
  BROWSER_TEST_MS,
);

test(
  "another client's scan is shown, and its set's name stays text",
  async ({ defer }) => {
    const { page, panel, cluster } = await open(defer, { nodes: 1 });
    const client = cluster.client();
    await client.putMany(
      MARKUP,
      Array.from({ length: 500 }, (_, key) => ({ key, bins: { key } })),
    );
    let delivered = 0;
    for await (const _ of client.scan(MARKUP)) {
      if (++delivered !== 250) continue;
      await panel('Scans').getByText('250 delivered').waitFor();
      await panel('Partitions').getByText('faint until the scan has finished them').waitFor();
      assert.equal(await gridColours(page, 32), 2);
    }
    await panel('Scans').getByText('500 delivered').waitFor();
    assert.equal(
      await panel('Scans').getByRole('heading', { level: 3 }).innerText(),
      `test.${MARKUP}`,
    );
    assert.equal(await page.locator('img').count(), 0);
  },
  BROWSER_TEST_MS,
);

test(
  'a job shows its progress and counts, and one with failures gets no tick',
  async ({ defer }) => {
    const { page, panel, cluster, assertSound } = await open(defer, { nodes: 2 });
    const client = cluster.client();
    await client.putMany(
      'users',
      Array.from({ length: 500 }, (_, key) => ({ key, bins: { n: key < 3 ? MARKUP : 0 } })),
    );
    await client.udf.register(
      'm',
      'function add(rec) rec.n = (tonumber(rec.n) or error(rec.n)) + 1; aerospike:update(rec) end',
    );
    const run = async (options) => (await client.jobs.run('users', options)).id;
    const shown = async (id, awaited) => {
      const article = panel('Jobs').getByRole('article', { name: `Job ${id}`, exact: true });
      await article.getByText(awaited).waitFor();
      return (await article.innerText()).replace(/\s+/g, ' ');
    };
    const operations = [{ op: 'set', bin: 'seen', value: true }];
    const good = await run({ operations, rps: 5 });
    assert.match(await shown(good, /^[1-9]\d* changed/), /○ running/);
    assert.match(await panel('Machines').textContent(), /running1/);
    await client.jobs.set(good, { rps: 5000 });
    assert.match(await shown(good, 'done'), /✓ done 500 examined 500 changed 0 failed$/);

    const bad = await shown(await run({ udf: { module: 'm', function: 'add' } }), 'done');
    assert.match(bad, /m\.add ✕ done with failures 500 examined 497 changed 3 failed/);
    assert.ok(bad.includes(`users 2 m.lua:1: ${MARKUP}`), bad);
    assert.equal(await page.locator('img').count(), 0);
    const stopped = await run({ operations, rps: 5 });
    await client.jobs.abort(stopped);
    assert.match(await shown(stopped, /aborted$/), /✕ aborted .* An operator aborted it/);
    await assertSound();

    for (let more = 0; more < 3; more++) await client.jobs.wait(await run({ operations }));
    await panel('Jobs').getByText('2 other jobs. ✕ 1 with failures or aborted').waitFor();
  },
  BROWSER_TEST_MS,
);

test(
  'another site in the same browser can neither read nor press',
  async ({ defer }) => {
    const { page, cluster } = await open(defer, { nodes: 1 });
    const site = createServer((_, response) => response.end('another site')).listen(0, '127.0.0.1');
    defer(() => site.close());
    await once(site, 'listening');
    await page.goto(`http://127.0.0.1:${site.address().port}`);
    const { dashboard, feed } = await cluster.status();
    for (const url of [feed, `${dashboard.replace('http', 'ws')}/view`]) {
      const outcome = `new Promise((end) => Object.assign(new WebSocket('${url}'), {
      onopen: () => end('opened'), onerror: () => end('refused') }))`;
      assert.equal(await page.evaluate(outcome), 'refused');
    }
    const body = JSON.stringify({ do: 'kill', node: 'n1' });
    for (const init of [{ mode: 'no-cors' }, { headers: { 'content-type': 'application/json' } }]) {
      const request = JSON.stringify({ method: 'POST', body, ...init });
      await page.evaluate(`fetch('${dashboard}/actions', ${request}).then(() => {}, () => {})`);
    }
    assert.equal(cluster.processes().find(({ id }) => id === 'n1').state, 'running');
  },
  BROWSER_TEST_MS,
);

test(
  'an index is created, hurried and dropped from the page',
  async ({ defer }) => {
    const { page, press, panel, assertSound } = await open(defer, { nodes: 2, partitions: 16 });
    await page.getByLabel('Sample size').selectOption('20,000 records');
    await press('Load sample data');
    await panel('Partitions').getByText('20,000 loaded').waitFor();
    await page.getByLabel('Write rate', { exact: true }).selectOption('100/s');
    await press('Create index');
    await panel('Indexes').getByText('backfilling').waitFor();
    await press('Set rate');
    await panel('Indexes').getByText('20,000 backfilled').waitFor();
    await panel('Indexes').getByText('active').waitFor();
    await assertSound();
    await press('Drop index');
    await panel('Indexes').getByRole('article').waitFor({ state: 'detached' });
  },
  BROWSER_TEST_MS,
);

test.run();
