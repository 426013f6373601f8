/** One line of the results table. */
export interface Row {
  work: string;
  unit: '/s' | 'MB/s' | 'ms' | 's' | 'MB' | '×';
  postern: number;
  peer?: [name: string, value: number];
  /** With a peer, the least ratio that meets it; without, a bound on Postern's own figure. */
  target?: number;
}

export type Report = (row: Row) => void;

const figure = (value: number) =>
  value >= 100 ? Math.round(value).toLocaleString('en') : String(Number(value.toPrecision(value >= 10 ? 3 : 2)));

export const TABLE_HEAD = '| Work | Postern | Peer | Ratio | Target | |\n|---|---|---|---|---|---|';

/** A Markdown table row. A ratio above 1 always means that Postern is ahead. */
export function tableRow({ work, unit, postern, peer, target }: Row): string {
  const isRate = unit.endsWith('/s');
  const shown = (value: number) => figure(value) + (unit === '/s' || unit === '×' ? unit : ` ${unit}`);
  const ratio = peer && (isRate ? postern / peer[1] : peer[1] / postern);
  const cells = [work, shown(postern), peer ? `${peer[0]} ${shown(peer[1])}` : '', ratio ? `${figure(ratio)}×` : ''];
  if (target === undefined) cells.push('', '');
  else if (ratio) cells.push(`${target}×`, ratio >= target ? 'met' : '**missed**');
  else
    cells.push(
      `${isRate ? '≥' : '≤'} ${shown(target)}`,
      (isRate ? postern >= target : postern <= target) ? 'met' : '**missed**',
    );
  return `| ${cells.join(' | ')} |`;
}
