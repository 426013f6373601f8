import { domainOf } from '../../identities/address.ts';
import type { ParsedMail } from '../parse/parsed-mail.ts';
import { type SenderVerdicts, unproven } from './verdicts.ts';

/** Drops comments and quoted strings (RFC 8601 §2.2), which may repeat the sender's own words. */
function withoutFreeText(value: string): string {
  let kept = '';
  let depth = 0;
  let quoted = false;
  for (let index = 0; index < value.length; index++) {
    const character = value[index];
    if (character === '\\') index++;
    else if (character === '"' && depth === 0) quoted = !quoted;
    else if (!quoted && character === '(') depth++;
    else if (!quoted && character === ')') depth = Math.max(depth - 1, 0);
    else if (!quoted && depth === 0) kept += character;
  }
  return kept.toLowerCase();
}

/** The clauses of the topmost unbroken run of headers from the trusted server. Any further down came with the mail. */
function trustedClauses(trace: ParsedMail['trace'], serverName: string): string[] {
  let clauses: string[] | undefined;
  for (const [name, value] of trace) {
    const [server = '', ...results] = name === 'authentication-results' ? withoutFreeText(value).split(';') : [];
    if (server.trim().split(/\s/)[0] === serverName) clauses = [...(clauses ?? []), ...results];
    else if (clauses) break;
  }
  return clauses ?? [];
}

/** The verdicts that the mail server named `serverName` recorded, for mail that is read over IMAP. */
export function recordedVerdicts(parsed: ParsedMail, serverName: string | undefined): SenderVerdicts {
  if (!serverName) return unproven('none');
  const results = trustedClauses(parsed.trace, serverName).map((clause) => {
    const [, method, verdict] = /^\s*(\w+)(?:\/\d+)?\s*=\s*(\w{1,20})/.exec(clause) ?? [];
    const subject = /\s(?:header\.(?:from|d|i)|smtp\.mailfrom)\s*=\s*(\S+)/.exec(clause)?.[1];
    return { method, verdict, domain: subject && domainOf(subject) };
  });
  function verdictOf(method: string): string {
    const verdicts = results.filter((result) => result.method === method).map((result) => result.verdict);
    return method === 'dkim' && verdicts.includes('pass') ? 'pass' : (verdicts[0] ?? 'none');
  }
  const auth = { spf: verdictOf('spf'), dkim: verdictOf('dkim'), dmarc: verdictOf('dmarc') };
  const fromDomain = parsed.from && domainOf(parsed.from.address);
  const proven = results.some(
    ({ method = '', verdict, domain }) => method in auth && verdict === 'pass' && domain === fromDomain,
  );
  return { auth, authenticated: proven && ['pass', 'none'].includes(auth.dmarc) };
}
