import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { findAccount, isRoot } from '@postern/host/account';
import { startDaemon } from '@postern/host/daemon';
import { ensureProgram } from '@postern/host/install';
import { makePrivateFolder } from '@postern/host/postgres-cluster';
import type { Program } from '@postern/host/programs';
import nodemailer from 'nodemailer';
import { type Certificate, makeCertificate } from '../certificate.ts';
import { inContainers, startContainer } from './containers.ts';
import { type DovecotLayout, dovecotConfig } from './dovecot-config.ts';
import { acceptsConnections, freePort, LOOPBACK } from './ports.ts';
import { scratchFolder } from './scratch.ts';
import { startWire, type Wire } from './wire.ts';

export const DOVECOT: Program = {
  name: 'Dovecot 2.3',
  executables: ['dovecot'],
  // 2.4 reads another configuration language, and Debian packages each protocol apart.
  accepts: (path) =>
    spawnSync(path, ['--version']).stdout.toString().startsWith('2.3') &&
    (!existsSync('/usr/lib/dovecot/auth') || ['imap', 'lmtp'].every((part) => existsSync(`/usr/lib/dovecot/${part}`))),
  apt: ['dovecot-imapd', 'dovecot-lmtpd'],
};

export interface DovecotOptions {
  /** Plain text unless given. */
  tls?: 'implicit' | 'starttls';
  /** `catchall@agents.test` unless given. */
  user?: string;
}

export interface DovecotServer extends Pick<Wire, 'dropConnections' | 'stallConnections'> {
  host: string;
  imapPort: number;
  lmtpPort: number;
  user: string;
  password: string;
  /** With `tls`: the self-signed certificate to trust. */
  ca: string | undefined;
  /** The `IMAP_*` settings that point Postern here. */
  settings: Record<string, string>;
  /** Delivers to the one INBOX over LMTP. Dovecot records `to` (by default the account) in `Delivered-To`. */
  deliver(raw: string | Buffer, envelope?: { from?: string; to?: string }): Promise<void>;
  /** Drops connections and loses the index, so INBOX comes back with a new UIDVALIDITY and UIDs counted afresh. */
  changeUidValidity(): Promise<void>;
  /** Refuses IMAP connections until `goOnline`. Mail still arrives. */
  goOffline(): Promise<void>;
  goOnline(): Promise<void>;
  stop(): Promise<void>;
}

type Listening = Pick<DovecotLayout, 'imapPort' | 'lmtpPort' | 'password' | 'tls'>;

interface Instance {
  /** Runs a shell command in its folder. */
  shell(script: string): Promise<unknown>;
  stop(): Promise<unknown>;
}

export async function startDovecot({
  tls,
  user = 'catchall@agents.test',
}: DovecotOptions = {}): Promise<DovecotServer> {
  const [imapPort, lmtpPort] = await Promise.all([freePort(), freePort()]);
  const password = randomBytes(12).toString('hex');
  const certificate = tls && (await makeCertificate());
  const start = (await inContainers()) ? startInContainer : startLocally;
  const instance = await start({ imapPort, lmtpPort, password, tls }, certificate);
  const wire = await startWire(imapPort);
  const lmtp = nodemailer.createTransport({ host: LOOPBACK, port: lmtpPort, lmtp: true, ignoreTLS: true });

  return {
    host: LOOPBACK,
    imapPort: wire.port,
    lmtpPort,
    user,
    password,
    ca: certificate?.cert,
    settings: {
      IMAP_HOST: LOOPBACK,
      IMAP_PORT: String(wire.port),
      IMAP_TLS: String(tls === 'implicit'),
      IMAP_USER: user,
      IMAP_PASS: password,
    },
    async deliver(raw, { from = 'sender@outside.test', to = user } = {}) {
      await lmtp.sendMail({ raw, envelope: { from, to } });
    },
    async changeUidValidity() {
      await wire.close();
      // A session that is still closing would write its index back.
      await instance.shell(`until [ -z "$(doveadm -c dovecot.conf who -1 | sed 1d)" ]; do sleep 0.02; done
        rm -f mail/Maildir/dovecot-uidlist mail/Maildir/dovecot.*index*`);
      await wire.open();
    },
    dropConnections: wire.dropConnections,
    stallConnections: wire.stallConnections,
    goOffline: wire.close,
    goOnline: wire.open,
    async stop() {
      await wire.close();
      await instance.stop();
    },
  };
}

function filesOf(layout: DovecotLayout, certificate: Certificate | undefined): Record<string, string> {
  return {
    [`${layout.folder}/dovecot.conf`]: dovecotConfig(layout),
    ...(certificate && {
      [`${layout.folder}/cert.pem`]: certificate.cert,
      [`${layout.folder}/key.pem`]: certificate.key,
    }),
  };
}

async function startLocally(listening: Listening, certificate: Certificate | undefined): Promise<Instance> {
  const command = await ensureProgram(DOVECOT);
  const { path: folder, remove } = await scratchFolder('dovecot');
  const mailOwner = isRoot() ? findAccount('nobody') : userInfo();
  const group = execFileSync('id', ['-gn'], { encoding: 'utf8' }).trim();
  const rootless = isRoot() ? undefined : { user: userInfo().username, group };
  const files = filesOf({ ...listening, folder, listen: LOOPBACK, mailOwner, rootless }, certificate);
  await Promise.all(Object.entries(files).map(([path, content]) => writeFile(path, content)));
  await makePrivateFolder(join(folder, 'mail'), mailOwner);

  const daemon = await startDaemon({
    command,
    args: ['-F', '-c', join(folder, 'dovecot.conf')],
    isReady: () => acceptsConnections(listening.lmtpPort),
  });
  return {
    shell: (script) => promisify(execFile)('sh', ['-c', script], { cwd: folder }),
    stop: () => daemon.kill().then(remove),
  };
}

async function startInContainer(listening: Listening, certificate: Certificate | undefined): Promise<Instance> {
  const folder = '/srv/postern';
  const prepare = `install -d -o 1000 -g 1000 ${folder}/mail && ln -s /dev/stderr ${folder}/log`;
  const container = await startContainer({
    image: 'dovecot/dovecot:2.3.21',
    command: ['sh', '-c', `${prepare} && exec dovecot -F -c ${folder}/dovecot.conf`],
    ports: [listening.imapPort, listening.lmtpPort],
    files: filesOf({ ...listening, folder, listen: '*', mailOwner: { uid: 1000, gid: 1000 } }, certificate),
    readyLine: /starting up/,
  });
  return {
    shell: (script) => container.exec(['sh', '-c', script], { workingDir: folder }),
    stop: () => container.stop(),
  };
}
