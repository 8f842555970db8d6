// The editor: the outline, the form of the selected part, and that part on a phone.
import { lazy, type ReactNode, Suspense, useContext, useDeferredValue, useEffect, useMemo, useState } from "react";
import { languagesOf, questionsOf } from "../../../study/items.ts";
import { counted } from "../../../study/words.ts";
import { Button, Disclosure, ErrorNotice, MenuButton, Page, Select } from "../../controls/index.ts";
import { ProblemsContext, useDraft } from "./draft/context.ts";
import { addBlock, addItem } from "./draft/edits.ts";
import { KIND_OPTIONS } from "./draft/item-kinds.ts";
import { draftProblems, partOf } from "./draft/problems.ts";
import { languageName } from "./draft/translations.ts";
import { BlockForm } from "./forms/block-form.tsx";
import { ImagesForm } from "./forms/images.tsx";
import { ItemForm } from "./forms/item-form.tsx";
import { ConsentForm, EndingForm, PanelForm, StudyForm } from "./forms/study-forms.tsx";
import { Outline } from "./outline.tsx";
import { PhonePreview } from "./phone-preview.tsx";
import { TryLink } from "./try-link.tsx";

const ItemListDialog = lazy(() => import("./item-list-dialog.tsx"));

const PROBLEMS_LISTED = 20;
const SECTION_FORMS: Record<string, () => ReactNode> = {
  consent: ConsentForm,
  ending: EndingForm,
  panel: PanelForm,
  images: ImagesForm,
};

function SelectedForm(): ReactNode {
  const selected = useDraft((draft) => draft.selected);
  const [section, block, , item] = selected as [string?, number?, string?, number?];
  const key = selected.join("/");
  if (block !== undefined)
    return item === undefined ? <BlockForm key={key} index={block} /> : <ItemForm key={key} place={{ block, item }} />;
  const Form = section ? SECTION_FORMS[section] : StudyForm;
  return <Form />;
}

function Standing(): ReactNode {
  const study = useDraft((draft) => draft.study);
  const problems = useContext(ProblemsContext);
  const questions = questionsOf(study).length;
  if (questions === 0) return "The study has no questions yet. Add one, or paste a list.";
  const size = `${counted(questions, "question")} in ${counted(study.blocks.length, "block")}`;
  if (problems.length > 0) return `${size}, with ${counted(problems.length, "problem")} to mend before publishing.`;
  return (
    <>
      {size}. Participants see changes once you <a href={`#/study/${study.id}/collect`}>publish</a>.
    </>
  );
}

function ProblemList(): ReactNode {
  const select = useDraft((draft) => draft.select);
  const problems = useContext(ProblemsContext);
  if (problems.length === 0) return null;
  return (
    <Disclosure title={`Show ${counted(problems.length, "problem")}`}>
      <ul className="editor-problems">
        {problems.slice(0, PROBLEMS_LISTED).map(({ path, message }) => (
          <li key={path.join("/") + message}>
            <button type="button" onClick={() => select(partOf(path))}>
              {message}
            </button>
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}

function Tools(): ReactNode {
  const { study, saved, saveError, past, future, undo, redo } = useDraft((draft) => draft);
  return (
    <>
      <span className="ui-hint editor-saved">{saveError ? "Not saved" : saved === study ? "Saved" : "Saving"}</span>
      <Button isDisabled={past.length === 0} onPress={undo}>
        Undo
      </Button>
      <Button isDisabled={future.length === 0} onPress={redo}>
        Redo
      </Button>
      <TryLink studyId={study.id} />
    </>
  );
}

function Additions(): ReactNode {
  const change = useDraft((draft) => draft.change);
  const [isListing, setListing] = useState(false);
  const additions = [
    ...KIND_OPTIONS.map(({ value, label }) => ({
      label,
      onAction: () => change((current) => addItem(current, value)),
    })),
    { label: "Block", onAction: () => change(addBlock) },
  ];
  return (
    <div className="ui-row">
      <MenuButton variant="primary" actions={additions}>
        Add
      </MenuButton>
      <Button onPress={() => setListing(true)}>Paste or load items</Button>
      <Suspense>{isListing && <ItemListDialog onClose={() => setListing(false)} />}</Suspense>
    </div>
  );
}

function LanguageChoice(): ReactNode {
  const { study, language, showLanguage } = useDraft((draft) => draft);
  const options = [...new Set(languagesOf(study))].map((value) => ({ value, label: languageName(value) }));
  if (options.length < 2) return null;
  return <Select label="Texts in" options={options} value={language} onChange={showLanguage} />;
}

function useUndoKeys(): void {
  const undo = useDraft((draft) => draft.undo);
  const redo = useDraft((draft) => draft.redo);
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const key = event.key?.toLowerCase();
      const isInDialog = (event.target as Element).closest("[role=dialog]");
      if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y") || isInDialog) return;
      event.preventDefault();
      // Leaving a field commits what was typed into it, so that this is what gets undone.
      const field = event.target as HTMLElement;
      field.blur();
      (key === "y" || event.shiftKey ? redo : undo)();
      field.focus({ preventScroll: true });
    }
    addEventListener("keydown", onKey, { capture: true });
    return () => removeEventListener("keydown", onKey, { capture: true });
  }, [undo, redo]);
}

export function Editor(): ReactNode {
  // Checking and drawing the study may lag behind typing.
  const { study, selected } = useDeferredValue(useDraft((draft) => draft));
  const saveError = useDraft((draft) => draft.saveError);
  const save = useDraft((draft) => draft.save);
  const problems = useMemo(() => draftProblems(study), [study]);
  useUndoKeys();
  return (
    <ProblemsContext value={problems}>
      <Page title="Build" lead={<Standing />} actions={<Tools />}>
        <ErrorNotice error={saveError} actions={<Button onPress={save}>Save again</Button>} />
        <div className="editor">
          <div className="editor-side">
            <Additions />
            <LanguageChoice />
            <Outline />
            <ProblemList />
          </div>
          <SelectedForm />
          <PhonePreview study={study} selected={selected} />
        </div>
      </Page>
    </ProblemsContext>
  );
}
