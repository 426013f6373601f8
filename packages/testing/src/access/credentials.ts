import { ADMIN_KEY } from '../postern.ts';
import { type Estate, must } from './estate.ts';

const ALL_SCOPES = ['read:messages', 'messages:send', 'identities:create'];

const rotate = async ({ rig, address }: Estate, scopes?: string[]): Promise<string> =>
  (await must(rig.admin.post(`/v1/identities/${address}/token`, { scopes }))).token;

const signIn = ({ oauth, address }: Estate) => oauth.tokens(address);

const remove = ({ rig, address }: Estate) => must(rig.admin.delete(`/v1/identities/${address}`));

// The API makes children with scopes only, and those could not have built up an estate.
const adopt = ({ rig }: Estate, parent: string, child: string) => rig.ctx.sql`
  update identities set parent_id = (select id from identities where address = ${parent}) where address = ${child}`;

/** Each kind of credential, made once the estate stands. The scoped ones are the owner's own. */
export const CREDENTIALS = {
  admin: async () => ADMIN_KEY,
  owner: async ({ owner }) => owner.token,
  oauth: async (estate) => (await signIn(estate)).access_token,

  read: (estate) => rotate(estate, ['read:messages']),
  send: (estate) => rotate(estate, ['messages:send']),
  create: (estate) => rotate(estate, ['identities:create']),
  allScopes: (estate) => rotate(estate, ALL_SCOPES),
  noScopes: (estate) => rotate(estate, []),
  async oauthAllScopes(estate) {
    await rotate(estate, ALL_SCOPES);
    return (await signIn(estate)).access_token;
  },

  stranger: async ({ rig }) => (await rig.createIdentity()).token,
  /** Gave the owner its tasks and sent it files. */
  peer: async ({ peer }) => peer.token,
  delegate: async ({ delegate }) => delegate.token,
  async formerDelegate({ owner, delegate, delegation }) {
    await must(owner.delete(`/v1/delegations/${delegation}`));
    return delegate.token;
  },
  async parent(estate) {
    const parent = await estate.rig.createIdentity({ scopes: ALL_SCOPES });
    await adopt(estate, parent.address, estate.address);
    return parent.token;
  },
  async child(estate) {
    const parent = estate.rig.as(await rotate(estate, ALL_SCOPES));
    return (await must(parent.post('/v1/identities', { scopes: ['read:messages', 'messages:send'] }))).token;
  },

  none: async () => undefined,
  async rotated(estate) {
    await rotate(estate);
    return estate.owner.token;
  },
  async deleted(estate) {
    await remove(estate);
    return estate.owner.token;
  },
  async oauthOfDeleted(estate) {
    const { access_token } = await signIn(estate);
    await remove(estate);
    return access_token;
  },
  async oauthRevoked(estate) {
    const { access_token, refresh_token } = await signIn(estate);
    await must(estate.oauth.postForm('/oauth/revoke', { token: refresh_token, client_id: estate.oauth.clientId }));
    return access_token;
  },
} satisfies Record<string, (estate: Estate) => Promise<string | undefined>>;

export type Credential = keyof typeof CREDENTIALS;

export const INVALID: Credential[] = ['none', 'rotated', 'deleted', 'oauthOfDeleted', 'oauthRevoked'];

/** A new identity at the address of the deleted owner. */
export async function successor(estate: Estate): Promise<string> {
  await remove(estate);
  return (await estate.rig.createIdentity({ localpart: estate.address.split('@')[0] })).token;
}
