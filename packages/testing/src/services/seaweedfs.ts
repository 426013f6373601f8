import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { startDaemon } from '@postern/host/daemon';
import { ensureProgram } from '@postern/host/install';
import type { Program } from '@postern/host/programs';
import { acceptsConnections, freePort, LOOPBACK } from './ports.ts';
import { scratchFolder } from './scratch.ts';

export const SEAWEEDFS: Program = { name: 'SeaweedFS', executables: ['weed'], conda: 'seaweedfs', brew: 'seaweedfs' };

export interface S3Server {
  /** Takes path-style requests, and checks their signatures. */
  endpoint: string;
  region: string;
  /** Already created, and empty. */
  bucket: string;
  accessKeyId: string;
  secretAccessKey: string;
  stop(): Promise<void>;
}

export async function startSeaweedFs(): Promise<S3Server> {
  const command = await ensureProgram(SEAWEEDFS);
  const scratch = await scratchFolder('seaweedfs');
  const [master, filer, s3] = await Promise.all([portPair(), portPair(), portPair()]);
  const bucket = 'postern';
  const accessKey = randomBytes(10).toString('hex');
  const secretKey = randomBytes(20).toString('hex');
  const actions = ['Admin', 'Read', 'Write', 'List'];
  await writeFile(
    join(scratch.path, 's3.json'),
    JSON.stringify({ identities: [{ name: 'postern', credentials: [{ accessKey, secretKey }], actions }] }),
  );

  const ports = { master, filer, s3, volume: await portPair() };
  const daemon = await startDaemon({
    command,
    cwd: scratch.path,
    env: {},
    args: [
      ...['server', '-dir=.', `-ip=${LOOPBACK}`, `-ip.bind=${LOOPBACK}`, '-master.telemetry=false'],
      ...['-master.raftHashicorp', '-master.electionTimeout=1s', '-master.heartbeatInterval=100ms'],
      ...['-master.volumeSizeLimitMB=256', '-volume.max=32', '-volume.minFreeSpace=100MiB', '-volume.preStopSeconds=0'],
      ...['-filer', '-filer.localSocket=filer.sock', '-s3', '-s3.localSocket=s3.sock', '-s3.config=s3.json'],
      '-s3.port.iceberg=0',
      ...Object.entries(ports).flatMap(([part, { http, grpc }]) => [
        `-${part}.port=${http}`,
        `-${part}.port.grpc=${grpc}`,
      ]),
    ],
    stopSignal: 'SIGKILL',
    isReady: () => acceptsConnections(s3.http),
  });

  const address = ({ http, grpc }: typeof master) => `${LOOPBACK}:${http}.${grpc}`;
  const shell = promisify(execFile)(command, ['shell', `-master=${address(master)}`, `-filer=${address(filer)}`], {
    env: { TMPDIR: scratch.path },
  });
  shell.child.stdin?.end(`s3.bucket.create -name ${bucket}\n`);
  await shell;

  return {
    endpoint: `http://${LOOPBACK}:${s3.http}`,
    region: 'us-east-1',
    bucket,
    accessKeyId: accessKey,
    secretAccessKey: secretKey,
    async stop() {
      await daemon.kill();
      await scratch.remove();
      // These have no flag that would move them into the scratch folder.
      for (const [part, { grpc }] of Object.entries(ports)) {
        await rm(`/tmp/seaweedfs-${part}-grpc-${grpc}.sock`, { force: true });
      }
    },
  };
}

const portPair = async () => ({ http: await freePort(), grpc: await freePort() });
