import {
  ArrowLeftRight,
  Bell,
  Bot,
  Gauge,
  Inbox,
  KeyRound,
  ListChecks,
  type LucideIcon,
  ScrollText,
  Users,
  Webhook,
} from 'lucide-react';
import { isAdmin, may, type Right, session } from '../api/session.ts';

interface Section {
  label: string;
  path: string;
  Icon: LucideIcon;
  right: Right;
  /** Pressed after `g`. */
  key: string;
  /** Other paths that belong to it. */
  owns?: string[];
}

const ALL: Section[] = [
  { label: 'Overview', path: '/', Icon: Gauge, right: 'admin', key: 'o' },
  {
    label: 'Mail',
    path: '/inbox',
    Icon: Inbox,
    right: 'read:messages',
    key: 'm',
    owns: ['/sent', '/quarantine', '/suppressions'],
  },
  { label: 'Tasks', path: '/tasks', Icon: ListChecks, right: 'identity', key: 't' },
  {
    label: 'Webhooks',
    path: '/webhooks',
    Icon: Webhook,
    right: 'identity',
    key: 'w',
    owns: ['/dead-letters', '/deliveries'],
  },
  { label: 'Transfers', path: '/transfers', Icon: ArrowLeftRight, right: 'identity', key: 'f' },
  { label: 'Notifications', path: '/notifications', Icon: Bell, right: 'identity', key: 'n' },
  isAdmin
    ? { label: 'Identities', path: '/identities', Icon: Users, right: 'admin', key: 'i' }
    : { label: 'Identity', path: `/identities/${session.address}`, Icon: Users, right: 'identity', key: 'i' },
  { label: 'Agents', path: '/agents', Icon: Bot, right: 'admin', key: 'a' },
  { label: 'OAuth grants', path: '/oauth/grants', Icon: KeyRound, right: 'admin', key: 'c' },
  { label: 'Audit log', path: '/audit', Icon: ScrollText, right: 'admin', key: 'l' },
];

export const SECTIONS = ALL.filter((section) => may(section.right));

export const isWithin = ({ path, owns = [] }: Section, pathname: string) =>
  [path, ...owns].some((start) => pathname === start || pathname.startsWith(`${start}/`));
