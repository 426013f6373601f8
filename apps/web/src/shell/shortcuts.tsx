import { useNavigate } from '@tanstack/react-router';
import { Keyboard } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Dialog } from '../parts/dialog.tsx';
import { Facts } from '../parts/page.tsx';
import { SECTIONS } from './sections.ts';

/** Moves the focus through the page's rows. */
function focusRow(step: number): void {
  const rows = [...document.querySelectorAll<HTMLElement>('main :is(a.row, td:first-child > a)')];
  const focused = rows.indexOf(document.activeElement as HTMLElement);
  const from = focused >= 0 ? focused : rows.findIndex((row) => row.classList.contains('selected'));
  rows[Math.max(from + step, 0)]?.focus();
}

export function Shortcuts() {
  const navigate = useNavigate();
  const [helping, setHelping] = useState(false);

  useEffect(() => {
    let previous = '';
    function onKey(event: KeyboardEvent) {
      const { key, target, altKey } = event;
      const command = event.metaKey || event.ctrlKey;
      const typing = target instanceof Element && target.closest('input, textarea, select, dialog');
      const section = previous === 'g' && SECTIONS.find((candidate) => candidate.key === key);
      previous = '';
      if (command ? key === 'k' : key === '/' && !typing) {
        event.preventDefault();
        document.querySelector<HTMLInputElement>('#search')?.select();
      } else if (typing || command || altKey) return;
      else if (section) void navigate({ to: section.path });
      else if (key === 'j' || key === 'k') focusRow(key === 'j' ? 1 : -1);
      else if (key === '?') setHelping(true);
      else previous = key;
    }
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, [navigate]);

  return (
    <>
      <button type="button" className="icon wide-only" aria-label="Keyboard shortcuts" onClick={() => setHelping(true)}>
        <Keyboard />
      </button>
      {helping && (
        <Dialog title="Keyboard shortcuts" onClose={() => setHelping(false)}>
          <Facts
            facts={{
              'Search any id': <kbd>/</kbd>,
              'Next row': <kbd>j</kbd>,
              'Previous row': <kbd>k</kbd>,
              ...Object.fromEntries(SECTIONS.map(({ label, key }) => [label, <kbd key={key}>g {key}</kbd>])),
            }}
          />
        </Dialog>
      )}
    </>
  );
}
