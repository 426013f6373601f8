import { type ReactNode, useState } from 'react';
import { useWrite } from '../api/queries.ts';
import { Dialog } from './dialog.tsx';
import { type Form, onForm } from './form.tsx';
import { Problem } from './loaded.tsx';
import { toast, toastProblem } from './toast.tsx';

type Look = 'primary' | 'danger';

/** A button that acts at once. `run` may give a sentence that reports on it. */
export function ActionButton({ label, look, run }: { label: string; look?: Look; run(): Promise<string | undefined> }) {
  const write = useWrite(() => run().then((report) => report && toast(report)));
  return (
    <button
      type="button"
      className={look}
      disabled={write.isPending}
      onClick={() => write.mutateAsync().catch(toastProblem)}
    >
      {label}
    </button>
  );
}

/** A button that opens a dialog, whose content is drawn afresh each time. */
export function DialogButton(props: {
  label: string;
  title: string;
  look?: Look;
  children(close: () => void): ReactNode;
}) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <button type="button" className={props.look} onClick={() => setOpen(true)}>
        {props.label}
      </button>
      {open && (
        <Dialog title={props.title} onClose={close}>
          {props.children(close)}
        </Dialog>
      )}
    </>
  );
}

export function DialogFoot({ close, children }: { close(): void; children?: ReactNode }) {
  return (
    <footer className="inline end">
      <button type="button" onClick={close}>
        {children ? 'Cancel' : 'Done'}
      </button>
      {children}
    </footer>
  );
}

interface FormActionProps<Result> {
  label: string;
  title: string;
  look?: Look;
  /** The submit button's text, when it is not `label`. */
  confirm?: string;
  run(form: Form): Promise<Result>;
  /** A sentence to report (empty when `run` reports), after which the dialog closes; or what the dialog shows next. */
  done: string | ((result: Result) => ReactNode);
  children: ReactNode;
}

function ActionForm<Result>({
  label,
  confirm,
  look,
  run,
  done,
  close,
  children,
}: FormActionProps<Result> & { close(): void }) {
  const write = useWrite(async (form: Form) => {
    const result = await run(form);
    if (typeof done === 'string') {
      if (done) toast(done);
      close();
    }
    return result;
  });
  if (write.isSuccess && typeof done !== 'string') {
    return (
      <>
        {done(write.data)}
        <DialogFoot close={close} />
      </>
    );
  }
  return (
    <form className="stack" onSubmit={onForm(write.mutate)}>
      {children}
      <Problem error={write.error} />
      <DialogFoot close={close}>
        <button type="submit" className={look === 'danger' ? 'primary danger' : 'primary'} disabled={write.isPending}>
          {confirm ?? label}
        </button>
      </DialogFoot>
    </form>
  );
}

/** A button that asks first: for a form's values, or only for confirmation. */
export function FormAction<Result>(props: FormActionProps<Result>) {
  return (
    <DialogButton label={props.label} title={props.title} look={props.look}>
      {(close) => <ActionForm {...props} close={close} />}
    </DialogButton>
  );
}
