// What the simulated studies show so far: in a sentence, in charts and in a table.
import { type ReactNode, useMemo, useState } from "react";
import { averageReplications } from "../../../analysis/recovery/average.ts";
import type { Parameter, Replication } from "../../../analysis/recovery/replicate.ts";
import { resultFiles } from "../../../analysis/recovery/tables.ts";
import { csvText } from "../../../exchange/write/csv.ts";
import { counted } from "../../../study/words.ts";
import { download, MenuButton, Notice, Section, Select, Tabs } from "../../controls/index.ts";
import { Chart } from "../chart/chart.tsx";
import { ColumnTable } from "../chart/column-table.tsx";
import { adviseOnRounding, adviseOnSize } from "./advice.ts";
import { type Outcome, outcomeColumns, recoveryFigures } from "./figures.ts";
import { commandOf, type Plan } from "./form.ts";
import { type LabelOf, labelsOf } from "./labels.ts";

const TARGETS = ["0.70", "0.80", "0.85", "0.90", "0.95", "0.98"].map((value) => ({ value, label: value }));
const LEVELS: { id: Parameter["level"]; label: string }[] = [
  { id: "person", label: "People" },
  { id: "item", label: "Items" },
  { id: "model", label: "Model" },
];

interface LevelProps {
  level: Parameter["level"];
  outcomes: Outcome[];
  plan: Plan;
  labelOf: LabelOf;
}

function LevelCharts({ level, outcomes, plan, labelOf }: LevelProps): ReactNode {
  const figures = useMemo(
    () =>
      recoveryFigures(
        outcomes.filter((row) => row.level === level),
        plan.sizes,
        labelOf,
      ),
    [level, outcomes, plan, labelOf],
  );
  return figures.map((figure) => <Chart key={figure.title} figure={figure} />);
}

function OutcomeTable({ outcomes, labelOf }: Pick<LevelProps, "outcomes" | "labelOf">): ReactNode {
  const columns = useMemo(
    () => [{ label: "Parameter", values: outcomes.map(({ name }) => labelOf(name)) }, ...outcomeColumns(outcomes)],
    [outcomes, labelOf],
  );
  return <ColumnTable label="Recovery of every parameter" columns={columns} />;
}

export function PlanResults({ plan, results }: { plan: Plan; results: Replication[][] }): ReactNode {
  const [target, setTarget] = useState("0.90");
  const labelOf = useMemo(() => labelsOf(plan.spec), [plan]);
  const recoveries = useMemo(() => results.map(averageReplications), [results]);
  const outcomes = useMemo(
    () => recoveries.flatMap((rows, k) => rows.map((row) => ({ ...row, rounded: k > 0 }))),
    [recoveries],
  );
  const unconverged = results.flat().filter(({ converged }) => !converged).length;
  const steps = plan.recipes[1]?.steps;
  const downloads = recoveries.flatMap((rows, k) =>
    Object.entries(resultFiles(rows, results[k])).map(([name, frame]) => {
      const label = k > 0 ? `rounded-${name}` : name;
      return { label, onAction: () => download(label, csvText(frame()), "text/csv") };
    }),
  );
  const tabs = LEVELS.filter(({ id }) => outcomes.some(({ level }) => level === id)).map((tab) => ({
    ...tab,
    content: <LevelCharts level={tab.id} {...{ outcomes, plan, labelOf }} />,
  }));
  return (
    <Section title="What the simulations show" actions={<MenuButton actions={downloads}>Download tables</MenuButton>}>
      <div className="plan-answer">
        <p className="ui-lead">
          {adviseOnSize(outcomes, Number(target), labelOf)} {steps && adviseOnRounding(outcomes, steps, labelOf)}
        </p>
        <Select label="Correlation wanted" options={TARGETS} value={target} onChange={setTarget} />
      </div>
      {unconverged > 0 && (
        <Notice tone="caution">
          {counted(unconverged, "fit")} did not converge. The averages include them, and fits.csv names them.
        </Notice>
      )}
      <Tabs
        label="Parameters"
        tabs={[...tabs, { id: "table", label: "Table", content: <OutcomeTable {...{ outcomes, labelOf }} /> }]}
      />
      <p className="ui-muted ui-small">
        Correlation and RMSE, the typical error, set the estimates against the true values. Bias is their mean
        difference. Coverage is the share of 95% intervals that hold the truth. Simulated people follow the model
        exactly, so allow a margin for real ones. To run this study on the command line:
      </p>
      {plan.recipes.map((recipe) => (
        <code key={recipe.steps ?? 0} className="plan-command">
          {commandOf(recipe, plan.sizes)}
        </code>
      ))}
    </Section>
  );
}
