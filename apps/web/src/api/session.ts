import { PosternError } from '@postern/sdk/errors';

interface Session {
  kind: 'admin' | 'identity';
  address?: string;
  scopes?: string[];
  domain: string;
  webhooks: boolean;
  smtpPort: number;
}

export type Right = 'token' | 'read:messages' | 'messages:send' | 'identity' | 'admin';

// The server writes it into the page, so signing in or out is a reload.
const embedded: Session | null = JSON.parse(document.getElementById('session')?.textContent ?? 'null');

export const signedIn = embedded !== null;
export const session: Session = embedded ?? { kind: 'identity', scopes: [], domain: '', webhooks: false, smtpPort: 0 };
export const isAdmin = session.kind === 'admin';

/** Decides only what is drawn. The server checks every call itself. */
export const may = (right: Right) =>
  isAdmin || right === 'token' || (right !== 'admin' && (session.scopes?.includes(right) ?? true));

async function changeSession(method: string, body?: object): Promise<void> {
  const response = await fetch('/ui/api/session', { method, body: body && JSON.stringify(body) });
  if (!response.ok) throw await PosternError.from(response);
}

export const signIn = (token: string) => changeSession('POST', { token }).then(() => location.reload());
export const signOut = () => changeSession('DELETE').then(() => location.assign('/ui'));
