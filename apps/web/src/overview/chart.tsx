import type { Output } from '@postern/sdk/operations.gen';
import { type PointerEvent, useState } from 'react';

type Traffic = Output<'getTraffic'>;

interface ChartProps {
  title: string;
  traffic: Traffic;
  series: { field: keyof Traffic['total']; label: string; tone: string }[];
  format(value: number | null): string;
  /** Each series contains the one before it, instead of adding to it. */
  overlaid?: boolean;
}

const HEIGHT = 100;

const moment = new Intl.DateTimeFormat(undefined, {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
});

/** The least round number that is not below `value`. */
function roundUp(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(value));
  return ([1, 2, 3, 4, 5, 6, 8].find((step) => step * unit >= value) ?? 10) * unit;
}

/** Bars over time. Pointing at one puts its figures in place of the totals. */
export function Chart({ title, traffic: { points, total }, series, format, overlaid }: ChartProps) {
  const [pointedAt, setPointedAt] = useState(-1);
  const pointed = points[pointedAt];
  const columns = points.map((point) => {
    let top = 0;
    const bars = series.map(({ field, tone }) => {
      const bottom = top;
      top = (overlaid ? 0 : bottom) + (point[field] ?? 0);
      return { tone, bottom, top };
    });
    return { at: point.at, top, bars: bars.filter((bar) => bar.top > bar.bottom) };
  });
  const ceiling = roundUp(Math.max(4, ...columns.map((column) => column.top)));
  const scale = HEIGHT / ceiling;

  function point({ clientX, currentTarget }: PointerEvent) {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPointedAt(Math.floor(((clientX - left) / width) * points.length));
  }

  return (
    <figure className="card chart">
      <figcaption>
        <span className="inline spread">
          <h3>{title}</h3>
          <span className="muted">{pointed && moment.format(new Date(pointed.at))}</span>
        </span>
        <span className="inline figures">
          {series.map(({ field, label, tone }) => (
            <span key={field} className={`key ${tone}`}>
              <strong>{format((pointed ?? total)[field])}</strong> {label}
            </span>
          ))}
        </span>
      </figcaption>
      <span className="axis ceiling">{format(ceiling)}</span>
      <svg
        role="img"
        aria-label={`${title} over time`}
        viewBox={`0 0 ${points.length} ${HEIGHT}`}
        preserveAspectRatio="none"
        onPointerMove={point}
        onPointerLeave={() => setPointedAt(-1)}
      >
        {pointed && <rect className="pointed" x={pointedAt} width={1} height={HEIGHT} />}
        {columns.flatMap(({ at, bars }, index) =>
          bars.map(({ tone, bottom, top }) => {
            const height = Math.max((top - bottom) * scale, 1);
            return (
              <rect
                key={at + tone}
                className={tone}
                x={index + 0.15}
                width={0.7}
                y={HEIGHT - bottom * scale - height}
                height={height}
              />
            );
          }),
        )}
      </svg>
      <span className="axis inline spread">
        <span>{points[0] && moment.format(new Date(points[0].at))}</span>
        <span>now</span>
      </span>
    </figure>
  );
}
