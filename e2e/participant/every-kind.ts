// A study with one of everything that a participant can meet, in English and Arabic.
import { dual, leaving, next, onTrack, shown, single, studyOf, submitButton } from "./helpers.ts";

const both = (en, ar) => ({ en, ar });
const swatch = (id) => ({
  id,
  alt: `A ${id} square`,
  data: `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="120" height="120"><path d="M0 0h120v120H0z" fill="${id}"/></svg>`)}`,
});
const options = ["Walking", "Cycling", "Bus or train", "Car"].map((text, index) => ({ id: `o${index}`, text }));
const frequencies = ["Never", "Very rarely", "Rarely", "Sometimes", "Often", "Very often", "Always"];

export const EVERY_KIND = studyOf([], {
  title: both("Getting around", "التنقل"),
  languages: ["en", "ar"],
  consent: "# Before you begin\n\nTaking part is **voluntary**. See [our notice](https://example.org/notice).",
  allowBack: true,
  ending: "We will share the results in *spring*.",
  panel: { kind: "other", completionCode: "C7XK2" },
  images: ["teal", "navy", "olive"].map(swatch),
  blocks: [
    {
      id: "single-pages",
      shuffle: false,
      timeLimit: 3600,
      items: [
        {
          kind: "instructions",
          id: "intro",
          text: "# How it works\n\n- One question a page\n- No wrong answers\n\n![](teal)",
        },
        { kind: "practice", id: "practice" },
        dual("range", {
          text: both("I enjoy my way to work.", "أستمتع بطريقي إلى العمل."),
          showNumbers: true,
          anchors: [
            { value: 0, label: both("Not at all", "أبدًا") },
            { value: 50 },
            { value: 100, label: both("Fully", "تمامًا") },
          ],
        }),
        single("point", {
          min: -3,
          max: 3,
          step: 0.1,
          anchors: frequencies.map((label, k) => ({ value: k - 3, label })),
        }),
        { kind: "choice", id: "choice", text: "How do you mostly travel?", options },
        { kind: "multiple", id: "multiple", text: "Which have you used this week?", options, maxChoices: 2 },
        { kind: "likert", id: "likert", text: "I arrive on time.", labels: frequencies },
        {
          kind: "choice",
          id: "pictures",
          text: "Which matches?",
          image: "teal",
          options: ["navy", "teal", "olive"].map((id) => ({ id, image: id })),
          correct: "teal",
        },
      ],
    },
    {
      id: "one-page",
      prompt: "Finally, about you",
      layout: "block",
      shuffle: false,
      items: [
        { kind: "number", id: "number", text: "How far do you travel?", min: 0, max: 500, unit: "km" },
        dual("optional", { required: false }),
        { kind: "text", id: "text", text: "Anything to add?", multiline: true, required: false },
      ],
    },
  ],
});

/** Walks through that study with a mouse, and calls back on each page, unanswered, refused and answered. */
export async function tour(page, visit) {
  await visit("consent");
  await page.locator(".take-actions button").first().click();
  await shown(page).waitFor();
  await visit("instructions");
  await next(page);
  await shown(page).waitFor();
  await visit("practice");
  await leaving(page, () => page.locator(".take-actions .take-link").click());
  for (const name of ["range", "point", "choice", "multiple", "likert", "pictures", "block"]) {
    await shown(page).waitFor();
    await visit(name);
    await submitButton(page).click();
    await visit(`${name}-refused`);
    if (name === "block") await page.locator(".take-number input").fill("12,5");
    else if (name === "range" || name === "point") {
      const { x, y } = await onTrack(page, 30);
      await page.mouse.click(x, y);
    } else await page.locator(".take-option").nth(1).click();
    await visit(`${name}-answered`);
    await next(page);
  }
  await page.locator(".take-outcome").waitFor();
  await visit("ending");
}
