import { Check, Copy } from 'lucide-react';
import { useState } from 'react';
import { toastProblem } from './toast.tsx';

async function copy(text: string): Promise<void> {
  if (isSecureContext) return navigator.clipboard.writeText(text);
  // Plain HTTP on a private network has no clipboard API.
  function fill(event: ClipboardEvent) {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  }
  document.addEventListener('copy', fill);
  document.execCommand('copy');
  document.removeEventListener('copy', fill);
}

export function CopyButton({ text, what }: { text: string; what: string }) {
  const [copied, setCopied] = useState(false);
  function confirm() {
    setCopied(true);
    setTimeout(() => setCopied(false), 1500);
  }
  const label = copied ? 'Copied' : `Copy ${what}`;
  return (
    <button
      type="button"
      className="icon small"
      aria-label={label}
      title={label}
      onClick={() => copy(text).then(confirm, toastProblem)}
    >
      {copied ? <Check /> : <Copy />}
    </button>
  );
}

export function Copyable({ text, what }: { text: string; what: string }) {
  return (
    <span className="copyable">
      <code>{text}</code>
      <CopyButton text={text} what={what} />
    </span>
  );
}

export function CodeBlock({ text, what, copied = text }: { text: string; what: string; copied?: string }) {
  return (
    <div className="code-block">
      <pre>{text}</pre>
      <CopyButton text={copied} what={what} />
    </div>
  );
}

export function ShownOnce({ secret, what }: { secret: string; what: string }) {
  return (
    <>
      <p className="notice warn">Copy the {what} now. It is shown only this once.</p>
      <CodeBlock text={secret} what={what} />
    </>
  );
}
