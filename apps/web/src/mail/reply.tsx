import type { Schemas } from '@postern/sdk/operations.gen';
import { api } from '../api/queries.ts';
import { FormAction } from '../parts/actions.tsx';
import { Check, Field } from '../parts/form.tsx';
import { senderName } from '../parts/format.ts';
import { toast } from '../parts/toast.tsx';

export const announceSend = ({ queued }: Schemas['SendReceipt']) =>
  toast(queued ? 'Sent.' : 'Held until it is approved.');

export function Reply({ address, message }: { address: string; message: Schemas['Message'] }) {
  return (
    <FormAction
      label="Reply"
      title={`Reply to ${senderName(message.from)}`}
      confirm="Send"
      done=""
      run={(form) =>
        api
          .replyToMessage({
            id: message.id,
            address,
            text: form.text('text'),
            all: !!form.text('all'),
            force: !!form.text('force'),
          })
          .then(announceSend)
      }
    >
      <Field label="Message" hint={`Sent as ${address}.`}>
        <textarea name="text" rows={8} required />
      </Field>
      <Check name="all">Reply to all</Check>
      {message.automated && (
        <Check name="force" required>
          Reply although a machine sent this
        </Check>
      )}
    </FormAction>
  );
}
