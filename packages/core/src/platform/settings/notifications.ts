import { z } from 'zod';
import { choice, count, flag, httpUrl, optional, text } from './kinds.ts';

export const notificationSettings = {
  NTFY_ENABLED: flag(false, 'Push notifications through ntfy.'),
  NTFY_INTERNAL_URL: optional(httpUrl, 'Where Postern reaches ntfy.'),
  NTFY_ADMIN_USER: text('admin', "The name of ntfy's admin account."),
  NTFY_ADMIN_PASSWORD: optional(z.string(), "The password of ntfy's admin account."),
  NOTIFY_PUBLIC_URL: optional(httpUrl, 'Where phones reach ntfy.'),
  NOTIFY_RATE_LIMIT: count(10, 'Alerts to the human an hour from one identity. 0 is off.'),
  PUSH_POLICY: choice(['otp', 'all', 'none'], 'Which arriving mail alerts the human: `otp`, `all` or `none`.'),
};
