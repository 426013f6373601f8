import { createHash } from 'node:crypto';

export type Random = ReturnType<typeof seededRandom>;

/** Each `purpose` has a sequence of its own, so that timing elsewhere cannot change it. */
export function seededRandom(seed: number, purpose: string) {
  let drawn = 0;
  const next = () => createHash('sha256').update(`${seed} ${purpose} ${drawn++}`).digest().readUInt32BE() / 2 ** 32;
  const between = (least: number, most: number) => least + Math.floor(next() * (most - least + 1));
  return {
    between,
    chance: (probability: number) => next() < probability,
    pick: <Item>(items: readonly Item[]) => items[between(0, items.length - 1)] as Item,
    shuffled: <Item>(items: readonly Item[]) =>
      items
        .map((item) => ({ item, rank: next() }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ item }) => item),
  };
}
