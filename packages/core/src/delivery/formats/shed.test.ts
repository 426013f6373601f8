import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shedToFit } from './shed.ts';

const limits = {
  WEBHOOK_PAYLOAD_MAX_BYTES: 16_384,
  WEBHOOK_APPROVAL_ARGS_MAX_BYTES: 4096,
  WEBHOOK_APPROVAL_ARGS_MAX_DEPTH: 4,
};
const shed = (type, data, preview, settings = {}) =>
  shedToFit(
    { type, data: JSON.stringify(data), preview: JSON.stringify(preview) },
    { ...limits, ...settings },
    (fields) => fields,
  );

/** Each body that appears as the limit tightens, until none fits. */
function stages(type, data, preview) {
  const bodies = [];
  for (
    let body = shed(type, data, preview);
    body;
    body = shed(type, data, preview, { WEBHOOK_PAYLOAD_MAX_BYTES: body.length - 1 })
  ) {
    bodies.push(JSON.parse(body));
  }
  return bodies;
}

test('mail sheds links, codes, text, cc, to, subject and the name, in that order', () => {
  const data = { from: { address: 'a@b.c', name: 'Ann' }, to: ['t'], cc: ['c'], subject: 'Hi', autoSubmitted: 'no' };
  const bare = { ...data, cc: [], to: [], subject: '' };
  expect(stages('mail.received', data, { textPreview: 't', securityCodes: ['1'], links: ['l'] })).toEqual([
    { ...data, textPreview: 't', securityCodes: ['1'], links: ['l'] },
    { ...data, textPreview: 't', securityCodes: ['1'] },
    { ...data, textPreview: 't' },
    data,
    { ...data, cc: [] },
    { ...data, cc: [], to: [] },
    bare,
    { ...bare, from: { address: 'a@b.c' } },
  ]);
});

test('an approval sheds its arguments whole, then its subject', () => {
  const data = { to: 'r@b.c', subject: 'Ship?', digest: 'd' };
  const preview = { actionArguments: { a: 1, b: 2 } };
  expect(stages('approval.requested', data, preview)).toEqual([
    { ...data, ...preview },
    data,
    { ...data, subject: '' },
  ]);
});

test.each([
  [{ a: { b: { c: [1] } } }, true],
  [{ a: { b: { c: [[1]] } } }, false],
  [{ a: 'x'.repeat(4088) }, true],
  [{ a: `é${'x'.repeat(4087)}` }, false],
])('arguments are bounded in depth and bytes (%#)', (actionArguments, kept) => {
  expect('actionArguments' in JSON.parse(shed('approval.requested', {}, { actionArguments }))).toBe(kept);
});

test('whatever a sender writes, a mail fits and keeps its id', () => {
  const text = fc
    .tuple(fc.string({ unit: 'grapheme', maxLength: 5 }), fc.nat(3000))
    .map(([part, times]) => part.repeat(times));
  fc.assert(
    fc.property(text, text, fc.array(text, { maxLength: 3 }), (subject, name, list) => {
      const body = shed(
        'mail.received',
        { messageId: '1', subject, from: { name }, to: list, cc: list },
        { links: list },
      );
      expect(body.length).toBeLessThanOrEqual(16_384);
      expect(JSON.parse(body).messageId).toBe('1');
    }),
    { seed: 1, numRuns: 50 },
  );
});
