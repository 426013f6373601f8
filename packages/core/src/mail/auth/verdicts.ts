import type { MailAuth } from '../tables.ts';

export interface SenderVerdicts {
  auth: MailAuth;
  /** SPF or DKIM passed for the domain of the one From address. */
  authenticated: boolean;
}

export const unproven = (verdict: string): SenderVerdicts => ({
  auth: { spf: verdict, dkim: verdict, dmarc: verdict },
  authenticated: false,
});
