// For a student who has the app's address but not the lesson's.
import { type ReactNode, type SyntheticEvent, useState } from "react";
import { CODE_LENGTH } from "../../../study/lesson/messages.ts";
import { Frame, Heading } from "../../participant/frame.tsx";
import "./phone.css";

export function CodeForm({ problem }: { problem?: string }): ReactNode {
  const [typed, setTyped] = useState("");
  const [isChecked, setChecked] = useState(false);
  const code = typed.replace(/\D/g, "");
  const fault = isChecked && code.length !== CODE_LENGTH ? `The code has ${CODE_LENGTH} digits.` : problem;

  function onSubmit(event: SyntheticEvent): void {
    event.preventDefault();
    setChecked(true);
    if (code.length === CODE_LENGTH) location.hash = `#/join/${code}`;
  }

  return (
    <Frame language="en">
      <form className="take-page phone-code" onSubmit={onSubmit}>
        <Heading>Join a lesson</Heading>
        <label>
          <span className="take-soft">The last six digits of the address</span>
          <input
            inputMode="numeric"
            autoComplete="off"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
        <p className="take-fault" role="alert">
          {fault}
        </p>
        <div className="take-actions">
          <button type="submit" className="take-primary">
            Join
          </button>
        </div>
      </form>
    </Frame>
  );
}
