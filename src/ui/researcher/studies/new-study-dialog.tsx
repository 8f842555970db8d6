import { type ReactNode, useState } from "react";
import { ConfirmDialog, RadioGroup, TextField } from "../../controls/index.ts";
import { createAndEdit } from "./study-actions.ts";
import { TEMPLATES } from "./templates.ts";

export function NewStudyDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [title, setTitle] = useState("");
  const [template, setTemplate] = useState(TEMPLATES[0].value);
  async function create(): Promise<void> {
    const content = await TEMPLATES.find(({ value }) => value === template)?.content();
    await createAndEdit({ ...content, title: title.trim() || "Untitled study" });
  }
  return (
    <ConfirmDialog title="New study" confirmLabel="Create the study" onConfirm={create} onClose={onClose}>
      <TextField label="Title" value={title} onChange={setTitle} autoFocus />
      <RadioGroup label="Begin with" options={TEMPLATES} value={template} onChange={setTemplate} />
    </ConfirmDialog>
  );
}
