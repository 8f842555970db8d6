// The look of each kind of question. The kinds themselves are listed in study/kinds/index.ts.
import type { ComponentType, ReactNode } from "react";
import type { Question } from "../../../study/schema.ts";
import { ChoiceField } from "./choice-field.tsx";
import type { FieldProps } from "./field.ts";
import { LikertField } from "./likert-field.tsx";
import { NumberField } from "./number-field.tsx";
import { SliderField } from "./slider-field.tsx";
import { TextField } from "./text-field.tsx";

const FIELDS: { [Kind in Question["kind"]]: ComponentType<FieldProps<Extract<Question, { kind: Kind }>>> } = {
  dual: SliderField,
  single: SliderField,
  choice: ChoiceField,
  multiple: ChoiceField,
  likert: LikertField,
  number: NumberField,
  text: TextField,
};

export function AnswerField(props: FieldProps): ReactNode {
  const Field = FIELDS[props.item.kind] as ComponentType<FieldProps>;
  return <Field {...props} />;
}
