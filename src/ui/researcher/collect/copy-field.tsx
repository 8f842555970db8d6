import { type ReactNode, useRef, useState } from "react";
import { Button, TextField } from "../../controls/index.ts";
import "./collect.css";

/** A link to pass on. Where the clipboard is closed to the page, the button selects the link instead. */
export function CopyField({
  label,
  value,
  description,
}: {
  label: string;
  value: string;
  description?: ReactNode;
}): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [copied, setCopied] = useState<string>();
  function copy(): void {
    box.current?.querySelector("input")?.select();
    navigator.clipboard?.writeText(value).then(
      () => setCopied(value),
      () => {},
    );
  }
  return (
    <div className="collect-copy" ref={box}>
      <TextField isReadOnly {...{ label, value }} />
      <Button onPress={copy}>{copied === value ? "Copied" : "Copy"}</Button>
      {description && <p className="ui-hint">{description}</p>}
    </div>
  );
}
