import { Parser } from 'htmlparser2';
import type { ParsedMail } from '../parse/parsed-mail.ts';
import { clip } from '../parse/storable.ts';

export interface Body {
  subject: string;
  text: string;
  html: string | null;
}

type BodyFacts = Pick<ParsedMail, 'text' | 'replyText' | 'snippet' | 'otp' | 'links' | 'hiddenText'>;

export function readBody(body: Body): BodyFacts {
  let visible = '';
  let skipping = false;
  const hrefs: string[] = [];
  new Parser({
    onopentag(name, { href }) {
      skipping = name === 'style' || name === 'script';
      if (name === 'a' && href?.startsWith('http')) hrefs.push(href);
    },
    onclosetag() {
      skipping = false;
      visible += ' ';
    },
    ontext(words) {
      if (!skipping) visible += words;
    },
  }).end(body.html ?? '');
  const text = body.text.trim() ? body.text : visible.trim();
  const links = [...new Set([...hrefs, ...(text.match(/https?:\/\/[^\s<>"]+/g) ?? [])])].slice(0, 100);
  const code = /code\D{0,40}(\d{4,8})\b/i.exec(`${body.subject}\n${text}`)?.[1];
  return {
    text,
    replyText: null,
    snippet: clip(text.slice(0, 2000).replace(/\s+/g, ' ').trim(), 140),
    otp: { codes: code ? [code] : [], links: links.filter((link) => /verif|confirm|token/i.test(link)) },
    links,
    hiddenText: false,
  };
}
