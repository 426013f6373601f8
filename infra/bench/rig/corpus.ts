/** Mail for benchmarks. Words follow Zipf's law, as real text does: common English words, then a long invented tail. */

const COMMON =
  `the to and of a you your in for is we that on this with it be are have our at as will if from or please can not by
all has been more an any new us about here was account order team time thanks email now get see update message help one
service next when out up do so but my me information support week today day may just need would which what there they
meeting review project report customer payment delivery schedule request change access note list work made number send
following details questions available thank regards best contact link view month year before after also use know make
invoice shipping product price offer plan release issue status share file document call notice reply address business`.split(
    /\s+/,
  );

const VOCABULARY_SIZE = 50_000;
const SYLLABLES =
  'ba con de er fi gra hol in jo ka lu men no or pre qui ra sta ti un ver wa xi yo zen ing ly tion'.split(' ');

export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

export function wordOfRank(rank: number): string {
  let word = COMMON[rank] ?? '';
  for (let rest = word ? 0 : rank; rest > 0; rest = Math.floor(rest / SYLLABLES.length))
    word += SYLLABLES[rest % SYLLABLES.length];
  return word;
}

const WORDS = Array.from({ length: VOCABULARY_SIZE }, (_, rank) => wordOfRank(rank));

/** A rank drawn with a chance in inverse proportion to it. */
export const randomWord = (random: () => number) => WORDS[Math.floor(VOCABULARY_SIZE ** random()) - 1] as string;

/** About `bytes` of sentences, wrapped at 72 columns. */
export function prose(random: () => number, bytes: number): string {
  let text = '';
  let column = 0;
  for (let start = true; text.length < bytes; ) {
    let word = random() < 0.01 ? String(Math.floor(random() * 100_000)) : randomWord(random);
    if (start) word = word.charAt(0).toUpperCase() + word.slice(1);
    start = random() < 0.07;
    if (start) word += '.';
    const wraps = column + word.length >= 72 || (start && random() < 0.2);
    text += word + (wraps ? '\r\n' : ' ');
    column = wraps ? 0 : column + word.length + 1;
  }
  return text;
}

/** A table-layout newsletter of about `bytes`, with inline styles and tracking links. */
export function newsletter(random: () => number, bytes: number): string {
  let html = '<html><head><style>td{font-family:Arial;color:#202124}</style></head><body><table width="600">';
  while (html.length < bytes) {
    const link = `https://news.example/c/${Math.floor(random() * 1e12).toString(36)}?utm_source=mail&amp;utm_medium=email`;
    html += `<tr><td style="padding:16px 24px;font-size:15px;line-height:22px;border-bottom:1px solid #e0e0e0">\r
<img src="https://news.example/i.png" width="64" alt=""><h2 style="margin:0 0 8px;font-size:18px">${prose(random, 30)}</h2>\r
<p style="margin:0">${prose(random, 200)}</p><a href="${link}" style="color:#1a73e8;text-decoration:none">Read more</a></td></tr>\r\n`;
  }
  return `${html}</table></body></html>`;
}

export const mailbox = (index: number) => `box${index}@agents.test`;

export function mailHead(
  serial: number,
  to: string,
  subject: string,
  contentType = 'text/plain; charset=utf-8',
): string {
  return `From: Sender ${serial % 97} <sender${serial % 97}@example.org>\r
To: ${to}\r
Subject: ${subject}\r
Date: ${new Date().toUTCString().replace('GMT', '+0000')}\r
Message-ID: <${serial}.${process.pid}@example.org>\r
MIME-Version: 1.0\r
Content-Type: ${contentType}\r
\r
`;
}

const BODIES = 5000;

/** Makes 4 KB text mails. Each has a word of its own, `ref<serial>`, and one in ten has a sign-up code. */
export function textMails(seed = 1): (serial: number, to: string) => string {
  const random = seededRandom(seed);
  const drafts = Array.from({ length: BODIES }, () => ({
    subject: prose(random, 35).replace(/\s+/g, ' ').trim(),
    body: prose(random, 3820),
  }));
  return (serial, to) => {
    const { subject, body } = drafts[(serial * 7 + Math.floor(serial / BODIES)) % BODIES] as (typeof drafts)[number];
    const code = serial % 10 === 3 ? `Your verification code is ${100_000 + (serial % 900_000)}\r\n\r\n` : '';
    return `${mailHead(serial, to, subject)}${code}${body}\r\nref${serial}\r\n`;
  };
}
