// Makes a new study from a file of answers, or restores one from a backup.
import { type ReactNode, useState } from "react";
import { Page } from "../../controls/index.ts";
import { ChooseFiles } from "./choose-files.tsx";
import { ImportFlow } from "./import-flow.tsx";

const SOURCES = [
  ["A long file", "One row per answer, with the columns participant, item, and value, or lower and upper, or correct."],
  ["A wide file", "One row per participant, and a column for each slider or for each of its two bounds."],
  ["Another tool’s export", "Qualtrics, SoSci Survey, LimeSurvey or jsPsych, just as it was downloaded."],
  ["A backup", "The zip from a study’s Data page. It brings the study back whole."],
];

export default function ImportPage(): ReactNode {
  const [files, setFiles] = useState<File[]>();
  if (files) return <ImportFlow files={files} onClose={() => setFiles(undefined)} />;
  return (
    <Page
      title="Import"
      lead="Make a study from answers that you already have. You see how the file was understood before anything is stored."
    >
      <ChooseFiles onFiles={setFiles} />
      <dl className="ui-columns data-sources">
        {SOURCES.map(([name, description]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd className="ui-muted ui-small">{description}</dd>
          </div>
        ))}
      </dl>
    </Page>
  );
}
