/** How an element parts its text from what is around it, from least to most. */
export const Gap = { none: 0, space: 1, cell: 2, line: 3, paragraph: 4 } as const;

export interface Tag {
  gap: number;
  empty: boolean;
  /** Its content is not prose, and leaving it out hides nothing. */
  silent: boolean;
  emphasised: boolean;
  /** Open elements that this one ends when it starts right inside them (HTML 13.1.2.4). */
  ends: readonly string[];
}

const words = (list: string) => list.split(' ');
const PARAGRAPHS = words('p h1 h2 h3 h4 h5 h6 blockquote pre ul ol dl hr');
const LINES = words(
  'div table tr li dt dd section article header footer main nav aside address center form fieldset figure figcaption caption details summary option',
);
const CELLS = words('td th');
const EMPTY = words('area base br col embed hr img input link meta param source track wbr');
const SILENT = words('style script title xml iframe noembed noframes');
const EMPHASISED = words('b strong h1 h2 h3 h4 code kbd samp tt pre mark big');
const ENDS: Record<string, string[]> = {
  td: words('p td th'),
  th: words('p td th'),
  tr: words('p td th tr'),
  li: words('p li'),
  dt: words('p dt dd'),
  dd: words('p dt dd'),
  option: ['option'],
  a: ['a'],
};

function describe(name: string): Tag {
  const block = PARAGRAPHS.includes(name) ? Gap.paragraph : LINES.includes(name) ? Gap.line : Gap.none;
  return {
    gap: CELLS.includes(name) ? Gap.cell : block,
    empty: EMPTY.includes(name),
    silent: SILENT.includes(name),
    emphasised: EMPHASISED.includes(name),
    ends: ENDS[name] ?? (block && name !== 'table' ? ['p'] : []),
  };
}

const TAGS = new Map(
  [...PARAGRAPHS, ...LINES, ...CELLS, ...EMPTY, ...SILENT, ...EMPHASISED, 'a'].map((name) => [name, describe(name)]),
);
const INLINE = describe('span');

export function tagNamed(name: string): Tag {
  return TAGS.get(name) ?? INLINE;
}
