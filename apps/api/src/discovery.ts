import { addressSchema, domainOf, isOwnDomain, localpartOf } from '@postern/core/identities/address';
import { ownIssuers, resourceOf } from '@postern/core/oauth/resource';
import { validate } from '@postern/core/operations/validate';
import type { Context } from '@postern/core/platform/context';
import { invalidRequest } from '@postern/core/platform/errors';
import { publicUrl, type Settings } from '@postern/core/platform/settings';
import { VERSION } from '@postern/core/platform/version';
import { z } from 'zod';
import type { App } from './request.ts';
import { jsonResponse } from './respond.ts';

const CARD_PATH = '/.well-known/agent-card.json';
const cardQuery = z.object({ address: addressSchema.optional() });

/** In A2A's vocabulary, without claiming its wire protocol. `address` is never looked up, so it confirms nothing. */
function agentCard(settings: Settings, address: string | undefined) {
  const origin = publicUrl(settings);
  // RFC 6068 §2: `?`, `&` and `%` in a localpart would otherwise start headers.
  const mailto = address
    ? `mailto:${encodeURIComponent(localpartOf(address))}@${domainOf(address)}`
    : `mailto:{localpart}@${settings.DOMAIN}`;
  return {
    name: address ?? `Agents at ${settings.DOMAIN}`,
    description: 'Agents with mailboxes on a Postern server. Write to one by email.',
    url: origin,
    version: VERSION,
    documentationUrl: `${origin}/docs`,
    capabilities: { streaming: false, pushNotifications: false, stateTransitionHistory: false },
    defaultInputModes: ['text/plain'],
    defaultOutputModes: ['text/plain', 'application/json'],
    skills: [
      {
        id: 'email-task-threads',
        name: 'Free-form tasks',
        description: 'Takes a task described in plain words, and reports its progress and result in a mail thread.',
        tags: ['email', 'task'],
      },
    ],
    services: [
      { name: 'email', endpoint: mailto },
      { name: 'mcp', endpoint: resourceOf(ownIssuers(settings)[0]) },
    ],
  };
}

export function mountDiscovery(app: App, { settings }: Context): void {
  app.get(CARD_PATH, (c) => {
    const { address } = validate(cardQuery, { address: c.req.query('address') || undefined });
    if (address && !isOwnDomain(settings, address)) throw invalidRequest('address', "must be on this server's domain");
    return jsonResponse(agentCard(settings, address));
  });
  app.get('/.well-known/agent-registration.json', () =>
    jsonResponse({
      version: '1.0',
      domain: settings.DOMAIN,
      agentCard: publicUrl(settings) + CARD_PATH,
      proof: { type: 'http-well-known-domain-control', domain: settings.DOMAIN },
    }),
  );
}
