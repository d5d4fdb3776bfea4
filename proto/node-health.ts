// This file imports nothing, since a run's report uses it in the browser.

/** The node does not answer the coordinator, or has left. */
export function hasFailed(node: { readonly state: string }): boolean {
  return node.state === 'suspect' || node.state === 'down' || node.state === 'left';
}
