import { SETTING_GROUPS } from '@postern/core/platform/settings';
import type { z } from 'zod';

const INTRODUCTION = `# Configuration

<!-- Generated from packages/core/src/platform/settings by \`npm run generate\`. -->

Settings are environment variables. An empty value counts as unset, and a bad one stops the start with one line that
names it. A flag is \`true\` or \`false\` (also \`1\`/\`0\`, \`yes\`/\`no\`, \`on\`/\`off\`), in any letter case.

\`postern up\` reads the environment first, then \`.env\` in the current folder, then \`postern.env\` in \`DATA_DIR\`. Its first
run writes that last file (mode 0600) with generated \`API_KEYS\` and \`TASK_SIGNING_SECRET\`, \`DOMAIN=agents.test\`,
\`WEBHOOKS_ENABLED=true\` and \`SMTP_LISTEN_PORT=2525\`. Every process that shares a database needs the same settings.
`;

function row([name, schema]: [string, z.ZodType]): string {
  const { description, fallback } = schema.meta() ?? {};
  return `| \`${name}\` | ${fallback ? `\`${fallback}\`` : ''} | ${description?.replaceAll('|', '\\|')} |\n`;
}

export const configurationPage = () =>
  INTRODUCTION +
  Object.entries(SETTING_GROUPS)
    .map(
      ([title, group]) =>
        `\n## ${title}\n\n| Setting | Default | Meaning |\n|---|---|---|\n${Object.entries(group).map(row).join('')}`,
    )
    .join('');
