import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseMail } from '../parse/parse-mail.ts';
import { readBody } from './read-body.ts';

const folder = new URL('cases/', import.meta.url);
const read = (path: string) => readFileSync(new URL(path, folder));
const answer = (code?: string | null, link?: string | null) => ({
  code: code?.replace(/[\s-]/g, '') || null,
  link: link && link !== '-' ? link : null,
});

const frame = read('frame.html').toString();

/** Writes out the shorthands that cases/README.md describes. */
function expand(body: string, link: string): string {
  return body
    .replace(/^<frame>(.*)/s, (_, content) => frame.replace('{body}', () => content))
    .replace(
      /\{button (.*?)\}/g,
      '<table><tr><td bgcolor="#2255cc"><a href="{link}" style="display:inline-block;padding:12px 24px;color:#ffffff">$1</a></td></tr></table>',
    )
    .replace(/\{big (.*?)\}/g, '<div style="font-size:32px;font-weight:700;letter-spacing:4px">$1</div>')
    .replaceAll('{link}', body.startsWith('<') ? link.replaceAll('&', '&amp;') : link);
}

test('whole mails give their labelled code and link first', async () => {
  const labels = Object.entries<{ code: string; link: string }>(JSON.parse(read('mails/labels.json').toString()));
  expect(labels).toHaveLength(130);
  for (const [file, { code, link }] of labels) {
    const { otp } = await parseMail(read(`mails/${file}`));
    expect.soft(answer(otp.codes[0], otp.links[0]), file).toEqual(answer(code, link));
  }
});

describe.each(readdirSync(folder).filter((file) => file.endsWith('.txt')))('%s', (file) => {
  test('bodies give their labelled code and link first', async () => {
    const cases = read(file).toString().split(/^=== /m).slice(1);
    expect(cases.length).toBeGreaterThanOrEqual(50);
    for (const written of cases) {
      const [heading, ...lines] = written.split(/\r?\n/);
      const [code, link, subject, , remark] = heading.split(' | ');
      if (remark === 'known miss') continue;
      const isHtml = lines[0].startsWith('<');
      const body = expand(lines.join('\n'), link);
      const { otp } = body.startsWith('Content-Type:')
        ? await parseMail(Buffer.from(`Subject: ${subject}\n${body}`))
        : readBody({ subject, text: isHtml ? '' : body, html: isHtml ? body : null });
      expect.soft(answer(otp.codes[0], otp.links[0]), heading).toEqual(answer(code, link));
    }
  });
});
