// Says why a study cannot begin, and what to do.
import type { FormEvent, ReactNode } from "react";
import { languagesOf } from "../../study/items.ts";
import { LIMITS } from "../../study/limits.ts";
import { idParameterOf } from "../../study/panel.ts";
import { changeAddress } from "./address.ts";
import { Frame, Heading } from "./frame.tsx";
import { preferredLanguage } from "./language.ts";
import type { Refusal } from "./open-run.ts";
import { INTERFACE_LANGUAGES } from "./words/index.ts";
import { useWords } from "./words/use-words.ts";

const FINAL: Refusal["refusal"][] = ["closed", "full", "duplicate", "badResume"];

export function RefusalPage({
  refusal,
  study,
  reopen,
  footer,
}: Refusal & { reopen(): void; footer?: ReactNode }): ReactNode {
  const language = preferredLanguage(study ? languagesOf(study) : INTERFACE_LANGUAGES);
  const words = useWords(language);
  const [title, advice] = words.refusals[refusal];
  const panel = refusal === "noPanelId" ? study?.panel : undefined;

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (panel) changeAddress(idParameterOf(panel), String(new FormData(event.currentTarget).get("id")));
    reopen();
  }

  return (
    <Frame {...{ study, language, footer }}>
      <form className="take-page" onSubmit={submit}>
        <Heading>{title}</Heading>
        <p>{advice}</p>
        {panel && (
          <label className="take-labelled">
            {words.panelId}
            <input className="take-input" name="id" required autoComplete="off" maxLength={LIMITS.parameterLength} />
          </label>
        )}
        {!FINAL.includes(refusal) && (
          <div className="take-actions">
            <button type="submit" className="take-primary">
              {panel ? words.next : words.retry}
            </button>
          </div>
        )}
      </form>
    </Frame>
  );
}
