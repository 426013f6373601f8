import { Postern } from '@postern/sdk/client';
import { PosternError } from '@postern/sdk/errors';
import type { Input, Operations, Output } from '@postern/sdk/operations.gen';
import { keepPreviousData, QueryCache, QueryClient, useMutation, useQuery } from '@tanstack/react-query';

export const api = new Postern({ url: `${location.origin}/ui/api`, maxRetries: 1, maxRetryWaitSec: 2 });

/** The session has ended, and the server will now answer with the sign-in page. */
export function leaveIfSignedOut(error: unknown): void {
  if (error instanceof PosternError && error.status === 401) location.reload();
}

export const queryClient = new QueryClient({
  queryCache: new QueryCache({ onError: leaveIfSignedOut }),
  defaultOptions: {
    // The event stream refreshes at once what it knows of. The interval is for the rest, such as the audit log.
    queries: { retry: false, refetchInterval: 10_000, networkMode: 'always' },
    mutations: { networkMode: 'always', gcTime: 0 },
  },
});

/** For attempts, which raise no event. */
export const OFTEN = { refetchInterval: 2000 };

/** For lists: the last result stays on screen while a new filter or page loads. */
export const STEADY = { placeholderData: keepPreviousData };

/** For what never changes. */
export const ONCE = { staleTime: 'static', refetchInterval: false } as const;

type Options = Partial<typeof STEADY> & { enabled?: boolean; staleTime?: 'static'; refetchInterval?: number | false };

export function useApi<Id extends keyof Operations>(id: Id, input: Input<Id>, options: Options = {}) {
  const call = api[id] as unknown as (input: Input<Id>, options: { signal: AbortSignal }) => Promise<Output<Id>>;
  return useQuery<Output<Id>>({ queryKey: [id, input], queryFn: ({ signal }) => call(input, { signal }), ...options });
}

/** A write, after which everything on screen is read afresh. */
export const useWrite = <Result, Given = void>(write: (given: Given) => Promise<Result>) =>
  useMutation<Result, Error, Given>({
    mutationFn: write,
    onError: leaveIfSignedOut,
    onSettled: () => void queryClient.invalidateQueries(),
  });
