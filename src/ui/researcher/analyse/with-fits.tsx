// Gives a page its study and the list of its saved fits, once they have been read.
import { useLiveQuery } from "dexie-react-hooks";
import type { ComponentType, ReactNode } from "react";
import { type FitSummary, listFits } from "../../../store/fits.ts";
import { readStudyRow, type StudyRow } from "../../../store/studies.ts";
import { Waiting } from "../../controls/index.ts";

export interface StudyFits {
  row: StudyRow;
  /** The newest comes first. */
  fits: FitSummary[];
}

export function WithFits({ studyId, View }: { studyId: string; View: ComponentType<StudyFits> }): ReactNode {
  const row = useLiveQuery(() => readStudyRow(studyId), [studyId]);
  const fits = useLiveQuery(() => listFits(studyId), [studyId]);
  return row?.studyId === studyId && fits ? <View key={studyId} row={row} fits={fits} /> : <Waiting />;
}
