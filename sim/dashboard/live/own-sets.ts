/** The only sets to which the dashboard writes. */
export interface OwnSets {
  readonly sample: string;
  readonly traffic: string;
}

/**
 * Any fixed name could be a user's, so these end in the cluster's random id. That outlasts the
 * dashboard's process, whose successor therefore leaves no second pair of sets behind.
 */
export function ownSets(clusterId: string): OwnSets {
  return { sample: `dashboard.sample-${clusterId}`, traffic: `dashboard.traffic-${clusterId}` };
}
