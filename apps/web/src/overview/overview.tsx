import { STEADY, useApi } from '../api/queries.ts';
import { oneOf, useFilters, useSetFilters } from '../parts/filters.tsx';
import { milliseconds, number } from '../parts/format.ts';
import { Loaded } from '../parts/loaded.tsx';
import { Page, Section } from '../parts/page.tsx';
import { Switch } from '../parts/switch.tsx';
import { Attention } from './attention.tsx';
import { Chart } from './chart.tsx';

const RANGES = ['1h', '24h', '7d', '30d'] as const;

const count = (value: number | null) => number(value ?? 0);

export function OverviewPage() {
  const range = oneOf(RANGES, useFilters().range) ?? '24h';
  const setFilters = useSetFilters();
  const overview = useApi('getOverview', {});
  const traffic = useApi('getTraffic', { range }, STEADY);
  return (
    <Page title="Overview">
      <Loaded query={overview}>{(state) => <Attention state={state} />}</Loaded>
      <Section
        title="Traffic"
        actions={
          <Switch label="Period" options={RANGES} value={range} onChange={(chosen) => setFilters({ range: chosen })} />
        }
      >
        <Loaded query={traffic}>
          {(data) => (
            <div className="charts">
              <Chart
                title="Mail"
                traffic={data}
                format={count}
                series={[
                  { field: 'received', label: 'received', tone: 'info' },
                  { field: 'sent', label: 'sent', tone: 'pale' },
                ]}
              />
              <Chart
                title="Deliveries"
                traffic={data}
                format={count}
                series={[{ field: 'delivered', label: 'delivered', tone: 'good' }]}
              />
              <Chart
                title="Failures"
                traffic={data}
                format={count}
                series={[{ field: 'failed', label: 'failed attempts', tone: 'bad' }]}
              />
              <Chart
                title="Receiver latency"
                traffic={data}
                format={milliseconds}
                overlaid
                series={[
                  { field: 'p50Ms', label: 'median', tone: 'info' },
                  { field: 'p95Ms', label: '95th percentile', tone: 'pale' },
                ]}
              />
            </div>
          )}
        </Loaded>
      </Section>
    </Page>
  );
}
