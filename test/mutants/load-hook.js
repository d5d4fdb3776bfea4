let sources;

export function initialize(data) {
  sources = data;
}

export function load(url, context, nextLoad) {
  if (!sources.has(url)) return nextLoad(url, context);
  return { format: 'module', source: sources.get(url), shortCircuit: true };
}
