import { z } from 'zod';
import { addressSchema } from '../identities/address.ts';
import { timeSchema } from '../operations/schemas.ts';

export const OPEN_STATES = ['submitted', 'working', 'input-required'] as const;
export const TASK_STATES = [...OPEN_STATES, 'completed', 'failed'] as const;
export const TASK_KINDS = ['task', 'approval'] as const;
export type TaskState = (typeof TASK_STATES)[number];
export type TaskKind = (typeof TASK_KINDS)[number];

export const isTerminal = (state: TaskState) => state === 'completed' || state === 'failed';

export const stateSchema = z.enum(TASK_STATES);

export const taskIdSchema = z.guid().toLowerCase().describe('The id of the task.');

export const actorSchema = addressSchema.optional().describe('The identity to act as. Required with an admin key.');

export const bodySchema = z.string().max(1_000_000);

/** Room for the longest body in three-byte characters, and a result. */
export const MAX_REQUEST_BYTES = 4 * 1024 * 1024;

export const leaseTokenSchema = z.string().min(1).max(256).describe('The token that the claim returned.');

export const waitFields = {
  wait: z.boolean().optional().describe('Hold the answer until the task ends. On a timeout the open task is returned.'),
  timeoutSec: z.number().min(1).max(600).optional().describe('How long `wait` lasts, up to `MCP_MAX_WAIT_SECONDS`.'),
};

export const actionSchema = z.strictObject({
  type: z.string().min(1).max(200),
  name: z.string().min(1).max(200),
  arguments: z.unknown().nonoptional('is required').describe('Any JSON. Postern records it and never runs it.'),
});
export type Action = z.output<typeof actionSchema>;

const messageSchema = z
  .object({
    id: z.string().describe('The id of the mail that carried this step, in the inbox of `to`.'),
    from: z.string(),
    to: z.string(),
    subject: z.string(),
    date: timeSchema,
    state: stateSchema,
    body: z.string(),
    result: z.unknown().optional(),
  })
  .meta({ id: 'TaskMessage' });
export type TaskMessage = z.output<typeof messageSchema>;

const approvalSchema = z
  .object({
    action: actionSchema,
    reviewer: z.string(),
    expiresAt: timeSchema,
    digest: z.string().describe('SHA-256 of the action in RFC 8785 form, in hex.'),
    origin: z.string().optional().describe('Set only when Postern itself asked, and will carry out the action.'),
  })
  .meta({ id: 'Approval' });

export const taskSchema = z
  .object({
    id: z.string(),
    from: z.string(),
    to: z.string(),
    subject: z.string(),
    state: stateSchema.describe('A REJECTED approval is `completed` too: read `result.decision`.'),
    createdAt: timeSchema,
    updatedAt: timeSchema,
    messages: z.array(messageSchema).describe('Every step, oldest first.'),
    result: z
      .unknown()
      .optional()
      .describe(
        'The latest result. For an approval, `result.decision` is `approved`, `rejected`, `expired` or `cancelled`: act only on `approved`.',
      ),
    kind: z.literal('approval').optional(),
    approval: approvalSchema.optional(),
    parentTaskId: z.string().optional(),
    claimedUntil: timeSchema.optional().describe('When the live lease ends.'),
    leaseGeneration: z.int().optional().describe('The number of the live lease, from 1.'),
  })
  .meta({ id: 'Task' });
export type TaskView = z.input<typeof taskSchema>;
