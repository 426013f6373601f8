import { HELD_MAIL_ORIGIN, settleHeldMail } from '../mail/outbound/held.ts';
import type { ApprovalHandler } from './outcome.ts';

/**
 * What follows from the approvals that features open with `requestApproval`, by their `origin`. An approval made
 * through the API has no origin, so it reaches none of these whatever its action says.
 */
export const APPROVAL_HANDLERS: Record<string, ApprovalHandler> = { [HELD_MAIL_ORIGIN]: settleHeldMail };
