import type { Push } from './ntfy.ts';

// ntfy turns a message of 4,096 bytes into an attachment, and refuses a JSON body over 8,192 or tags over 512.
const MESSAGE_BYTES = 4095;
const MESSAGE_JSON_BYTES = 5600;
const TAGS_JSON_BYTES = 512;

const jsonBytes = (value: unknown) => Buffer.byteLength(JSON.stringify(value));

function splitMessage(message: string): string[] {
  const parts: string[] = [];
  let part = '';
  let bytes = 0;
  let escapedBytes = 0;
  for (const character of message) {
    const size = Buffer.byteLength(character);
    const escapedSize = jsonBytes(character) - 2;
    if (bytes + size > MESSAGE_BYTES || escapedBytes + escapedSize > MESSAGE_JSON_BYTES) {
      parts.push(part);
      [part, bytes, escapedBytes] = ['', 0, 0];
    }
    part += character;
    bytes += size;
    escapedBytes += escapedSize;
  }
  return [...parts, part];
}

/** The pushes that carry a notification whole: 4,000 characters can be three times what ntfy takes in one. */
export function pushParts({ title, message, priority, tags, click }: Push): Push[] {
  const fitting = tags.filter((_, index) => jsonBytes(tags.slice(0, index + 1)) <= TAGS_JSON_BYTES);
  return splitMessage(message).map((part, index, { length }) => ({
    title: length > 1 ? `${title} (${index + 1}/${length})` : title,
    message: part,
    priority,
    tags: fitting,
    click,
  }));
}
