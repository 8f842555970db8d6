// Where does each participant stand, right now?
import { useLiveQuery } from "dexie-react-hooks";
import { type ReactNode, useMemo, useState } from "react";
import { dimensionGroups } from "../../../analysis/describe/estimates.ts";
import type { ModelChoice } from "../../../analysis/describe/model-choices.ts";
import { findSession } from "../../../store/sessions.ts";
import { readStudyRow, type StudyRow } from "../../../store/studies.ts";
import { counted, listed } from "../../../study/words.ts";
import { Badge, ErrorNotice, Notice, Page, Section, Select, Waiting } from "../../controls/index.ts";
import { FittingProgress, ModelSelect, NothingToFit } from "../analyse/fit-controls.tsx";
import { ArrivalsButton, DemoButton } from "./demo-buttons.tsx";
import { EstimateTable } from "./estimate-table.tsx";
import { LatestCard } from "./latest-card.tsx";
import { LiveCharts } from "./live-charts.tsx";
import type { Estimates, LiveState } from "./live-state.ts";
import { useLiveEstimates } from "./use-live.ts";
import "./live.css";

/** With fewer people, the items' parameters are so uncertain that the priors shape the estimates. */
const FEW_PEOPLE = 20;

function leadOf({ estimates }: LiveState): string | undefined {
  if (!estimates) return undefined;
  const { scores, facts } = estimates;
  const roles = listed([...new Set(scores.dimensions.map(({ role }) => role))]);
  const count = counted(scores.participants.length, "participant");
  if (facts.run === "handful" && !facts.converged) return `Rough estimates of ${roles} for ${count}.`;
  if (facts.run === "first look") return `A first look at ${roles} for ${count}. The full fit is running.`;
  const state = facts.converged ? "The fit converged" : "The fit did not converge";
  return `Estimates of ${roles} for ${count}. ${state}.`;
}

function Cautions({ estimates: { facts }, row }: { estimates: Estimates; row: StudyRow }): ReactNode {
  return (
    <>
      {facts.participants < FEW_PEOPLE && (
        <Notice
          tone="caution"
          title="Too few people to say much."
          actions={!row.simulated && <DemoButton studyId={row.studyId} />}
        >
          An estimate says where someone stands among the others.{" "}
          {facts.participants === 1
            ? "With nobody to compare with, it stays near the average and its interval is wide, whatever the answers."
            : `With ${facts.participants} people the intervals are wide, and the estimates will still move.`}
        </Notice>
      )}
      {!facts.converged && facts.run === "full" && facts.participants >= FEW_PEOPLE && (
        <Notice tone="caution" title="Treat these estimates as rough.">
          {facts.notes.join(" ") || facts.convergence}
        </Notice>
      )}
    </>
  );
}

function Results({ estimates, own }: { estimates: Estimates; own?: string }): ReactNode {
  const [group, setGroup] = useState(0);
  const groups = useMemo(() => dimensionGroups(estimates.scores.dimensions), [estimates.scores.dimensions]);
  const { dimensions } = groups[group] ?? groups[0];
  const options = groups.map(({ scale }, at) => ({ value: String(at), label: scale ?? "General" }));
  return (
    <>
      {groups.length > 1 && (
        <div className="analyse-field">
          <Select label="Scale" options={options} value={String(group)} onChange={(value) => setGroup(Number(value))} />
        </div>
      )}
      <LatestCard estimates={estimates} dimensions={dimensions} own={own} />
      <LiveCharts estimates={estimates} group={group} own={own} />
      <Section
        title="Participants"
        lead="Posterior medians with 95% intervals; the bars also show the 50% interval. A provisional estimate holds answers that arrived after the last fit, scored against that fit's items."
      >
        <EstimateTable estimates={estimates} dimensions={dimensions} own={own} />
      </Section>
    </>
  );
}

function Live({ row }: { row: StudyRow }): ReactNode {
  const { studyId } = row;
  const [choice, setChoice] = useState<ModelChoice>();
  const state = useLiveEstimates(studyId, choice);
  const { choices, estimates, progress, failure } = state;
  const own = useLiveQuery(async () => (row.builtIn ? (await findSession({ studyId }))?.log.id : undefined), [studyId]);
  return (
    <Page
      title="Live estimates"
      lead={leadOf(state)}
      actions={
        <>
          {estimates && progress && <Badge tone="info">Refitting</Badge>}
          {row.simulated && <ArrivalsButton studyId={studyId} />}
        </>
      }
    >
      <ErrorNotice error={failure} />
      {choices?.length === 0 && (
        <NothingToFit row={row}>{!row.simulated && <DemoButton studyId={studyId} />}</NothingToFit>
      )}
      {!estimates && progress && <FittingProgress progress={progress} />}
      {!estimates && !choices && !failure && <Waiting label="Reading the answers" />}
      {estimates && <Cautions estimates={estimates} row={row} />}
      {estimates && <Results estimates={estimates} own={own} />}
      {choices && choices.length > 0 && (estimates || failure) && (
        <Section title="Model" lead={estimates?.facts.convergence}>
          <ModelSelect choices={choices} value={choice} onChange={setChoice} />
          {estimates && progress && <FittingProgress progress={progress} />}
          {estimates?.facts.notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
          <p className="ui-muted">
            Live fits start from the one before. For numbers to report,{" "}
            <a href={`#/study/${studyId}/analyse`}>save a fit under Analyse</a>.
          </p>
        </Section>
      )}
    </Page>
  );
}

export default function LivePage({ studyId }: { studyId: string }): ReactNode {
  const row = useLiveQuery(() => readStudyRow(studyId), [studyId]);
  return row?.studyId === studyId ? <Live key={studyId} row={row} /> : <Waiting />;
}
