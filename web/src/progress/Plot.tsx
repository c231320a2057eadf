import { useState } from "preact/hooks";
import { Disclosure } from "../ui/Disclosure";

const HEIGHT_PX = 132;
const AXIS_PX = 22;
/** The share of its slot that a bar fills. */
const BAR_WIDTH = 0.72;

export interface Series {
  /** Picks the colour. */
  id: string;
  name: string;
  values: number[];
}

interface Props {
  title: string;
  /** What the picture shows, for those who cannot see it. */
  summary: string;
  labels: string[];
  /** Stacked from the bottom up. */
  series: Series[];
}

/** The least round number that holds `most` and has a whole number as its half. */
function ceilingOf(most: number): number {
  const unit = 2 * 10 ** Math.max(0, Math.floor(Math.log10(most / 2)));
  return Math.max(1, Math.ceil(most / unit)) * unit;
}

function totalAt(series: Series[], index: number): number {
  return series.reduce((total, { values }) => total + (values[index] ?? 0), 0);
}

/** Across, it is drawn in percentages, so that it takes any width and its text keeps its size. */
function Bars({ summary, labels, series }: Props) {
  const ceiling = ceilingOf(Math.max(...labels.map((_, index) => totalAt(series, index))));
  const x = (slot: number) => `${(100 * slot) / labels.length}%`;
  const y = (value: number) => HEIGHT_PX * (1 - value / ceiling);
  const middle = Math.floor(labels.length / 2);
  return (
    <svg width="100%" height={HEIGHT_PX + AXIS_PX} role="img" aria-label={summary}>
      {[0, ceiling / 2, ceiling].map((value) => (
        <g key={value}>
          <line x2="100%" y1={y(value)} y2={y(value)} />
          <text x={-8} y={y(value)} dy="0.35em" text-anchor="end">
            {value}
          </text>
        </g>
      ))}
      {labels.map((label, index) => (
        <g key={label}>
          <title>
            {[label, ...series.map(({ name, values }) => `${name}: ${values[index] ?? 0}`)].join(
              "\n",
            )}
          </title>
          {series.map(({ id, values }, layer) => (
            <rect
              key={id}
              class={`series-${id}`}
              x={x(index + (1 - BAR_WIDTH) / 2)}
              y={y(totalAt(series.slice(0, layer + 1), index))}
              width={x(BAR_WIDTH)}
              height={HEIGHT_PX - y(values[index] ?? 0)}
              rx={2}
            />
          ))}
        </g>
      ))}
      <g transform={`translate(0 ${HEIGHT_PX + AXIS_PX - 4})`}>
        <text>{labels[0]}</text>
        <text x={x(middle + 0.5)} text-anchor="middle">
          {labels[middle]}
        </text>
        <text x="100%" text-anchor="end">
          {labels.at(-1)}
        </text>
      </g>
    </svg>
  );
}

function Table({ title, labels, series }: Props) {
  const rows = [...labels.entries()].filter(([index]) => totalAt(series, index) > 0).reverse();
  return (
    <div class="plot-table" role="group" aria-label={`${title} as a table`} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th>Date</th>
            {series.map(({ id, name }) => (
              <th key={id}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([index, label]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {series.map(({ id, values }) => (
                <td key={id}>{values[index]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Stacked bars over time, with the same numbers as a table. */
export function Plot(props: Props) {
  const [tabled, setTabled] = useState(false);
  return (
    <section class="panel plot" aria-label={props.title}>
      <div class="section-head">
        <h2>{props.title}</h2>
        <Disclosure label="Table" open={tabled} onToggle={setTabled} />
      </div>
      <div class="plot-area">
        <Bars {...props} />
      </div>
      <p class="legend" aria-hidden="true">
        {props.series.map(({ id, name }) => (
          <span key={id} class={`series-${id}`}>
            {name}
          </span>
        ))}
      </p>
      {tabled && <Table {...props} />}
    </section>
  );
}
