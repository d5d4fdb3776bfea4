import type { Transition } from '../../../proto/host/transition.js';
import { DEFAULT_SETTINGS } from '../../../proto/model/settings.js';
import { ANYONE } from '../../runtime/inject/conditions.js';
import { Scope } from '../../systems/scope.js';
import { ShardlabDeployment } from '../../systems/shardlab/deployment.js';
import type { Context, Sample, Trial } from '../benchmark.js';
import { DataSet } from '../steps/data-set.js';
import { verify } from '../steps/verify.js';
import { measureChange } from './measure-change.js';
import { type MeasuredParameters, planOf, prepareSteps, settingsOf } from './plan.js';
import { stateTimes } from './state-times.js';

const NOT_NODES = ['client', 'coordinator', 'launcher'];

/**
 * The cluster is loaded once, and each run first undoes the change of the run before. A death
 * cannot be undone, so a run with one has a cluster of its own.
 */
export async function realTrial(
  fixed: MeasuredParameters,
  { system, scope }: Context,
): Promise<Trial<MeasuredParameters> & Required<Pick<Trial<MeasuredParameters>, 'run'>>> {
  const plan = planOf(fixed);
  const load = async (outer: Scope) => {
    const own = new Scope();
    outer.defer(() => own.close());
    const data = new DataSet(fixed);
    const willFail = plan.isReplacement || plan.killAt > 0;
    const deployment = await system.start(plan, own, { willFail });
    await deployment.load(data);
    const cluster = deployment instanceof ShardlabDeployment ? deployment.cluster : undefined;
    return { system: system.name, deployment, data, plan, cluster, scope: own, isChanged: false };
  };
  let subject = await load(scope);

  const reset = async (): Promise<void> => {
    if (!subject.isChanged) return;
    if (plan.killAt > 0) {
      await subject.scope.close();
      subject = await load(scope);
      return;
    }
    await subject.cluster?.configure(settingsOf(DEFAULT_SETTINGS));
    await (await prepareSteps(subject.deployment, [plan.nodes - plan.to]))();
  };
  const change = async (parameters: MeasuredParameters): Promise<Sample> => {
    const { cluster, deployment, data } = subject;
    subject.isChanged = !plan.isReplacement;
    await cluster?.configure(settingsOf(parameters));
    const links = { kind: 'bandwidth', from: ANYONE, to: ANYONE, except: NOT_NODES } as const;
    const lift = fixed.link
      ? await cluster?.impose({ ...links, bytesPerSecond: fixed.link })
      : undefined;
    const sample = await measureChange(subject, parameters, subject.scope);
    await lift?.();
    await verify(system, deployment, data);
    return sample;
  };
  return {
    method: plan.isReplacement ? undefined : subject.deployment.moveMethod,
    async run(parameters) {
      await reset();
      return change(parameters);
    },
    async once(parameters) {
      if (!subject.cluster || plan.killAt > 0) return { figures: {} };
      await reset();
      const transitions: Transition[] = [];
      const observer = await subject.cluster.onTransition((each) => transitions.push(each));
      await change({ ...parameters, watch: 0 });
      observer.cancel();
      return stateTimes(transitions);
    },
  };
}
