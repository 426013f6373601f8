import { createReadStream } from 'node:fs';
import { json } from 'node:stream/consumers';
import { importIdentities, parseImport, unknownKeys } from '@postern/core/identities/import';
import { requestImapRescan } from '@postern/core/mail/imap/state';
import { StartupError } from '@postern/core/platform/errors';
import { transaction } from '@postern/core/platform/transaction';
import { readEnvironment } from '../server/environment.ts';
import { openContext } from '../server/lifecycle.ts';
import { withTeardown } from '../server/teardown.ts';
import { instanceSettings, reachDatabase } from './reach-database.ts';

export function importFile(path: string, options: { ignoreUnknownKeys?: true }): Promise<void> {
  return withTeardown(async (defer) => {
    const content = await json(path === '-' ? process.stdin : createReadStream(path)).catch((error: Error) => {
      throw new StartupError(
        error instanceof SyntaxError ? `${path} is not JSON.` : `Cannot read ${path}: ${error.message}`,
      );
    });
    const environment = await readEnvironment();
    const settings = instanceSettings(environment);
    const entries = parseImport(content, settings);
    const unknown = unknownKeys(entries);
    if (unknown.length > 0 && !options.ignoreUnknownKeys) {
      throw new StartupError(
        `Nothing was imported: Postern has no place for ${JSON.stringify(unknown)}. If you can do without, add --ignore-unknown-keys.`,
      );
    }

    const DATABASE_URL = await reachDatabase(environment, settings, defer);
    const ctx = await openContext({ ...settings, DATABASE_URL }, defer);
    const { imported, unchanged, clashing } = await transaction(ctx, async (tx) => {
      const outcome = await importIdentities(tx, entries);
      if (outcome.imported.length > 0) requestImapRescan(tx);
      return outcome;
    });

    console.log(`Imported ${imported.length} of ${entries.length} identities; ${unchanged.length} were here already.`);
    if (imported.length > 0) {
      console.log(
        settings.IMAP_HOST ? 'The watcher will fetch their mail over IMAP.' : 'Set IMAP_HOST to fetch their mail.',
      );
    }
    if (clashing.length > 0) {
      throw new StartupError(`Not imported, because the address or the token is in use here: ${clashing.join(', ')}.`);
    }
  });
}
