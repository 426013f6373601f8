import type { Settings } from '../../platform/settings.ts';
import type { Parcel } from './format.ts';

export type Fields = Record<string, unknown>;

const drop = (name: string) => (fields: Fields) => {
  delete fields[name];
};

const empty = (name: string, nothing: '' | never[]) => (fields: Fields) => {
  if (name in fields) fields[name] = nothing;
};

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

const SHEDDING_MAIL = [
  drop('links'),
  drop('securityCodes'),
  drop('textPreview'),
  empty('cc', []),
  empty('to', []),
  empty('subject', ''),
  ({ from }: Fields) => isObject(from) && delete from.name,
];

const depthOf = (value: unknown): number =>
  isObject(value) ? 1 + Object.values(value).reduce<number>((deepest, part) => Math.max(deepest, depthOf(part)), 0) : 0;

const argumentsFit = (value: unknown, settings: Settings) =>
  Buffer.byteLength(JSON.stringify(value)) <= settings.WEBHOOK_APPROVAL_ARGS_MAX_BYTES &&
  depthOf(value) <= settings.WEBHOOK_APPROVAL_ARGS_MAX_DEPTH;

/** Cuts a relay event's `content`, between characters, to the most that fits. */
function cutContent(fields: Fields, fits: () => boolean): void {
  if (typeof fields.content !== 'string') return;
  const characters = [...fields.content];
  const keep = (count: number) =>
    Object.assign(fields, { content: characters.slice(0, count).join(''), content_truncated: true });
  let [fitting, tooMany] = [0, characters.length];
  while (tooMany - fitting > 1) {
    const middle = (fitting + tooMany) >> 1;
    keep(middle);
    if (fits()) fitting = middle;
    else tooMany = middle;
  }
  keep(fitting);
}

/** Serialises `wrap` of the event's fields, shedding fields in a fixed order until the body fits. */
export function shedToFit(parcel: Parcel, settings: Settings, wrap: (fields: Fields) => unknown): Buffer | undefined {
  const data: Fields = JSON.parse(parcel.data);
  const preview: Fields = JSON.parse(parcel.preview ?? '{}');
  const fields = { ...data, ...preview };
  if ('actionArguments' in fields && !argumentsFit(fields.actionArguments, settings)) delete fields.actionArguments;

  const serialise = () => Buffer.from(JSON.stringify(wrap(fields)));
  const fits = (body = serialise()) => body.length <= settings.WEBHOOK_PAYLOAD_MAX_BYTES;

  const previewOnly = Object.keys(preview).filter((name) => !(name in data));
  const steps =
    parcel.type === 'mail.received'
      ? SHEDDING_MAIL
      : [
          ...('content' in preview ? [() => cutContent(fields, fits)] : []),
          ...previewOnly.map(drop),
          empty('subject', ''),
          ...(Array.isArray(data.to) ? [empty('to', [])] : []),
        ];
  for (const step of [() => {}, ...steps]) {
    step(fields);
    const body = serialise();
    if (fits(body)) return body;
  }
  return undefined;
}
