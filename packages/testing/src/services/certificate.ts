import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

export interface Certificate {
  key: string;
  /** Self-signed, so it is also the `ca` that a client trusts. */
  cert: string;
}

/** A fresh certificate for `localhost`, 127.0.0.1 and any other names given. */
export async function selfSignedCertificate(...names: string[]): Promise<Certificate> {
  const alternatives = ['IP:127.0.0.1', ...['localhost', ...names].map((name) => `DNS:${name}`)];
  const { stdout } = await promisify(execFile)('openssl', [
    ...'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -days 2 -subj /CN=localhost'.split(' '),
    ...['-addext', `subjectAltName=${alternatives.join(',')}`],
  ]);
  const split = stdout.indexOf('-----BEGIN CERTIFICATE');
  return { key: stdout.slice(0, split), cert: stdout.slice(split) };
}
