// What the pages that fit models have in common.
import type { ReactNode } from "react";
import { choiceKey, type ModelChoice, modelTitle } from "../../../analysis/describe/model-choices.ts";
import type { StudyRow } from "../../../store/studies.ts";
import { EmptyState, LinkButton, Progress, Select } from "../../controls/index.ts";
import type { SavingProgress } from "./analyse-jobs.ts";
import "./analyse.css";

const STAGES: Record<SavingProgress["stage"], string> = {
  searching: "Searching for the best mode",
  "warming up": "Warming up the chains",
  sampling: "Sampling",
  summarising: "Summarising the draws",
  "cross-validating": "Cross-validating",
  "writing up": "Writing up the findings",
};

export function FittingProgress({ progress, prefix = "" }: { progress?: SavingProgress; prefix?: string }): ReactNode {
  return (
    <Progress
      label={prefix + (progress ? STAGES[progress.stage] : "Preparing the answers")}
      value={progress?.fraction}
    />
  );
}

interface ModelSelectProps {
  choices: ModelChoice[];
  /** Undefined stands for the first choice. */
  value?: ModelChoice;
  onChange: (choice: ModelChoice | undefined) => void;
}

export function ModelSelect({ choices, value, onChange }: ModelSelectProps): ReactNode {
  return (
    <div className="analyse-field">
      <Select
        label="Model"
        options={choices.map((choice) => ({ value: choiceKey(choice), label: modelTitle(choice) }))}
        value={choiceKey(value ?? choices[0])}
        onChange={(key) => onChange(choices.slice(1).find((choice) => choiceKey(choice) === key))}
      />
    </div>
  );
}

/** `children` are further ways out. */
export function NothingToFit({ row, children }: { row: StudyRow; children?: ReactNode }): ReactNode {
  const { studyId, builtIn } = row;
  const actions = (
    <>
      <LinkButton variant="primary" href={builtIn ? `#/take/${studyId}` : `#/study/${studyId}/collect`}>
        {builtIn ? "Answer it yourself" : "Invite participants"}
      </LinkButton>
      <LinkButton href={`#/study/${studyId}/data`}>Import answers</LinkButton>
      {children}
    </>
  );
  return (
    <EmptyState title="No answers to fit yet" actions={actions}>
      The models read sliders, and questions with a right answer. This page fills as soon as there are such answers from
      someone who is not excluded.
    </EmptyState>
  );
}
