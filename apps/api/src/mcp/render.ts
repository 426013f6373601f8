import { clip } from '@postern/core/mail/parse/storable';
import type { Fence } from './fence.ts';
import type { Fields, ToolSpec } from './spec.ts';

/** Any JSON at all. Half of such a value would mislead, so one that is too long is shown as the start of its text. */
const FREE_FORM = ['result', 'arguments', 'capabilities'];

export interface View extends Pick<ToolSpec, 'untrusted' | 'isOurs' | 'list'> {
  omit: string[];
  fence: Fence;
  /** The mailbox's address, which is our text even in a stranger's mail. */
  address: unknown;
}

export interface Caps {
  characters: number;
  items: number;
}

export interface Cut {
  part: string;
  /** In characters, or in items for a list. */
  length: number;
  nextOffset: number;
}

/** An operation's output as the model gets it: trimmed to `caps`, and with outsiders' text fenced. */
export function render(output: Fields, view: View, caps: Caps): { value: Fields; cuts: Cut[] } {
  const cuts: Cut[] = [];

  function text(whole: string, part: string, fenced: boolean): string {
    let shown = whole;
    // A shortened code or link would be a wrong one.
    if (whole.length > caps.characters && !/(^|\.)otp\./.test(part)) {
      shown = clip(whole, caps.characters);
      cuts.push({ part, length: whole.length, nextOffset: shown.length });
      shown += '…';
    }
    return fenced && whole !== '' && whole !== view.address ? view.fence(shown) : shown;
  }

  function list(items: unknown[], part: string, fenced: boolean, ours: boolean): unknown[] {
    let kept = [...items.keys()];
    if (items.length > caps.items && part !== view.list) {
      cuts.push({ part, length: items.length, nextOffset: 0 });
      // Of a task's history, the request and the latest steps matter most.
      const isHistory = part.endsWith('messages') && caps.items > 1;
      kept = isHistory ? [0, ...kept.slice(1 - caps.items)] : kept.slice(0, caps.items);
    }
    return kept.map((index) => walk(items[index], `${part}.${index}`, fenced, ours));
  }

  function object(fields: Fields, path: string, fenced: boolean, parentIsOurs: boolean): Fields {
    // Codes and verification links must be usable as they are.
    const ours = parentIsOurs || path.split('.').at(-1) === 'otp' || (view.isOurs?.(fields) ?? false);
    const shown: Fields = {};
    for (const [key, member] of Object.entries(fields)) {
      if (member === undefined || view.omit.includes(key)) continue;
      const part = path ? `${path}.${key}` : key;
      const untrusted = fenced || (!ours && (view.untrusted?.includes(key) ?? false));
      if (FREE_FORM.includes(key) && typeof member === 'object') {
        const json = JSON.stringify(member);
        shown[key] = untrusted || json.length > caps.characters ? text(json, part, untrusted) : member;
      } else shown[key] = walk(member, part, untrusted, ours);
    }
    return shown;
  }

  function walk(value: unknown, part: string, fenced: boolean, ours: boolean): unknown {
    if (typeof value === 'string') return text(value, part, fenced);
    if (Array.isArray(value)) return list(value, part, fenced, ours);
    return typeof value === 'object' && value !== null ? object(value as Fields, part, fenced, ours) : value;
  }

  return { value: object(output, '', false, false), cuts };
}
