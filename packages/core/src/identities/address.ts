import { z } from 'zod';
import { ownDomains, type Settings } from '../platform/settings.ts';

/** A bare address in any letter case. It cannot hold a line break or a second address. */
export const addressSchema = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .regex(/^[^\s\p{Cc}@<>(),;:"\\[\]]+@[^\s\p{Cc}@<>(),;:"\\[\]]+$/u, 'must be an email address');

export const domainOf = (address: string) => address.slice(address.lastIndexOf('@') + 1);

export const localpartOf = (address: string) => address.slice(0, address.lastIndexOf('@'));

export const isOwnDomain = (settings: Settings, address: string) => ownDomains(settings).includes(domainOf(address));

/** The identity address that mail to `recipient` belongs to: lower-cased, without its `+tag`. */
export const mailboxAddress = (recipient: string) => recipient.toLowerCase().replace(/\+[^@]*(?=@[^@]*$)/, '');

/** The catch-all account is no identity, on any of our domains. */
export const catchAllLocalpart = ({ IMAP_USER }: Settings) => IMAP_USER?.toLowerCase().split('@')[0];
