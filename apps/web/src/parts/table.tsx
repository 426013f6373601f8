import type { ReactNode } from 'react';
import { words } from './format.ts';

interface TableProps<Row> {
  rows: Row[];
  keyOf(row: Row): string;
  /** Cells by their heading. On a phone each row becomes a card, headed by its first cell. */
  columns: Record<string, (row: Row) => ReactNode>;
  actions?(row: Row): ReactNode;
  empty: ReactNode;
}

export function Table<Row>({ rows, keyOf, columns, actions, empty }: TableProps<Row>) {
  if (rows.length === 0) return empty;
  return (
    <div className="card flush">
      <table>
        <thead>
          <tr>
            {Object.keys(columns).map((heading) => (
              <th key={heading}>{words(heading)}</th>
            ))}
            {actions && (
              <th>
                <span className="unseen">Actions</span>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={keyOf(row)}>
              {Object.entries(columns).map(([heading, cell]) => (
                <td key={heading} data-heading={words(heading)}>
                  {cell(row)}
                </td>
              ))}
              {actions && <td className="row-actions">{actions(row)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A cell's second line. */
export function Aside({ children }: { children: ReactNode }) {
  return children ? <span className="aside">{children}</span> : null;
}
