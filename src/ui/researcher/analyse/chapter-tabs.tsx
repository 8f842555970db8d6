// A saved fit's chapters. Only the open one is fetched from the worker.
import { type ReactNode, useState } from "react";
import { ErrorNotice, Section, Select, Tabs, Waiting } from "../../controls/index.ts";
import { Chart } from "../chart/chart.tsx";
import { useResult } from "../responses/jobs.ts";
import { FindingView } from "./findings.tsx";
import { analyseJobs } from "./jobs.ts";

interface FitName {
  studyId: string;
  fitId: string;
}

function ChapterView({ studyId, fitId, index }: FitName & { index: number }): ReactNode {
  const { result, error } = useResult(analyseJobs.chapter, studyId, fitId, index);
  if (!result) return error ? <ErrorNotice error={error} /> : <Waiting />;
  return result.findings.map((finding) => <FindingView key={finding.title} finding={finding} />);
}

function AnyTrace({ studyId, fitId, variables }: FitName & { variables: string[] }): ReactNode {
  const [variable, setVariable] = useState("0");
  const { result, error } = useResult(analyseJobs.trace, studyId, fitId, Number(variable));
  const options = variables.map((label, at) => ({ label, value: String(at) }));
  return (
    <Section title="Any other variable">
      <div className="analyse-field">
        <Select label="Variable" options={options} value={variable} onChange={setVariable} />
      </div>
      <ErrorNotice error={error} />
      <div className="analyse-trace">{result && <Chart figure={result} />}</div>
    </Section>
  );
}

export function ChapterTabs({
  tab,
  onTab,
  ...fit
}: FitName & { tab: string; onTab: (tab: string) => void }): ReactNode {
  const { result, error } = useResult(analyseJobs.outline, fit.studyId, fit.fitId);
  if (!result) return error ? <ErrorNotice error={error} /> : <Waiting label="Opening the fit" />;
  const tabs = result.chapters.map((title, index) => ({
    id: title,
    label: title,
    content: (
      <div className="ui-stack analyse-findings">
        <ChapterView {...fit} index={index} />
        {title === "Sampling" && <AnyTrace {...fit} variables={result.traced} />}
      </div>
    ),
  }));
  return <Tabs label="Results" tabs={tabs} value={result.chapters.includes(tab) ? tab : tabs[0].id} onChange={onTab} />;
}
