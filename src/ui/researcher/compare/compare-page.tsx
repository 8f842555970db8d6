// Which model predicts these answers best?
import { group } from "d3-array";
import { type ReactNode, useState } from "react";
import { MODELS } from "../../../models/models.ts";
import type { ModelName } from "../../../models/spec.ts";
import type { FitSummary } from "../../../store/fits.ts";
import {
  Button,
  Checkbox,
  download,
  EmptyState,
  ErrorNotice,
  LinkButton,
  Notice,
  Page,
  Waiting,
} from "../../controls/index.ts";
import { FindingView } from "../analyse/findings.tsx";
import { FittingProgress, NothingToFit } from "../analyse/fit-controls.tsx";
import { analyseJobs } from "../analyse/jobs.ts";
import { useFitting } from "../analyse/use-fitting.ts";
import { type StudyFits, WithFits } from "../analyse/with-fits.tsx";
import { jobsOf, useJob, useResult } from "../responses/jobs.ts";
import type { ComparisonProgress } from "./compare-jobs.ts";

const jobs = jobsOf<typeof import("./compare-jobs.ts")>("compare");

const INVITATION =
  "Fit several models to the same answers, and rank them by how well they predict an answer that they have not seen.";

const STRUCTURES: Partial<Record<ModelName, string>> = {
  bfhm: "A general ability and speed, and one of each for every scale.",
  cmhm: "An ability and a speed for every scale.",
  pmhm: "An ability for every scale, and one speed.",
  uhm: "One ability and one speed.",
};

/** Each model's newest cross-validated fit, for the newest version of the data that has two such models. */
function latestComparison(fits: FitSummary[]): FitSummary[] {
  const byData = group(
    fits.filter((fit) => fit.crossValidated),
    (fit) => fit.dataHash,
    (fit) => fit.model,
  );
  const byModel = [...byData.values()].find((models) => models.size > 1);
  return [...(byModel?.values() ?? [])].map(([newest]) => newest);
}

function CompareForm({
  studyId,
  models,
  done,
}: {
  studyId: string;
  models: ModelName[];
  done: ModelName[];
}): ReactNode {
  const [skipped, setSkipped] = useState<ModelName[]>([]);
  const chosen = models.filter((model) => done.includes(model) || !skipped.includes(model));
  const fitting = useFitting<ComparisonProgress>((onProgress, signal) =>
    jobs.fitMissing(studyId, chosen, onProgress, signal),
  );
  const { progress: at } = fitting;
  return (
    <section className="ui-card ui-stack" aria-label="Models to compare">
      {models.map((model) => (
        <Checkbox
          key={model}
          label={`${model.toUpperCase()}: ${MODELS[model].title}`}
          description={done.includes(model) ? "Fitted." : STRUCTURES[model]}
          value={chosen.includes(model)}
          isDisabled={fitting.isRunning || done.includes(model)}
          onChange={(isChosen) => setSkipped(isChosen ? skipped.filter((each) => each !== model) : [...skipped, model])}
        />
      ))}
      <div className="ui-row">
        <Button
          variant="primary"
          onPress={fitting.start}
          isPending={fitting.isRunning}
          isDisabled={!fitting.isRunning && chosen.length <= Math.max(1, done.length)}
        >
          Fit and compare
        </Button>
        {fitting.isRunning && <Button onPress={fitting.cancel}>Cancel</Button>}
      </div>
      {fitting.isRunning && (
        <FittingProgress
          progress={at?.progress}
          prefix={at && `${at.model.toUpperCase()} (${at.place} of ${at.count}): `}
        />
      )}
      <ErrorNotice error={fitting.error} />
    </section>
  );
}

function Compare({ row, fits }: StudyFits): ReactNode {
  const { studyId } = row;
  const compared = latestComparison(fits);
  const { result: candidates, error } = useJob(jobs.candidates, studyId);
  const { result: isCurrent } = useJob(analyseJobs.isCurrent, studyId, compared.at(0) ?? null);
  const ranking = useResult(
    jobs.ranking,
    studyId,
    compared.map(({ fitId }) => fitId),
  );
  const { result } = ranking;
  const models = candidates?.models ?? [];
  const done = isCurrent ? compared.map(({ model }) => model) : [];
  const analyse = `#/study/${studyId}/analyse`;
  return (
    <Page
      title="Compare"
      lead={result?.finding.headline ?? (models.length > 0 && INVITATION)}
      actions={
        result && (
          <Button onPress={() => download("comparison.csv", result.csv, "text/csv")}>Download the comparison</Button>
        )
      }
    >
      <ErrorNotice error={error ?? ranking.error} />
      {!candidates && !error && <Waiting label="Reading the answers" />}
      {candidates && models.length === 0 && compared.length === 0 && !candidates.reason && <NothingToFit row={row} />}
      {candidates?.reason && (
        <EmptyState
          title="No models to rank"
          actions={<LinkButton href={analyse}>Check the model under Analyse</LinkButton>}
        >
          {candidates.reason}
        </EmptyState>
      )}
      {result && isCurrent === false && (
        <Notice title="Answers or exclusions have changed since this comparison.">
          It shows the data as they were.
        </Notice>
      )}
      {models.some((model) => !done.includes(model)) && <CompareForm studyId={studyId} models={models} done={done} />}
      {result && (
        <div className="ui-stack analyse-findings">
          <FindingView finding={result.finding} />
          <p>
            Each of these fits is saved, and can be opened under <a href={analyse}>Analyse</a>.
          </p>
        </div>
      )}
    </Page>
  );
}

export default function ComparePage({ studyId }: { studyId: string }): ReactNode {
  return <WithFits studyId={studyId} View={Compare} />;
}
