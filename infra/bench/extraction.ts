import { type Body, readBody } from '@postern/core/mail/extract/read-body';
import { newsletter, prose, seededRandom } from './rig/corpus.ts';
import { timeEach } from './rig/measure.ts';
import type { Report } from './rig/report.ts';

const CODE = '481516';
const SENTENCE = `Your verification code is ${CODE}`;

/** Codes, links, reply text and snippet from a decoded body, over 100 different mails that each hold a code. */
export async function extractionBench(report: Report): Promise<void> {
  const random = seededRandom(5);
  const text = () => `${prose(random, 2000)}\n\n${SENTENCE}\n\n${prose(random, 2060)}`.replaceAll('\r', '');
  const html = () => newsletter(random, 60_000).replace('<body>', `<body><p>${SENTENCE}</p>`);

  async function measure(what: string, rounds: number, target: number, make: () => Omit<Body, 'subject'>) {
    const bodies = Array.from({ length: 100 }, () => ({ subject: 'Welcome', ...make() }));
    const { median } = await timeEach(rounds, (round) => {
      if (!readBody(bodies[round % bodies.length] as Body).otp.codes.includes(CODE)) throw new Error('No code found');
    });
    report({ work: `Extraction, ${what}`, unit: 'ms', postern: median, target });
  }
  await measure('4 KB of text', 10_000, 0.1, () => ({ text: text(), html: null }));
  await measure('60 KB of HTML', 1000, 2, () => ({ text: '', html: html() }));
}
