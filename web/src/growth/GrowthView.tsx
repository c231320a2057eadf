import { useState } from "preact/hooks";
import type { Growth } from "../api/growthTypes";
import { Disclosure } from "../ui/Disclosure";
import { Notice } from "../ui/Notice";
import { Prose } from "../ui/Prose";
import { GrowthPlot } from "./GrowthPlot";
import { SHAPE_NAMES, typeset } from "./names";

function Table({ label, heads, rows }: { label: string; heads: string[]; rows: string[][] }) {
  return (
    <div class="plot-table" role="group" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {heads.map((head) => (
              <th key={head}>{head}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([first, ...rest]) => (
            <tr key={first}>
              <th scope="row">{first}</th>
              {rest.map((text, index) => (
                <td key={index}>{text}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Numbers({ growth: { points, shapes } }: { growth: Growth }) {
  return (
    <div class="growth-pair">
      <Table
        label="The points"
        heads={["n", "Steps", "Bytes", "Depth of calls"]}
        rows={points.map(({ n, work, memory, depth }) =>
          [n, work, memory, depth].map((value) => Math.round(value).toLocaleString("en")),
        )}
      />
      {shapes.length > 1 && (
        <Table
          label="The kinds of input"
          heads={["Inputs", "Time", "Memory"]}
          rows={shapes.map(({ shape, time, space }) => [
            SHAPE_NAMES[shape],
            typeset(time),
            typeset(space),
          ])}
        />
      )}
    </div>
  );
}

function GrowthPlots({ growth }: { growth: Growth }) {
  if (growth.points.length === 0) return null;
  return (
    <div class="growth-pair">
      <GrowthPlot growth={growth} resource="time" />
      <GrowthPlot growth={growth} resource="space" />
    </div>
  );
}

function Inputs({ growth: { call, shapes } }: { growth: Growth }) {
  const tried = new Intl.ListFormat("en-GB").format(shapes.map((it) => SHAPE_NAMES[it.shape]));
  return (
    <p class="muted">
      Hone ran <Prose text={call ?? "your code"} />.
      {shapes.length > 1 && ` It tried ${tried} inputs, and plots the slowest.`}
    </p>
  );
}

/** A measurement, in pictures and in words. */
export function GrowthView({ growth }: { growth: Growth }) {
  const [tabled, setTabled] = useState(false);
  return (
    <div class="growth-view">
      <p>
        <Prose text={typeset(growth.summary)} />
      </p>
      <GrowthPlots growth={growth} />
      {growth.notes.map((note) => (
        <Notice key={note} text={typeset(note)} />
      ))}
      <div class="growth-source">
        <Inputs growth={growth} />
        {growth.points.length > 0 && (
          <Disclosure label="Numbers" open={tabled} onToggle={setTabled} />
        )}
      </div>
      {tabled && <Numbers growth={growth} />}
    </div>
  );
}
