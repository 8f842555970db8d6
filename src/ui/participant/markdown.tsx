// Safe Markdown: micromark escapes all HTML and drops dangerous links, and only the study's own images load.
import { micromark } from "micromark";
import { type ReactNode, useLayoutEffect, useRef } from "react";
import type { Text } from "../../study/schema.ts";
import { useReading } from "./reading.ts";

export function Markdown({ text }: { text: Text }): ReactNode {
  const { say, images } = useReading();
  const target = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // A template's content is inert, so nothing in it is fetched.
    const template = document.createElement("template");
    template.innerHTML = micromark(say(text));
    for (const element of template.content.querySelectorAll("img")) {
      const image = [...images.values()].find(({ id }) => encodeURI(id) === element.getAttribute("src"));
      if (image) Object.assign(element, { src: image.data, alt: element.alt || say(image.alt) });
      else element.replaceWith(element.alt);
    }
    for (const link of template.content.querySelectorAll("a")) {
      if (link.getAttribute("href")) Object.assign(link, { target: "_blank", rel: "noreferrer" });
      else link.replaceWith(...link.childNodes);
    }
    target.current?.replaceChildren(template.content);
  }, [text, say, images]);
  return <div ref={target} className="take-prose" dir="auto" tabIndex={-1} />;
}
