import type { ReactNode } from "react";
import type { StudyRow } from "../../../store/studies.ts";
import { Badge } from "../../controls/index.ts";

export function StudyMarks({ row }: { row: StudyRow }): ReactNode {
  return (
    <>
      {row.simulated && <Badge tone="caution">Simulated participants</Badge>}
      {row.builtIn && <Badge>Built in</Badge>}
      {row.archived && <Badge>Archived</Badge>}
    </>
  );
}
