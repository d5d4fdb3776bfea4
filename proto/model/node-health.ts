// This file imports nothing, since a run's report uses it in the browser.

/** The node does not answer the coordinator, or has left. */
export function hasFailed(node: { readonly state: string }): boolean {
  return node.state === 'suspect' || node.state === 'down' || node.state === 'left';
}

/** Why a node is kept out, and the ways to bring it back. */
export function outdatedFolder(id: string): string {
  return (
    `The data folder of ${id} is an older copy, which lacks writes that were acknowledged. ` +
    `${id} stays out until its partitions are served from other copies. If there are none, put ` +
    'back its current folder, or accept the older data with "shardlab revive --older".'
  );
}
