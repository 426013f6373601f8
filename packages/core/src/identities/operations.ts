import { createIdentity } from './create.ts';
import { deleteIdentity } from './delete.ts';
import { listIdentities } from './list.ts';
import { getPushTier, setPushTier } from './push-tier.ts';
import { rotateToken } from './rotate.ts';

export const identityOperations = [
  createIdentity,
  listIdentities,
  rotateToken,
  deleteIdentity,
  getPushTier,
  setPushTier,
];
