export function parse<Tree>(text: string, options: object): Tree;
