import type { Schemas } from '@postern/sdk/operations.gen';
import { isAdmin } from '../api/session.ts';
import { Badge, type Tone, toneOf } from '../parts/badge.tsx';
import { plural, words } from '../parts/format.ts';
import type { Tab } from '../parts/page.tsx';

export type Webhook = Schemas['Webhook'];
type Attempt = Pick<Schemas['DeliveryAttempt'], 'outcome' | 'status' | 'reason'>;

export const WEBHOOK_TABS: Tab[] = isAdmin
  ? [
      { label: 'Endpoints', to: '/webhooks' },
      { label: 'Dead letters', to: '/dead-letters' },
    ]
  : [];

export const STANDINGS = ['healthy', 'failing', 'tripped', 'paused', 'unverified'] as const;

/** How an endpoint is doing, and why. */
export function standingOf(webhook: Webhook): { name: (typeof STANDINGS)[number]; tone: Tone; why?: string } {
  const { state, disabledReason, consecutiveFailures } = webhook;
  const failures = `${plural(consecutiveFailures, 'attempt')} in a row failed.`;
  if (disabledReason === 'manual') {
    return {
      name: 'paused',
      tone: 'plain',
      why: 'Paused by hand. Events are not queued; after resuming, replay what it missed.',
    };
  }
  if (webhook.probesStopped) {
    return {
      name: 'paused',
      tone: 'plain',
      why: `${failures} Then it was paused by hand. Deliveries are held for up to 72 hours.`,
    };
  }
  if (disabledReason === 'refused') {
    return {
      name: 'tripped',
      tone: 'bad',
      why: 'Its host resolves to an address that Postern may not call. Change the URL, resume, then replay what it missed.',
    };
  }
  if (state === 'disabled') {
    return {
      name: 'tripped',
      tone: 'bad',
      why: `${failures} Deliveries are held for up to 72 hours, and go out by themselves once a probe succeeds.`,
    };
  }
  if (consecutiveFailures > 0)
    return { name: 'failing', tone: 'warn', why: `${failures} One success resets the count.` };
  if (state === 'unverified')
    return {
      name: 'unverified',
      tone: 'warn',
      why: 'It has not accepted a request yet. Events are sent all the same.',
    };
  return { name: 'healthy', tone: 'good' };
}

export function Standing({ webhook }: { webhook: Webhook }) {
  const { name, tone } = standingOf(webhook);
  return <Badge tone={tone}>{words(name)}</Badge>;
}

export function describeAnswer({ outcome, status, reason }: Omit<Attempt, 'outcome'> & { outcome: string }): string {
  if (status === null) return words(reason ?? outcome);
  return reason && !reason.startsWith('http_') ? `${status} ${reason.replaceAll('_', ' ')}` : `HTTP ${status}`;
}

export function Answer({ attempt }: { attempt: Attempt }) {
  return <Badge tone={toneOf(attempt.outcome)}>{describeAnswer(attempt)}</Badge>;
}
