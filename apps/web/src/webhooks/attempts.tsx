import type { Schemas } from '@postern/sdk/operations.gen';
import { toneOf } from '../parts/badge.tsx';
import { milliseconds } from '../parts/format.ts';
import { Time } from '../parts/time.tsx';
import { Answer } from './standing.tsx';

type Delivery = Schemas['Delivery'];

/** When each attempt is due, counted from the first. */
const STEPS = ['first', '5s', '5m', '30m', '2h', '5h', '10h', '20h', '34h', '48h', '72h'];

export function Ladder({ delivery: { attempts, nextAttemptAt } }: { delivery: Delivery }) {
  const spent = attempts.at(-1)?.attempt ?? 0;
  return (
    <ol className="ladder" aria-label="Retry ladder">
      {STEPS.map((offset, index) => {
        const outcome = attempts.findLast(({ attempt }) => attempt === index + 1)?.outcome;
        const isNext = nextAttemptAt !== null && index === spent;
        return (
          <li key={offset} className={outcome ? toneOf(outcome) : isNext ? 'next' : ''}>
            {offset}
            <span className="unseen">: {outcome ?? (isNext ? 'next' : 'not tried')}</span>
          </li>
        );
      })}
    </ol>
  );
}

export function AttemptList({ delivery: { attempts, nextAttemptAt, state } }: { delivery: Delivery }) {
  return (
    <ol className="timeline">
      {attempts.map((attempt) => (
        <li key={`${attempt.attempt} ${attempt.ts}`} className={toneOf(attempt.outcome)}>
          <div className="inline">
            <strong>Attempt {attempt.attempt}</strong>
            <Answer attempt={attempt} />
            <span className="muted">
              <Time at={attempt.ts} exact />
              {attempt.durationMs !== null && ` · ${milliseconds(attempt.durationMs)}`}
            </span>
          </div>
          {attempt.response && <pre className="source">{attempt.response}</pre>}
        </li>
      ))}
      {nextAttemptAt && (
        <li className="muted">
          {state === 'held' ? (
            'Held until the endpoint answers a probe'
          ) : (
            <span>
              Next try <Time at={nextAttemptAt} />
            </span>
          )}
        </li>
      )}
    </ol>
  );
}
