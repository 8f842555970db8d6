// The everyday part of CommonMark, as a tree in which HTML can only be text. A full parser would take a tenth of
// all that a participant may load; the tests compare this one with micromark.

export interface MarkdownElement {
  tag: string;
  children: MarkdownNode[];
  /** Of a link or an image. */
  address?: string;
  /** The first number of an ordered list. */
  start?: number;
}
export type MarkdownNode = string | MarkdownElement;

/** Lists and quotes that lie deeper than this are shown as written. */
const MAX_DEPTH = 8;

const INLINE = new RegExp(
  [
    /\\(?<escaped>[!-/:-@[-`{-~\n])/u,
    /`(?<code>[^`]+)`/u,
    /(?<bang>!?)\[(?<label>[^[\]]*)\]\((?<address>(?:[^\s()]|\([^\s()]*\)){0,2000})(?: +"[^"]*")?\)/u,
    /<(?<automatic>https?:\/\/[^\s<>]+|[^\s<>@]+@[^\s<>@]+)>/u,
    /\*\*(?!\s)(?<strong>.{1,2000}?)(?<![\s\\])\*\*(?!\*)/u,
    /\*(?![\s*])(?<em>(?:\*\*[^*]+\*\*|[^*]){1,2000}?)(?<![\s\\])\*(?!\*)/u,
    /(?<![\p{L}\p{N}_])(?<marks>__?)(?![\s_])(?<underscored>.{1,2000}?)(?<![\s\\])\k<marks>(?![\p{L}\p{N}_])/u,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "gsu",
);

function span(found: Record<string, string | undefined>): MarkdownNode {
  const { escaped, code, bang, label = "", address, automatic, strong, em, marks, underscored } = found;
  if (escaped) return escaped;
  if (code) return { tag: "code", children: [code] };
  if (address !== undefined) return { tag: bang ? "img" : "a", address, children: bang ? [label] : spans(label) };
  if (automatic) {
    return { tag: "a", address: automatic.includes("://") ? automatic : `mailto:${automatic}`, children: [automatic] };
  }
  return { tag: strong || marks === "__" ? "strong" : "em", children: spans(strong ?? em ?? underscored ?? "") };
}

function spans(text: string): MarkdownNode[] {
  const nodes: MarkdownNode[] = [];
  let end = 0;
  for (const match of text.matchAll(INLINE)) {
    nodes.push(text.slice(end, match.index), span(match.groups ?? {}));
    end = match.index + match[0].length;
  }
  return [...nodes, text.slice(end)];
}

const HEADING = /^ {0,3}(#{1,6}) +(.*)/;
const UNDERLINE = /^ {0,3}(=+|-+) *$/;
const RULE = /^ {0,3}([-*_])( *\1){2,} *$/;
const QUOTE = /^ {0,3}> ?/;
const BULLET = /^ {0,3}[-*+] +/;
const NUMBER = /^ {0,3}(\d{1,9})[.)] +/;

/** A number other than 1 begins no list in the middle of a paragraph: it is likely a year or a date. */
function endsParagraph(line: string): boolean {
  const begins = [HEADING, RULE, QUOTE, BULLET].some((pattern) => pattern.test(line));
  return begins || line.trim() === "" || NUMBER.exec(line)?.[1] === "1";
}

/** Removes the leading lines that pass the test, and returns them. */
function takeWhile(lines: string[], belongs: (line: string, index: number) => boolean): string[] {
  const end = lines.findIndex((line, index) => !belongs(line, index));
  return lines.splice(0, end < 0 ? lines.length : end);
}

function list(lines: string[], marker: RegExp, depth: number): MarkdownElement {
  const start = marker === NUMBER ? Number.parseInt(lines[0], 10) : undefined;
  const children: MarkdownElement[] = [];
  while (marker.test(lines[0] ?? "") && !RULE.test(lines[0])) {
    const indent = marker.exec(lines[0])?.[0].length ?? 0;
    const own = takeWhile(lines, (line, index) => {
      if (index === 0 || line.trim() === "" || line.search(/\S/) >= indent) return true;
      return lines[index - 1].trim() !== "" && !endsParagraph(line) && !NUMBER.test(line);
    });
    const content = own.map((line, index) => line.slice(index === 0 ? indent : Math.min(indent, line.search(/\S|$/))));
    children.push({ tag: "li", children: blocks(content, depth + 1) });
  }
  return { tag: marker === NUMBER ? "ol" : "ul", start, children };
}

function block(lines: string[], depth: number): MarkdownElement {
  const [first] = lines;
  const heading = HEADING.exec(first);
  if (heading || RULE.test(first)) {
    lines.shift();
    return heading ? { tag: `h${heading[1].length}`, children: spans(heading[2].trim()) } : { tag: "hr", children: [] };
  }
  if (depth < MAX_DEPTH && QUOTE.test(first)) {
    const quoted = takeWhile(lines, (line) => QUOTE.test(line) || !endsParagraph(line));
    const content = quoted.map((line) => line.replace(QUOTE, ""));
    return { tag: "blockquote", children: blocks(content, depth + 1) };
  }
  const marker = [BULLET, NUMBER].find((pattern) => pattern.test(first));
  if (depth < MAX_DEPTH && marker) return list(lines, marker, depth);
  const own = takeWhile(lines, (line, index) => index === 0 || !(endsParagraph(line) || UNDERLINE.test(line)));
  const underline = UNDERLINE.test(lines[0] ?? "") ? lines.shift() : undefined;
  const tag = underline === undefined ? "p" : underline.includes("=") ? "h1" : "h2";
  return { tag, children: spans(own.map((line) => line.trim()).join("\n")) };
}

function blocks(lines: string[], depth: number): MarkdownElement[] {
  const elements: MarkdownElement[] = [];
  while (lines.length > 0) {
    if (lines[0].trim() === "") takeWhile(lines, (line) => line.trim() === "");
    else elements.push(block(lines, depth));
  }
  return elements;
}

export function parseMarkdown(text: string): MarkdownElement[] {
  return blocks(text.replaceAll("\t", "    ").split(/\r\n?|\n/), 0);
}
