import { PosternError } from '@postern/sdk/errors';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { words } from './format.ts';

const EXPLANATIONS: Record<string, string> = {
  unauthorized: 'That key or token is not valid.',
  not_found: 'It does not exist, or no longer does.',
  address_exists: 'That address is taken.',
  smtp_not_configured: 'No relay is set up for mail to other domains. Set SMTP_HOST.',
  webhooks_disabled: 'Webhooks are off. Start Postern with WEBHOOKS_ENABLED=true.',
};

export function explain(error: Error): string {
  if (!(error instanceof PosternError)) return error.message;
  const retry = error.retryAfterSec ? ` Try again in ${Math.ceil(error.retryAfterSec)} s.` : '';
  const message = EXPLANATIONS[error.code] ?? words(error.code) + error.message.slice(error.code.length);
  return `${message.replace(/\.$/, '')}.${retry}`;
}

export function Problem({ error }: { error: Error | null }) {
  return (
    error && (
      <p className="notice bad" role="alert">
        {explain(error)}
      </p>
    )
  );
}

/** Draws a query's data. When a refresh fails, what was last read stays, unless it is gone or now forbidden. */
export function Loaded<Data>({ query, children }: { query: UseQueryResult<Data>; children(data: Data): ReactNode }) {
  const { data, error } = query;
  const refused = error instanceof PosternError && [403, 404].includes(error.status);
  return (
    <>
      <Problem error={error} />
      {data !== undefined && !refused && children(data)}
      {query.isPending && (
        <p className="loading" aria-busy="true">
          Loading…
        </p>
      )}
    </>
  );
}
