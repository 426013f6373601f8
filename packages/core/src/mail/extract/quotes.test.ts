import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readBody } from './read-body.ts';

const reply = (text: string, subject = 'Re: plans') => readBody({ subject, text, html: null });
const OLD = 'Your login code is 482913';
const HISTORIES = [
  `On Fri, Jan 1, 2027 at 6:02 PM Ann <ann@example.com> wrote:\n> ${OLD}\n>\n> Ann`,
  `On Fri, Jan 1, 2027 at 6:02 PM Annabel Featherstonehaugh <\nann@example.com> wrote:\n\n> ${OLD}`,
  `> On 1 Jan 2027, at 18:02, Ann <ann@example.com> wrote:\n> \n> ${OLD}`,
  `On 1/1/27 18:02, Ann wrote:\n${OLD}`,
  `Ann wrote:\n> ${OLD}`,
  `Am 01.01.2027 um 18:02 schrieb Ann:\n> ${OLD}`,
  `Le ven. 1 janv. 2027 à 18:02, Ann <ann@example.com> a écrit :\n> ${OLD}`,
  `пт, 1 янв. 2027 г. в 18:02, Ann <ann@example.com>:\n> ${OLD}`,
  `2027年1月1日(金) 18:02 Ann <ann@example.com>:\n> ${OLD}`,
  `在 2027年1月1日 18:02，Ann 写道：\n${OLD}`,
  `-----Original Message-----\nFrom: Ann\n\n${OLD}`,
  `________________________________\nFrom: Ann <ann@example.com>\nSent: Friday\nTo: Fox\nSubject: plans\n\n${OLD}`,
  `Von: Ann\nGesendet: Freitag\nAn: Fox\nBetreff: plans\n\n${OLD}`,
  `发件人: Ann\n发送时间: 2027年1月1日\n收件人: Fox\n主题: plans\n\n${OLD}`,
];
const SIGNATURES = [
  '',
  '\n\n-- \nBo\nAcme Ltd',
  '\n\nSent from my iPhone',
  '\n\nVon meinem iPhone gesendet',
  '\n\nKind regards,\nBo Lind\nHead of Sales | Acme\n+44 20 7946 0018',
];

test.each(HISTORIES)('quoted history is set aside: %j', (history) => {
  expect(reply(`Yes, do that.\n\n${history}`)).toMatchObject({ replyText: 'Yes, do that.', otp: { codes: [] } });
});

test('whatever the new words, they are all that is left', () => {
  const words = fc.array(fc.lorem({ mode: 'sentences', maxCount: 2 }), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(words, fc.constantFrom(...SIGNATURES), fc.constantFrom(...HISTORIES), (lines, signature, history) => {
      expect(reply(`${lines.join('\n')}${signature}\n\n${history}`).replyText).toBe(lines.join('\n'));
      expect(reply(lines.join('\n')).replyText).toBeNull();
    }),
    { seed: 7, numRuns: 300 },
  );
});

test('answers between and below quotes are kept', () => {
  const text = 'On 1 Jan 2027, Ann wrote:\n> Monday?\nNo.\n\n> Tuesday?\nYes.';
  expect(reply(text).replyText).toBe('No.\n\nYes.');
});

test.each([
  'Run this:\n\n> npm install\n\nand tell me what it says.',
  'The trip:\nFrom: Oslo\nTo: Bergen\nDate: Monday',
  'In 2019 the committee wrote:\nno changes are needed.',
  'Thanks,\nbut I have two questions.\nWho pays?\nAnd when?',
  'See you there.\n\nBest,\nBo',
])('the sender’s own words are not taken for history: %j', (text) => {
  expect(reply(text, 'plans').replyText).toBeNull();
});

test.each([
  `<div class="gmail_quote"><div class="gmail_attr">On Fri, Ann wrote:</div><blockquote class="gmail_quote">${OLD}</blockquote></div>`,
  `<div>On 1 Jan 2027, at 18:02, Ann wrote:</div><blockquote type="cite">${OLD}</blockquote>`,
  `<div class="gmail_signature">Bo, Acme</div><div class="yahoo_quoted">${OLD}</div>`,
  `<hr><div id="divRplyFwdMsg"><b>From:</b> Ann<br><b>Sent:</b> Friday<br><b>Subject:</b> plans</div><div>${OLD}</div>`,
  `<blockquote>${OLD}</blockquote>`,
])('HTML quotes are set aside: %s', (history) => {
  const body = readBody({ subject: 'Re: plans', text: '', html: `<div>Yes, do that.</div>${history}` });
  expect(body).toMatchObject({ replyText: 'Yes, do that.', otp: { codes: [] } });
  expect(body.text).toContain(OLD);
});

test('a forwarded mail is not the sender’s words, but its code is wanted', () => {
  const text = `For you.\n\nBegin forwarded message:\n\n> From: Acme\n> Subject: Sign in\n>\n> ${OLD}`;
  expect(reply(text, 'Fwd: Sign in')).toMatchObject({ replyText: 'For you.', otp: { codes: ['482913'] } });
});
