import type { ReactNode } from "react";
import { FEWEST_TO_COMPARE, FLAG_LABELS, type Flag, type FlagKind } from "../../../analysis/quality/flag.ts";
import { decimal } from "../../../charts/format.ts";
import { Button, ErrorNotice, Section } from "../../controls/index.ts";
import type { Overview } from "./roster.ts";
import type { PersonFit } from "./use-person-fit.ts";

const RULES: Record<FlagKind, string> = {
  fast: "A third of the usual time, or under a second a slider",
  slow: "Three times the usual time",
  unchanging: "Most answers, or 12 in a row, at one spot",
  "full-width": "Nine in ten ranges cover the slider",
  "zero-width": "Nine in ten ranges are a point",
  attention: "Any check answered wrongly",
  univariate: "A raw score 3.29 standard deviations from the median",
  multivariate: "Raw scores that are rare together (p < .001)",
  "person-fit": "Answers far less likely than the model expects",
};

interface FlagSummaryProps {
  overview: Overview;
  flags: Flag[];
  personFit: PersonFit;
  onShow: (kind: FlagKind) => void;
}

export function FlagSummary({ overview, flags, personFit, onShow }: FlagSummaryProps): ReactNode {
  const isSmall = !(overview.remaining[1] >= FEWEST_TO_COMPARE);
  const lead = `A flag is a reason to look, and excludes nobody.${isSmall ? ` Outliers and fit need ${FEWEST_TO_COMPARE} people.` : ""}`;
  function show(kind: FlagKind): void {
    onShow(kind);
    document.getElementById("participants")?.scrollIntoView();
  }
  function tally(kind: FlagKind): ReactNode {
    if (kind === "person-fit" && personFit.state === "checking") return <span className="ui-hint">Checking</span>;
    if (kind === "person-fit" && personFit.state === "unchecked") {
      return (
        <Button small aria-label="Check person fit" onPress={personFit.check}>
          Check
        </Button>
      );
    }
    const count = flags.reduce((sum, flag) => sum + Number(flag.kind === kind), 0);
    const applies = kind === "person-fit" ? personFit.state !== "impossible" : !overview.inapplicable.includes(kind);
    if (count === 0) return applies ? <span>0</span> : <span className="ui-hint">No data</span>;
    return (
      <Button small aria-label={`Show ${decimal(count, 0)}: ${FLAG_LABELS[kind]}`} onPress={() => show(kind)}>
        {decimal(count, 0)}
      </Button>
    );
  }
  return (
    <Section title="Flags" lead={lead}>
      <ul className="monitor-flags">
        {(Object.keys(RULES) as FlagKind[]).map((kind) => (
          <li key={kind}>
            <span>
              {FLAG_LABELS[kind]} <span className="ui-hint">{RULES[kind]}</span>
            </span>
            {tally(kind)}
          </li>
        ))}
      </ul>
      <ErrorNotice error={personFit.error} />
    </Section>
  );
}
