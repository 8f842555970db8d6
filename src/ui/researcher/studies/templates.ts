// What a new study can begin as.
import { loadExample } from "../../../study/examples/index.ts";
import type { SliderFields } from "../../../study/kinds/slider.ts";
import type { Block, Study } from "../../../study/schema.ts";

export interface Template {
  value: string;
  label: string;
  content(): Partial<Study> | Promise<Study | undefined>;
}

const applies: SliderFields = {
  anchors: [
    { value: 0, label: "Does not apply at all" },
    { value: 100, label: "Fully applies" },
  ],
};

const CONSENT = `# Taking part

Say here who runs the study, what it asks and how long it takes, what happens to the answers, and whom to contact.

Taking part is voluntary, and you can stop at any time.`;

const RANGE_INSTRUCTIONS = `# How to answer

For each statement, mark a **range**: from how little to how well it fits you across everyday situations.`;

const introduction: Block = {
  id: "introduction",
  fixed: true,
  items: [
    { kind: "instructions", id: "how", text: RANGE_INSTRUCTIONS },
    { kind: "practice", id: "practice" },
  ],
};

function questionnaire(): Partial<Study> {
  const statements: Block = {
    id: "statements",
    prompt: "Across situations, how well does this apply to you?",
    slider: applies,
    items: [
      { kind: "dual", id: "item1", text: "Replace this with your first statement." },
      {
        kind: "dual",
        id: "check",
        text: "To show that you are reading, move both ends to the far left.",
        expect: { max: 15 },
      },
    ],
  };
  const background: Block = {
    id: "background",
    layout: "block",
    shuffle: false,
    items: [
      {
        kind: "number",
        id: "age",
        text: "How old are you?",
        min: 0,
        max: 120,
        integer: true,
        unit: "years",
        required: false,
      },
      {
        kind: "text",
        id: "remarks",
        text: "Is there anything you would like to tell us?",
        multiline: true,
        required: false,
      },
    ],
  };
  return { consent: CONSENT, blocks: [introduction, statements, background] };
}

function experiment(): Partial<Study> {
  const conditions = ["control", "treatment"];
  const arms = conditions.map(
    (name): Block => ({
      id: name,
      conditions: [name],
      items: [{ kind: "instructions", id: `${name}-text`, text: `Replace this with what the ${name} group reads.` }],
    }),
  );
  const outcome: Block = {
    id: "outcome",
    slider: applies,
    items: [{ kind: "dual", id: "item1", text: "Replace this with your first statement." }],
  };
  return { consent: CONSENT, conditions, blocks: [introduction, ...arms, outcome] };
}

export const TEMPLATES: Template[] = [
  {
    value: "empty",
    label: "Empty, for your own list of items",
    content: () => ({ blocks: [{ id: "main", slider: applies, items: [] }] }),
  },
  {
    value: "questionnaire",
    label: "Range questionnaire with consent, practice and an attention check",
    content: questionnaire,
  },
  { value: "experiment", label: "Experiment with two conditions", content: experiment },
  {
    value: "example",
    label: "The extraversion example: 36 ranges and 12 points",
    content: () => loadExample("example"),
  },
  { value: "ability", label: "The timed ability test example", content: () => loadExample("ability") },
];
