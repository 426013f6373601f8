import { listAllMail } from './all-mail.ts';
import { getOverview } from './overview.ts';
import { getTraffic } from './traffic.ts';
import { getTrail } from './trail/trail.ts';

export const operatorOperations = [getOverview, getTraffic, listAllMail, getTrail];
