import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { createPortal } from 'react-dom';

/** A modal for as long as it is drawn. The browser traps the focus and handles Escape. */
export function Dialog({ title, onClose, children }: { title: string; onClose(): void; children: ReactNode }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing before it leaves the page gives the focus back to the button that opened it.
    return () => element?.close();
  }, []);
  return createPortal(
    <dialog ref={dialog} aria-labelledby={titleId} onClose={({ currentTarget }) => currentTarget.open || onClose()}>
      <div className="stack">
        <h2 id={titleId}>{title}</h2>
        {children}
      </div>
      <button type="button" className="icon dismiss" aria-label="Close" onClick={onClose}>
        <X />
      </button>
    </dialog>,
    document.body,
  );
}
