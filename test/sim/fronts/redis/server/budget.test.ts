import assert from 'node:assert/strict';
import { Connection } from '../../../../../sim/fronts/redis/server/connection.js';
import { tests } from '../../../../harness/suite.js';
import { withGateway } from './rig.js';

const test = tests();
const MIB = 2 ** 20;
const VALUE = 'v'.repeat(MIB);
const REPLY_BYTES = `$${MIB}\r\n`.length + MIB + 2;

/** As `withGateway`, with budgets of 4 MiB and the key "big". `connect` opens a counted client. */
const withBudgets = (body) =>
  withGateway(async (world) => {
    const { gateway, redis, runtime } = world;
    for (const budget of Object.values(gateway.budgets)) budget.limitBytes = 4 * MIB;
    await redis('SET', 'big', VALUE);
    const links = [];
    const peak = { unread: 0, unanswered: 0 };
    const sum = (of) => links.reduce((total, link) => total + (link.isClosed ? 0 : of(link)), 0);
    const connect = (text, { reads }) => {
      const input = Buffer.from(text);
      const link = {
        ...{ backlogBytes: 0, sent: 0, received: 0, isReading: true, isClosed: false },
        write(bytes) {
          link.received += bytes.length;
          if (!reads) link.backlogBytes += bytes.length;
          peak.unread = Math.max(
            peak.unread,
            sum((each) => each.backlogBytes),
          );
        },
        setReading(isReading) {
          link.isReading = isReading;
          if (isReading && link.sent < input.length) runtime.host.soon(send);
        },
        end: () => {},
        destroy() {
          link.isClosed = true;
        },
      };
      const connection = new Connection(gateway, link);
      const send = () => {
        if (!link.isReading || link.sent === input.length) return;
        const chunk = input.subarray(link.sent, link.sent + 65_536);
        link.sent += chunk.length;
        peak.unanswered = Math.max(
          peak.unanswered,
          sum((each) => (each.received ? 0 : each.sent)),
        );
        connection.receive(chunk);
      };
      links.push(link);
      runtime.host.soon(send);
      return Object.assign(link, { connection });
    };
    await body({ ...world, connect, peak });
    for (const { connection } of links) connection.close();
    await runtime.sleep('2s');
    assert.deepEqual(
      Object.values(gateway.budgets).map(({ usedBytes }) => usedBytes),
      [0, 0, 0],
    );
  });

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const set = (key) => `*3\r\n$3\r\nSET\r\n$${key.length}\r\n${key}\r\n$${MIB}\r\n${VALUE}\r\n`;

for (const [name, request] of Object.entries({
  MGET: 'MGET big big big big\nQUIT\n',
  GET: 'GET big\n'.repeat(4),
  ECHO: `*2\r\n$4\r\nECHO\r\n$${MIB}\r\n${VALUE}\r\n`.repeat(4),
})) {
  test(`clients that do not read their ${name} hold bounded memory, and not for ever`, () =>
    withBudgets(async ({ connect, peak, redis, runtime }) => {
      const deaf = times(12, () => connect(request, { reads: false }));
      await runtime.sleep('2s');
      assert.equal(await redis('SET', 'small', 1), 'OK');
      assert.deepEqual(
        await redis('MGET', ...times(9, () => 'small')),
        times(9, () => '1'),
      );
      assert.equal(deaf.filter(({ isClosed }) => isClosed).length, 0);
      assert.equal(await redis('GET', 'big'), VALUE);
      assert.deepEqual(await redis('MGET', 'big', 'big'), [VALUE, VALUE]);
      await runtime.sleep('70s');
      assert.ok(peak.unread <= 10 * MIB, `${peak.unread}`);
      assert.ok(deaf.filter(({ isClosed }) => isClosed).length >= 8);
    }));
}

test('clients that read all get their replies, though together they ask for more than there is', () =>
  withBudgets(async ({ connect, runtime }) => {
    const links = times(10, () => connect('MGET big big\nGET big\nGET big\n', { reads: true }));
    await runtime.sleep('20s');
    for (const { received } of links) assert.equal(received, 4 + 4 * REPLY_BYTES);
  }));

test('requests that have half arrived are finished in turn, and one that stops is closed', () =>
  withBudgets(async ({ connect, peak, runtime }) => {
    const stopped = times(6, () => connect(set('never').slice(0, -9), { reads: true }));
    await runtime.sleep('1s');
    const links = times(30, (i) => connect(set(`k${i}`), { reads: true }));
    await runtime.sleep('30s');
    for (const { received } of links) assert.equal(received, '+OK\r\n'.length);
    assert.ok(peak.unanswered <= 5 * MIB + 36 * 131_072, `${peak.unanswered}`);
    assert.ok(stopped.some(({ isClosed }) => isClosed));
  }));

test('transactions that are queued hold bounded memory, end in turn, and one that stops is closed', () =>
  withBudgets(async ({ connect, gateway, runtime }) => {
    const queued = (key) => `MULTI\n${set(key)}${set(key)}`;
    const stopped = times(4, () => connect(queued('never'), { reads: true }));
    await runtime.sleep('1s');
    const links = times(6, (i) => connect(`${queued(`k${i}`)}EXEC\n`, { reads: true }));
    for (let i = 0; i < 300; i++) {
      assert.ok(gateway.budgets.requests.usedBytes <= 7 * MIB);
      await runtime.sleep('100ms');
    }
    const replies = '+OK +QUEUED +QUEUED *2 +OK +OK '.replaceAll(' ', '\r\n');
    for (const { received } of links) assert.equal(received, replies.length);
    assert.ok(stopped.some(({ isClosed }) => isClosed));
  }));

test('clients that pipeline large GETs take turns, and let a writer of that key in', () =>
  withBudgets(async ({ connect, redis, runtime }) => {
    const links = times(12, () => connect('GET big\n'.repeat(3), { reads: true }));
    const received = () => links.map((link) => Math.floor(link.received / REPLY_BYTES));
    while (Math.min(...received()) < 3) {
      assert.ok(Math.max(...received()) - Math.min(...received()) <= 2, `${received()}`);
      await runtime.sleep('1ms');
    }
    const deaf = connect('GET big\nGET other\n'.repeat(40), { reads: false });
    await runtime.sleep('100ms');
    assert.equal(await redis('MSET', 'big', 1, 'other', 2), 'OK');
    assert.equal(deaf.isClosed, false);
  }));

test('a client that does not read is left alone while memory lasts', () =>
  withBudgets(async ({ connect, runtime }) => {
    const link = connect('GET big\n', { reads: false });
    await runtime.sleep('60s');
    assert.deepEqual([link.received, link.isClosed], [REPLY_BYTES, false]);
  }));

test.run();
