import { purgeRevokedDelegations } from '@postern/core/access/revoke';
import { purgeAuditEvents } from '@postern/core/audit/record';
import { continueReplays } from '@postern/core/delivery/replay';
import { purgeAttempts, purgeDeletedEndpoints, purgeEvents } from '@postern/core/delivery/retention';
import { expireIdentities } from '@postern/core/identities/delete';
import { purgeRetiredAddresses } from '@postern/core/mail/imap/state';
import { purgeSends } from '@postern/core/mail/outbound/history';
import { drainOutbox } from '@postern/core/mail/outbound/outbox';
import { purgeMail } from '@postern/core/mail/remove';
import { mergeSearchIndex } from '@postern/core/mail/search/indexing';
import { purgeQuickTurns } from '@postern/core/mail/threads/loop-guard';
import { pushNotifications } from '@postern/core/notifications/push';
import { purgeNotifications } from '@postern/core/notifications/record';
import { expireOAuth } from '@postern/core/oauth/grants';
import { heartbeat } from '@postern/core/operator/heartbeat';
import { rollUpTallies } from '@postern/core/operator/roll-up';
import type { Chore } from '@postern/core/platform/chores';
import { housekeeping } from '@postern/core/platform/housekeeping';
import { type Purge, retentionChore } from '@postern/core/platform/retention';
import { expireSessions } from '@postern/core/sessions/session';
import { abandonBacklogs } from '@postern/core/tasks/abandon';
import { expireApprovals } from '@postern/core/tasks/settle';
import { noteRecipientStates, purgeTransfers } from '@postern/core/transfers/retention';
import { sweepTransfers } from '@postern/core/transfers/sweep';

/** In order: what reads the logs first, deliveries before the events they point to, and events before their mail. */
const PURGES: Purge[] = [
  noteRecipientStates,
  purgeAttempts,
  purgeDeletedEndpoints,
  purgeEvents,
  purgeNotifications,
  purgeRevokedDelegations,
  purgeAuditEvents,
  purgeTransfers,
  purgeSends,
  purgeQuickTurns,
  purgeMail,
  purgeRetiredAddresses,
];

export const CHORES: Chore[] = [
  housekeeping,
  retentionChore(PURGES),
  expireIdentities,
  continueReplays,
  expireApprovals,
  abandonBacklogs,
  mergeSearchIndex,
  drainOutbox,
  sweepTransfers,
  expireSessions,
  expireOAuth,
  pushNotifications,
  heartbeat,
  rollUpTallies,
];
