// The forms for what holds for the study as a whole.
import type { ReactNode } from "react";
import { languagesOf } from "../../../../study/items.ts";
import type { Panel, Study } from "../../../../study/schema.ts";
import { Button, NameField, Select } from "../../../controls/index.ts";
import { useDraft, useField, useProblem } from "../draft/context.ts";
import { languageName, withLanguages } from "../draft/translations.ts";
import { Amount, Group, Name, NameList, splitList, Toggle, Wording } from "./bound-fields.tsx";
import { Form, MARKDOWN_HINT, Topic } from "./form-parts.tsx";

function Languages(): ReactNode {
  const { study, change } = useDraft((draft) => draft);
  const languages = languagesOf(study);
  return (
    <NameField
      label="Languages"
      description={`Codes with commas, the main one first, such as “en, de”. Now: ${languages.map(languageName).join(", ")}.`}
      value={languages.join(", ")}
      error={useProblem(["languages"])}
      onCommit={(typed) =>
        splitList(typed).length > 0 && change(() => ({ study: withLanguages(study, splitList(typed)) }))
      }
    />
  );
}

export function StudyForm(): ReactNode {
  return (
    <Form title="Title and settings">
      <Wording path={["title"]} label="Title" description="Participants see it too." />
      <Languages />
      <NameList
        path={["conditions"]}
        label="Conditions"
        placeholder="none"
        description="Such as “control, treatment”. Each participant is assigned to one, and a block can be limited to some."
      />
      <Topic title="Order and time">
        <Toggle path={["shuffleBlocks"]} label="Shuffle the blocks" />
        <Toggle
          path={["allowBack"]}
          label="Let participants go back"
          description="Every attempt is kept, and models read the first."
        />
        <Toggle path={["progressBar"]} usual label="Show progress" />
        <Amount path={["timeLimit"]} label="Time limit in seconds" placeholder="none" />
      </Topic>
    </Form>
  );
}

export function ConsentForm(): ReactNode {
  return (
    <Form title="Consent">
      <p className="ui-muted">
        Participants agree or decline before anything else. Leave it empty to ask for no consent.
      </p>
      <Wording path={["consent"]} label="Consent text" rows={12} description={MARKDOWN_HINT} optional />
    </Form>
  );
}

type Feedback = NonNullable<Study["feedback"]>;

function FeedbackFields({ feedback }: { feedback: Feedback }): ReactNode {
  const set = useDraft((draft) => draft.set);
  const { calibration, scales = [] } = feedback;
  const unnamed = [...new Set(calibration.spec.items.map(({ scale }) => scale))].filter(
    (name) => !scales.some(({ scale }) => scale === name),
  );
  const name = (scale: string): void => set(["feedback", "scales"], [...scales, { scale, label: scale }]);
  return (
    <>
      <Group path={["feedback", "calibration"]} label="Calibration">
        Participants see their own estimates, compared with {calibration.participants} earlier people.
      </Group>
      {scales.map(({ scale }, index) => (
        <Wording
          key={scale}
          path={["feedback", "scales", index, "label"]}
          label={`What to call ${scale || "the scale"}`}
        />
      ))}
      <div className="ui-row">
        {unnamed.map((scale) => (
          <Button key={scale} small onPress={() => name(scale)}>
            Give {scale || "the scale"} a name to show
          </Button>
        ))}
        <Button small onPress={() => set(["feedback"], undefined)}>
          Show no estimates
        </Button>
      </div>
    </>
  );
}

export function EndingForm(): ReactNode {
  const { id, feedback } = useDraft((draft) => draft.study);
  return (
    <Form title="Ending">
      <Wording path={["ending"]} label="Text on the last page" rows={6} description={MARKDOWN_HINT} optional />
      <Topic title="Personal feedback">
        {feedback ? (
          <FeedbackFields feedback={feedback} />
        ) : (
          <p className="ui-muted">
            To end with each participant's own estimates, fit the answers so far under{" "}
            <a href={`#/study/${id}/analyse`}>Analyse</a>, and make that fit the study's calibration.
          </p>
        )}
      </Topic>
    </Form>
  );
}

const PANELS = [
  { value: "none", label: "No panel" },
  { value: "prolific", label: "Prolific" },
  { value: "sona", label: "SONA" },
  { value: "other", label: "Another panel" },
] as const;
const ADDRESS_HINT = "May hold {id}, {code}, {session} and any recorded {parameter}.";

export function PanelForm(): ReactNode {
  const [panel, setPanel] = useField<Panel>(["panel"]);
  return (
    <Form title="Recruitment panel">
      <Select
        label="Participants come from"
        description="With a panel, Leeway records each person's panel id and sends them back once their answers are saved."
        options={PANELS}
        value={panel?.kind ?? "none"}
        onChange={(kind) => setPanel(kind === "none" ? undefined : { ...panel, kind })}
      />
      {panel && (
        <>
          <Name
            path={["panel", "idParameter"]}
            label="Link parameter with the person's id"
            placeholder={panel.kind === "prolific" ? "PROLIFIC_PID" : "id"}
          />
          <NameList
            path={["panel", "parameters"]}
            label="Further parameters to record"
            placeholder="none"
            description="With commas between them."
          />
          <Topic title="After finishing">
            <Name path={["panel", "completionCode"]} label="Completion code" />
            <Name path={["panel", "redirect"]} label="Address to return to" description={ADDRESS_HINT} />
          </Topic>
          <Topic title="After declining consent">
            <Name path={["panel", "declineCode"]} label="Code for declining" />
            <Name
              path={["panel", "declineRedirect"]}
              label="Address for those who decline"
              description={ADDRESS_HINT}
            />
          </Topic>
        </>
      )}
    </Form>
  );
}
