// Labelled inputs. Lists, boxes and radio buttons are the browser's own, which suit phones and screen readers best.
import { type ReactNode, useId } from "react";
import { NumberField as AriaNumberField, type NumberFieldProps } from "react-aria-components/NumberField";
import {
  TextField as AriaTextField,
  FieldError,
  Input,
  Label,
  Text,
  TextArea,
  type TextFieldProps,
} from "react-aria-components/TextField";
import "./fields.css";

export interface FieldText {
  label: string;
  /** Keeps the label for screen readers only, as in a table's cell. */
  hideLabel?: boolean;
  description?: ReactNode;
  error?: string;
}

export interface Option<Value extends string> {
  value: Value;
  label: string;
}

interface Controlled<Value> {
  value: Value;
  onChange: (value: Value) => void;
  isDisabled?: boolean;
}

const labelClass = (hidden?: boolean): string => (hidden ? "visually-hidden" : "ui-label");

function Labelled({ label, hideLabel, description, error, children }: FieldText & { children: ReactNode }): ReactNode {
  return (
    <>
      <Label className={labelClass(hideLabel)}>{label}</Label>
      {children}
      {description && (
        <Text slot="description" className="ui-hint">
          {description}
        </Text>
      )}
      <FieldError className="ui-error">{error}</FieldError>
    </>
  );
}

/** With `rows`, a box of several lines that grows with its text. */
export function TextField(props: FieldText & TextFieldProps & { rows?: number; placeholder?: string }): ReactNode {
  const { label, hideLabel, description, error, rows, placeholder, ...field } = props;
  return (
    <AriaTextField {...field} className="ui-field" isInvalid={Boolean(error)} validationBehavior="aria">
      <Labelled {...{ label, hideLabel, description, error }}>
        {rows ? (
          <TextArea
            className="ui-input"
            dir="auto"
            {...{ rows, placeholder }}
            style={{ minHeight: `${rows + 0.6}lh` }}
          />
        ) : (
          <Input className="ui-input" dir="auto" placeholder={placeholder} />
        )}
      </Labelled>
    </AriaTextField>
  );
}

const PLAIN_NUMBER: Intl.NumberFormatOptions = { useGrouping: false, maximumFractionDigits: 10 };

type NumberProps = Controlled<number | undefined> & Omit<NumberFieldProps, "value" | "onChange">;

/** An empty field is `undefined`. A change is reported on Enter or on leaving the field. */
export function NumberField(props: FieldText & NumberProps & { placeholder?: string }): ReactNode {
  const { label, hideLabel, description, error, placeholder, value, onChange, ...field } = props;
  return (
    <AriaNumberField
      formatOptions={PLAIN_NUMBER}
      isWheelDisabled
      {...field}
      className="ui-field"
      value={value ?? Number.NaN}
      onChange={(number) => onChange(Number.isNaN(number) ? undefined : number)}
      isInvalid={Boolean(error)}
      validationBehavior="aria"
    >
      <Labelled {...{ label, hideLabel, description, error }}>
        <Input className="ui-input" placeholder={placeholder} />
      </Labelled>
    </AriaNumberField>
  );
}

function Notes({ id, description, error }: { id: string } & Pick<FieldText, "description" | "error">): ReactNode {
  return (
    <span id={id} className="ui-notes">
      {description && <span className="ui-hint">{description}</span>}
      {error && <span className="ui-error">{error}</span>}
    </span>
  );
}

type ChoiceProps<Value extends string> = FieldText & Controlled<Value> & { options: readonly Option<Value>[] };

export function Select<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const { label, hideLabel, description, error, options, value, onChange, isDisabled } = props;
  const id = useId();
  return (
    <div className="ui-field">
      <label htmlFor={id} className={labelClass(hideLabel)}>
        {label}
      </label>
      <select
        id={id}
        className="ui-input"
        value={value}
        disabled={isDisabled}
        aria-invalid={Boolean(error)}
        aria-describedby={`${id}-notes`}
        onChange={(event) => onChange(event.target.value as Value)}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
      <Notes id={`${id}-notes`} {...{ description, error }} />
    </div>
  );
}

export function Checkbox(props: FieldText & Controlled<boolean>): ReactNode {
  const { label, hideLabel, description, error, value, onChange, isDisabled } = props;
  const id = useId();
  return (
    <div className="ui-field ui-checkbox">
      <label className="ui-tick">
        <input
          type="checkbox"
          checked={value}
          disabled={isDisabled}
          aria-describedby={id}
          onChange={(event) => onChange(event.target.checked)}
        />
        <span className={hideLabel ? "visually-hidden" : undefined}>{label}</span>
      </label>
      <Notes {...{ id, description, error }} />
    </div>
  );
}

export function RadioGroup<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const { label, hideLabel, description, error, options, value, onChange, isDisabled } = props;
  const id = useId();
  return (
    <fieldset className="ui-field" disabled={isDisabled} aria-describedby={id}>
      <legend className={labelClass(hideLabel)}>{label}</legend>
      {options.map((option) => (
        <label key={option.value} className="ui-tick">
          <input type="radio" name={id} checked={option.value === value} onChange={() => onChange(option.value)} />
          {option.label}
        </label>
      ))}
      <Notes {...{ id, description, error }} />
    </fieldset>
  );
}
