// What can be done with a saved fit: report it, download it, calibrate the study with it, delete it.
import { type ReactNode, useState } from "react";
import { isAbilityModel } from "../../../models/spec.ts";
import { deleteFit, type FitSummary } from "../../../store/fits.ts";
import type { StudyRow } from "../../../store/studies.ts";
import { Button, ConfirmDialog, download, ErrorNotice, MenuButton, Notice, useAction } from "../../controls/index.ts";
import { analyseJobs } from "./jobs.ts";

const FILES = [
  ["persons.csv", "Person estimates"],
  ["items.csv", "Item estimates"],
  ["summary.csv", "All variables"],
  ["fit.json", "Settings and diagnostics"],
  ["fit.zip", "Everything, with the draws"],
];

export function FitActions({ row, fit, children }: { row: StudyRow; fit: FitSummary; children: ReactNode }): ReactNode {
  const { studyId } = row;
  const [dialog, setDialog] = useState<"calibrate" | "delete">();
  const [isCalibrated, setCalibrated] = useState(false);
  const report = useAction(async () => download("report.html", await analyseJobs.report(studyId, fit), "text/html"));
  const save = useAction(async (name: string) => download(name, await analyseJobs.file(studyId, fit.fitId, name)));
  const canCalibrate = !isAbilityModel(fit.model) && !row.builtIn;
  const more = [
    ...(canCalibrate ? [{ label: "Use as the study's calibration", onAction: () => setDialog("calibrate") }] : []),
    { label: "Delete this fit", onAction: () => setDialog("delete") },
  ];
  const close = (): void => setDialog(undefined);
  return (
    <>
      <div className="analyse-bar">
        {children}
        <Button variant="primary" isPending={report.isPending} onPress={() => report.run()}>
          Download the report
        </Button>
        <MenuButton
          isPending={save.isPending}
          actions={FILES.map(([name, what]) => ({ label: `${what} (${name})`, onAction: () => save.run(name) }))}
        >
          Download estimates
        </MenuButton>
        <MenuButton actions={more}>More</MenuButton>
      </div>
      <ErrorNotice error={report.error ?? save.error} />
      {isCalibrated && (
        <Notice title="This fit is now the study's calibration.">
          <a href={`#/study/${studyId}/collect`}>Publish the study</a> for participants to see their own estimates at
          the end.
        </Notice>
      )}
      {dialog === "calibrate" && (
        <ConfirmDialog
          title="Use this fit as the study's calibration?"
          confirmLabel="Use this fit"
          onClose={close}
          onConfirm={() => analyseJobs.calibrate(studyId, fit.fitId).then(() => setCalibrated(true))}
        >
          <p>
            The study will end by showing each participant their own estimates, scored against this fit's items. It will
            carry the items' parameters and keys, and nothing about any person.
            {row.study.feedback && " This replaces its present calibration."}
            {!fit.converged && " This fit did not converge."}
          </p>
        </ConfirmDialog>
      )}
      {dialog === "delete" && (
        <ConfirmDialog
          danger
          title="Delete this fit?"
          confirmLabel="Delete the fit"
          onClose={close}
          onConfirm={() => deleteFit(studyId, fit.fitId)}
        >
          <p>Its estimates and its report go. The answers stay.</p>
        </ConfirmDialog>
      )}
    </>
  );
}
