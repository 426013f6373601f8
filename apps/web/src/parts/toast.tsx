import { useEffect, useState } from 'react';
import { explain } from './loaded.tsx';

interface Note {
  text: string;
  bad?: boolean;
}

let show = (_note: Note) => {};

export const toast = (text: string) => show({ text });
export const toastProblem = (error: Error) => show({ text: explain(error), bad: true });

export function Toast() {
  const [note, setNote] = useState<Note>();
  useEffect(() => {
    show = setNote;
    const timer = note && setTimeout(() => setNote(undefined), note.bad ? 10_000 : 4000);
    return () => clearTimeout(timer);
  }, [note]);
  return (
    <div className="toast" role="status">
      {note && <p className={note.bad ? 'failure' : ''}>{note.text}</p>}
    </div>
  );
}
