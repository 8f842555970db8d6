// Safe Markdown: links lead only to the web, mail or a phone, and only the study's own images load.
import { createElement, Fragment, type ReactNode, useMemo } from "react";
import type { Text } from "../../study/schema.ts";
import { type MarkdownNode, parseMarkdown } from "./parse-markdown.ts";
import { type Reading, useReading } from "./reading.ts";

function render(node: MarkdownNode, reading: Reading): ReactNode {
  if (typeof node === "string") return node;
  const { tag, address = "", start } = node;
  const children = node.children.map((child) => render(child, reading));
  const image = tag === "img" && reading.images.get(address);
  if (image) return <img src={image.data} alt={children.join("") || reading.say(image.alt)} />;
  if (tag !== "a" && tag !== "img") return createElement(tag, { start }, ...children);
  const isLink = tag === "a" && /^(https?|mailto|tel):/i.test(address);
  if (!isLink) return createElement(Fragment, null, ...children);
  return createElement("a", { href: address, target: "_blank", rel: "noreferrer" }, ...children);
}

export function Markdown({ text }: { text: Text }): ReactNode {
  const reading = useReading();
  const content = useMemo(() => parseMarkdown(reading.say(text)).map((node) => render(node, reading)), [text, reading]);
  return createElement("div", { className: "take-prose", dir: "auto", tabIndex: -1 }, ...content);
}
