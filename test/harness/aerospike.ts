import { Packer } from '../../proto/encoding/packer.js';
import { Link } from '../../sim/fronts/aerospike/scenario/client/link.js';
import { Nodes } from '../../sim/fronts/aerospike/scenario/client/nodes.js';
import { itemOfValue, keyFields } from '../../sim/fronts/aerospike/scenario/client/records.js';
import { TrackedScan } from '../../sim/fronts/aerospike/scenario/client/scan.js';
import { packItem } from '../../sim/fronts/aerospike/values/particles.js';
import { FLAG } from '../../sim/fronts/aerospike/wire/messages.js';
import { pack, unpack } from '../../sim/fronts/aerospike/wire/msgpack.js';
import { simulate } from './virtual.js';

/** A value as an operation's argument, or an expression's constant, has it. */
export const constant = (value) => unpack(packItem(itemOfValue(value)));

/** MessagePack, in which a whole number is an integer and a string a name, with no particle type. */
export function packed(tree) {
  const convert = (each) => {
    if (Array.isArray(each)) return each.map(convert);
    if (typeof each === 'string') return Buffer.from(each);
    return Number.isInteger(each) ? BigInt(each) : each;
  };
  const out = new Packer();
  pack(out, convert(tree));
  return out.view();
}

/** As `simulate`, with the front on every node, and ways to talk to it. */
export function simulateAerospike(options, body) {
  return simulate({ aerospikePort: 0, partitions: 8, ...options }, async (world) => {
    const { cluster, runtime } = world;
    const { host } = runtime;
    const nodes = new Nodes(host, { seed: () => cluster.aerospike, timeoutMs: 30_000 });
    const linkTo = (address = cluster.aerospike) => new Link(host, address, 30_000);
    const link = linkTo();
    const send = (set, key, flags, operations = [], { fields = [], ...rest } = {}) =>
      link.single({
        flags,
        operations,
        fields: new Map([...keyFields(set, key), ...fields]),
        ...rest,
      });
    /** Gives the records, and how many rounds met trouble. */
    const scan = async (fields, { page = Infinity, each = () => {} } = {}) => {
      const records = [];
      const tracked = new TrackedScan(nodes, { fields: new Map(fields) }, (record) =>
        each(records.push(record)),
      );
      let troubles = 0;
      while (!tracked.isFinished) {
        await tracked.round(page);
        if (tracked.trouble && ++troubles > 5) throw tracked.trouble;
      }
      return { records, troubles };
    };
    const streamed = async (message, through = link) => {
      const replies = [];
      for await (const reply of through.streamed({ flags: FLAG.READ, ...message }))
        replies.push(reply);
      return replies;
    };
    const everyNode = async () =>
      (await cluster.admin.map()).nodes.map(({ fronts }) => linkTo(fronts.aerospike));
    await body({ ...world, link, linkTo, send, scan, streamed, everyNode });
  });
}
