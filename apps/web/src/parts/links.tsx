import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { isAdmin } from '../api/session.ts';

export function TrailLink({ id, children }: { id: string; children?: ReactNode }) {
  return (
    <Link to="/trail" search={{ id }}>
      {children ?? <code>{id}</code>}
    </Link>
  );
}

export function IdentityLink({ address }: { address: string }) {
  if (address === '*') return 'Every identity';
  if (!isAdmin) return address;
  return (
    <Link to="/identities/$address" params={{ address }} className="quiet">
      {address}
    </Link>
  );
}
