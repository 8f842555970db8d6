import type { ReactNode } from "react";
import type { Text } from "../../study/schema.ts";
import { Button } from "./frame.tsx";
import { Markdown } from "./markdown.tsx";
import { useReading } from "./reading.ts";

export function Consent({ text, onChoice }: { text: Text; onChoice(agreed: boolean): void }): ReactNode {
  const { words } = useReading();
  return (
    <div className="take-page">
      <Markdown text={text} />
      <div className="take-actions">
        <Button onClick={() => onChoice(true)}>{words.agree}</Button>
        <Button look="plain" onClick={() => onChoice(false)}>
          {words.decline}
        </Button>
      </div>
    </div>
  );
}
