import type { ComponentProps } from 'react';
import { Pager } from './filters.tsx';
import { Loaded } from './loaded.tsx';

type Page = { nextCursor?: string | null } | { next_cursor: string | null };

const cursorOf = (page: Page) => ('next_cursor' in page ? page.next_cursor : page.nextCursor);

/** One page of a list, and the buttons that lead to the others. */
export function Paged<Data extends Page>({ query, children }: ComponentProps<typeof Loaded<Data>>) {
  return (
    <>
      <Loaded query={query}>{children}</Loaded>
      <Pager next={query.data && cursorOf(query.data)} />
    </>
  );
}
