/** Gives the items to `width` workers, each of which takes the next as soon as it is free. */
export async function inParallel<Item>(
  width: number,
  items: IterableIterator<Item>,
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  const worker = async (): Promise<void> => {
    for (const item of items) await work(item);
  };
  await Promise.all(Array.from({ length: width }, worker));
}
