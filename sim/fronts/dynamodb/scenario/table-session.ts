// The table of the workload "dynamodb", and the connection and history that its parts share.

import { ShardlabError } from '../../../../proto/base/errors.js';
import { sleep } from '../../../../proto/host/time.js';
import type { EntryTerms } from '../../../check/history/entries.js';
import type { EntryRecorder } from '../../../check/history/entry-recorder.js';
import type { WorkloadContext } from '../../../scenario/workloads/workload.js';
import { DynamoError } from '../wire/errors.js';
import { DynamoClient } from './client.js';

export const RETRY_MS = 250;
export const LOCAL = { name: 'by-rank', sortKey: 'rank' };
export const GLOBAL = { name: 'by-team', partitionKey: 'team', sortKey: 'rank' };
/** Its item of each key counts additions, and has no place in the history of items. */
export const COUNTER = -1;

/** Why a request got no answer, and whether it may have been applied. */
export interface Setback {
  readonly setback: 'failed' | 'in-doubt';
  readonly isLoss: boolean;
}

export class TableSession {
  readonly TableName: string;
  readonly entries: EntryRecorder;
  stopped = false;
  abandoned = false;
  serial = 0;
  private readonly dynamo: DynamoClient;

  constructor(
    readonly context: WorkloadContext,
    terms: EntryTerms,
  ) {
    this.TableName = context.name.replace(' ', '-');
    this.entries = context.recorder.entries(`test.${this.TableName}`, terms);
    this.dynamo = new DynamoClient(context.host, context.frontAddress('dynamodb'), context.token);
  }

  abandon(): void {
    this.stopped = this.abandoned = true;
    this.dynamo.close();
  }

  /** Throws an error that no fault explains. */
  async call<Reply extends object>(operation: string, request: object): Promise<Reply | Setback> {
    if (this.abandoned) return { setback: 'failed', isLoss: false };
    try {
      return await this.dynamo.call<Reply>(operation, { TableName: this.TableName, ...request });
    } catch (error) {
      if (error instanceof ShardlabError) return { setback: 'in-doubt', isLoss: false };
      if (!(error instanceof DynamoError)) throw error;
      const isPassing =
        /^(Resource|Provisioned)/.test(error.name) ||
        /backfilling|specified index/.test(error.message);
      if (!isPassing && error.status < 500) throw error;
      return { setback: isPassing ? 'failed' : 'in-doubt', isLoss: /is lost/.test(error.message) };
    }
  }

  /** Resolves to false if the run ends first. */
  async createTable(): Promise<boolean> {
    const keyedBy = (...names: string[]) => ({
      KeySchema: names.map((AttributeName, i) => ({
        AttributeName,
        KeyType: i === 0 ? 'HASH' : 'RANGE',
      })),
    });
    const Projection = { ProjectionType: 'ALL' };
    const request = {
      ...keyedBy('owner', 'place'),
      BillingMode: 'PAY_PER_REQUEST',
      AttributeDefinitions: ['owner', 'place', 'rank', 'team'].map((AttributeName) => ({
        AttributeName,
        AttributeType: 'N',
      })),
      LocalSecondaryIndexes: [
        {
          IndexName: LOCAL.name,
          ...keyedBy('owner', 'rank'),
          Projection: { ProjectionType: 'KEYS_ONLY' },
        },
      ],
      GlobalSecondaryIndexes: [{ IndexName: GLOBAL.name, ...keyedBy('team', 'rank'), Projection }],
    };
    for (; !this.stopped; await sleep(this.context.host, RETRY_MS)) {
      await this.call('CreateTable', request);
      const reply = await this.call<{ Table: { TableStatus: string } }>('DescribeTable', {});
      if ('Table' in reply && reply.Table.TableStatus === 'ACTIVE') return true;
    }
    return false;
  }
}
