import { type Input, JSON_OPERATIONS, ROUTES } from '@postern/sdk/operations.gen';
import { printBytes } from '../download.ts';
import { UsageError } from '../failure.ts';
import { callOperation } from '../operation.ts';
import { type Fields, runs, type Session } from '../spec.ts';
import { print, table } from '../terminal.ts';
import { parseJson } from '../values.ts';
import { follow } from './events.ts';
import { fileSource } from './transfers.ts';

interface Call {
  operationId?: string;
  fields: string[];
  data?: unknown;
  upload?: string;
}

function inputOf({ fields, data = {} }: Call): Fields {
  if (typeof data !== 'object' || !data || Array.isArray(data)) throw new UsageError('--data must be a JSON object');
  const pairs = fields.map((field) => {
    const [, name, isJson, value = ''] = /^(\w+)(:?)=(.*)$/s.exec(field) ?? [];
    if (!name) throw new UsageError(`${field} is neither name=text nor name:=json`);
    return [name, isJson ? parseJson(value) : value];
  });
  return { ...data, ...Object.fromEntries(pairs) };
}

async function call(request: Call, session: Session): Promise<unknown> {
  const { operationId: id, upload } = request;
  if (id === undefined) {
    const routes = Object.entries(ROUTES).map(([operationId, [method, path]]) => ({ operationId, method, path }));
    return session.json ? routes : print(table(routes, ['operationId', 'method', 'path']));
  }
  if (!Object.hasOwn(ROUTES, id)) throw new UsageError(`there is no operation ${id}; "postern call" lists them`);
  if ((id === 'uploadTransferFile') !== (upload !== undefined)) {
    throw new UsageError('--upload goes with uploadTransferFile, and only with it');
  }
  const input = inputOf(request);
  if (upload !== undefined) {
    return session.client.uploadTransferFile(input as Input<'uploadTransferFile'>, (await fileSource(upload)).stream());
  }
  if (id === 'streamEvents') return follow(input, { ...session, json: true });
  if (JSON_OPERATIONS.some((known) => known === id)) return callOperation(session, id, input);
  // What is left answers with bytes, and all of it is fetched alike.
  return printBytes(await session.client.download(id as 'getRawMessage', input as Input<'getRawMessage'>));
}

export const CALL = runs('call [operationId] [fields...]', 'call any route of /docs, or list them', call, {
  flags: [
    ['--data <json>', 'the input as one object: JSON, @file, or - for standard input'],
    ['--upload <filename>', 'the file for uploadTransferFile'],
  ],
  show: (answer) => JSON.stringify(answer, null, 2),
  examples: [
    'listAuditEvents outcome=denied',
    'setPushTier address=scout@agents.test pushContentTier:=2',
    'sendMail --data @mail.json',
  ],
});
