import type { ReactNode } from 'react';
import { isAdmin } from '../api/session.ts';
import { CodeBlock } from './copy.tsx';

const shellQuote = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

/** A call to paste into a shell. */
export const curl = (path: string, body: object, credential = isAdmin ? '$ADMIN_KEY' : '$TOKEN') =>
  `curl ${location.origin}${path} \\\n  -H "Authorization: Bearer ${credential}" \\\n  -d ${shellQuote(JSON.stringify(body))}`;

export function Empty({ title, command, children }: { title: string; command?: string; children?: ReactNode }) {
  return (
    <div className="empty">
      <strong>{title}</strong>
      {children && <p className="muted">{children}</p>}
      {command && <CodeBlock text={command} what="command" />}
    </div>
  );
}
