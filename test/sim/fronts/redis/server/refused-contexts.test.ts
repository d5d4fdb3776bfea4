import assert from 'node:assert/strict';
import { hashOf, Keyring } from '../../../../../proto/host/keyring.js';
import { tests } from '../../../../harness/suite.js';
import { clientOf, gatewayOf, pipelined, withGateway } from './rig.js';

const test = tests();

async function replies(gateway, commands) {
  return (await pipelined(await clientOf(gateway), commands)).join(' ');
}

test('nothing runs in a context that was refused, until the client leaves it', () =>
  withGateway(async ({ redis, gateway }) => {
    await redis('SET', 'k', 'v');
    for (const [commands, expected] of [
      ['multi; FLUSHALL; DEL k; MULTI; EXEC; GET k', 'OK -ERR QUEUED -ERR -EXECABORT v'],
      ['EXEC; DISCARD; GET k', '-ERR -ERR v'],
      ['SELECT 1; FLUSHDB; GET k; SCAN 0; PING; SELECT 0; GET k', '-ERR -ERR -ERR -ERR PONG OK v'],
      ['SELECT one; DEL k; SELECT; DEL k', '-ERR -ERR -ERR -ERR'],
      ['SELECT 1; MULTI; SELECT 0; DISCARD; DEL k', '-ERR -ERR -ERR OK -ERR'],
      ['MULTI; SELECT 1; EXEC; DEL k', 'OK -ERR -EXECABORT -ERR'],
      ['AUTH ada secret; DEL k; AUTH default any; GET k', '-WRONGPASS -NOAUTH OK v'],
      ['AUTH secret; DEL k', '-ERR -NOAUTH'],
      ['HELLO 4 SETNAME n AUTH ada secret; DEL k', '-NOPROTO -NOAUTH'],
      ['HELLO 4; CLIENT NO-EVICT on; GET k', '-NOPROTO -ERR v'],
      ['SUBSCRIBE c; DEL k; UNSUBSCRIBE; GET k', '-ERR -ERR -ERR v'],
      ['MONITOR; DEL k; RESET; GET k', '-ERR -ERR RESET v'],
      ['CLIENT REPLY OFF; DEL k; CLIENT REPLY ON; GET k; QUIT', '-ERR -ERR -ERR -ERR OK'],
      ['CLIENT TRACKING on; GET k; CLIENT TRACKING off; GET k', '-ERR -ERR -ERR v'],
    ]) {
      assert.equal(await replies(gateway, commands), expected, commands);
      assert.equal(await redis('GET', 'k'), 'v', commands);
    }
  }));

test('a refusal outlasts a login, and a refused login does not leave the user before it', () =>
  withGateway(async ({ redis, cluster, runtime }) => {
    await redis('SET', 'k', 'v');
    const users = new Keyring([{ name: 'ops', role: 'admin', tokenSha256: hashOf('right') }]);
    const gateway = gatewayOf({ cluster, runtime }, users);
    for (const [commands, expected] of [
      ['SELECT 1; AUTH right; DEL k', '-NOAUTH OK -ERR'],
      ['SELECT 0; AUTH right; GET k', '-NOAUTH OK v'],
      ['MULTI; AUTH right; DEL k; DISCARD; AUTH right; GET k', '-NOAUTH -ERR -NOAUTH OK OK v'],
      ['AUTH right; AUTH wrong; DEL k; AUTH right; GET k', 'OK -WRONGPASS -NOAUTH OK v'],
      ['AUTH right; RESET; DEL k', 'OK RESET -NOAUTH'],
    ])
      assert.equal(await replies(gateway, commands), expected, commands);
  }));

test.run();
