import { type Look, readLook, UNKNOWN } from './look.ts';

const MAX_RULES_PER_NAME = 8;
const MAX_ANCESTORS = 32;
const MAX_NAMES = 16;

/** An element's tag, `.classes` and `#id`, with the same for the elements around it. */
export interface Named {
  names: readonly string[];
  parent: Named | null;
}

interface Rule {
  /** Names the element must have, and names that elements around it must have. */
  own: string[];
  around: string[];
  rank: number;
  look: Look;
}

/** The rules of a mail's `<style>` blocks, filed under the last name in each selector. */
export class Stylesheet {
  readonly #rules = new Map<string, Rule[]>();
  #count = 0;

  constructor(html: string) {
    for (const [, css = ''] of html.matchAll(/<style\b[^<>]*>([^<]*(?:<(?!\/style)[^<]*){0,50})/gi)) this.#read(css);
  }

  get empty(): boolean {
    return this.#count === 0;
  }

  /** The looks that apply to an element, weakest first. */
  match(element: Named): Look[] {
    const matched: Rule[] = [];
    for (const name of element.names) {
      for (const rule of this.#rules.get(name) ?? []) {
        const applies =
          rule.own.every((own) => element.names.includes(own)) &&
          rule.around.every((outer) => isInside(element, outer));
        if (applies) matched.push(rule);
      }
    }
    return matched.sort((a, b) => a.rank - b.rank).map(({ look }) => look);
  }

  #read(css: string): void {
    /** For each open block, its selector or at-rule. */
    const open: string[] = [];
    for (const [, text = '', brace] of css.replace(/\/\*.*?(?:\*\/|$)|<!--|-->/gs, '').matchAll(/([^{}]*)([{}]|$)/g)) {
      if (brace === '{') {
        open.push(text.slice(text.lastIndexOf(';') + 1).trim());
        continue;
      }
      const selectors = open.pop();
      if (!selectors || selectors.startsWith('@') || open.length > 2) continue;
      const always = open.every((outer) => /^@media\s+(?:only\s+)?(?:screen|all)$/i.test(outer));
      const look = readLook(text);
      if (Object.keys(look).length > 0)
        for (const selector of selectors.split(',')) this.#add(selector.trim(), look, always);
    }
  }

  #add(selector: string, look: Look, always: boolean): void {
    if (selector.length > 200) return;
    const compounds = selector.toLowerCase().split(/[\s>+~]+/);
    const own = namesIn(compounds.pop() ?? '');
    const name = own.at(-1);
    if (!name) return;
    const certain = always && /^[\w\s.#>-]+$/.test(selector);
    // A rule that may or may not apply never hides text, but it does put colours in doubt.
    if (!certain && look.background === undefined) return;
    const around = certain ? compounds.flatMap(namesIn) : [];
    if (around.length > 4) return;
    const specificity = [...own, ...around].reduce(
      (sum, [mark]) => sum + (mark === '#' ? 100 : mark === '.' ? 10 : 1),
      0,
    );
    const rules = this.#rules.get(name) ?? [];
    if (rules.length === MAX_RULES_PER_NAME) rules.shift();
    rules.push({
      own,
      around,
      rank: specificity * 1e7 + this.#count++,
      look: certain ? look : { background: UNKNOWN },
    });
    this.#rules.set(name, rules);
  }
}

function namesIn(compound: string): string[] {
  return compound.replace(/[:[].*/s, '').match(/[.#]?[\w-]+/g) ?? [];
}

export function namesOf(tag: string, classes: string, id: string): string[] {
  const names = [tag];
  if (classes) for (const name of classes.toLowerCase().split(/\s+/, MAX_NAMES)) names.push(`.${name}`);
  if (id) names.push(`#${id.toLowerCase()}`);
  return names;
}

function isInside(element: Named, name: string): boolean {
  let outer = element.parent;
  for (let steps = 0; outer && steps < MAX_ANCESTORS; steps++, outer = outer.parent) {
    if (outer.names.includes(name)) return true;
  }
  return false;
}
