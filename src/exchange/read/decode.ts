import { InputError } from "../../study/input-error.ts";
import { checkBytes } from "../limits.ts";

/** A file as the user chose it. `name` may be a path inside a folder. */
export interface SourceFile {
  name: string;
  bytes: Uint8Array;
}

/** A file from the browser, which is not even read if it is past the limit. */
export async function sourceFileOf(file: File): Promise<SourceFile> {
  checkBytes(file.size, `${file.name} has`);
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

/** Text in UTF-8, in UTF-16 with its byte-order mark, or in Windows-1252, which is what Excel calls CSV. */
export function decodeText({ name, bytes }: SourceFile): string {
  const mark = (bytes[0] << 8) | bytes[1];
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, Node 20 reads this encoding as Latin-1, and loses the euro sign and curly quotes.
    text = new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
  if (text.slice(0, 10_000).includes("\0")) {
    throw new InputError(`${name} is not text in an encoding that Leeway reads. Save it as CSV in UTF-8, or as .xlsx.`);
  }
  // A table or a document copied from a chat or from notes may still have its Markdown fence.
  return text.startsWith("```") ? text.replace(/^```.*|```\s*$/g, "") : text;
}
