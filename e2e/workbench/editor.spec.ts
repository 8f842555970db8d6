import { expect, type Page, test } from "@playwright/test";
import { choose, dialog, downloaded, enter, field, newStudy, outline, pasteItems, press, saved } from "./helpers.ts";

const preview = (page: Page) => page.getByRole("region", { name: "Preview on a phone" });
const SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9H0z"/></svg>';

async function exported(page: Page, title: string) {
  await saved(page);
  await page.getByRole("link", { name: "Studies" }).click();
  return JSON.parse(await downloaded(page, () => choose(page, `Actions for ${title}`, "Export the study file")));
}

test("edits show in the preview, can be undone, and survive a reload", async ({ page }) => {
  await newStudy(page, "Sleep");
  await pasteItems(page, "I sleep well.\nI lie awake. (R)\nI wake early.", 3);
  await field(page, "Question or statement").fill("I sleep soundly.");
  await expect(preview(page)).toContainText("I sleep soundly.");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(preview(page)).toContainText("I sleep well.");
  await press(page, "Redo");

  const entries = outline(page).locator("[draggable]");
  await entries.last().dragTo(entries.first());
  await choose(page, "Move, copy or delete", "Delete");
  await press(page, "Undo");
  await saved(page);
  await page.reload();
  await expect(entries).toHaveText(["I wake early.", "I sleep soundly.", "I lie awake.R"]);
});

test("a problem stands beside its field until it is mended", async ({ page }) => {
  await newStudy(page, "Sleep");
  await pasteItems(page, "I sleep well.\nI lie awake.", 2);
  await press(page, "Change them");
  await enter(page, "Step", "7");
  await expect(field(page, "Step")).toHaveAccessibleDescription(/must divide the range from 0 to 100 evenly/);
  await expect(page.getByText("with 1 problem to mend")).toBeVisible();
  await enter(page, "Highest value", "70");
  await expect(field(page, "Value of anchor 2")).toHaveValue("70");
  await expect(preview(page).getByRole("slider")).toHaveCount(2);

  await press(outline(page), "I lie awake.");
  await enter(page, "Name in the data", "item1");
  await expect(field(page, "Name in the data")).toHaveAccessibleDescription(/must be unique/);
});

test("a list that cannot be read says where, and a file's scales and keys are taken", async ({ page }) => {
  await newStudy(page, "Sleep");
  await press(page, "Paste or load items");
  await field(page, "Paste the items").fill("text\treverse\nI sleep well.\tperhaps");
  await expect(dialog(page).getByRole("alert")).toContainText("column reverse");
  const csv = "facet;keyed;text\r\nRest;plus;I sleep well.\r\nRest;minus;I lie awake.\r\nDreams;plus;I dream.\r\n";
  await dialog(page)
    .locator("input[type=file]")
    .setInputFiles({ name: "items.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
  await expect(dialog(page)).toContainText("3 items in 2 scales, 1 of them reversed.");
  await press(page, "Add 3 items");
  await press(outline(page), /I lie awake/);
  await expect(field(page, "Reverse-keyed")).toBeChecked();
  await expect(field(page, "Scale")).toHaveValue("Rest");
});

test("keys, images, branches, translations and a panel end up in the study file", async ({ page }) => {
  await newStudy(page, "Pets");
  await enter(page, "Languages", "en, de");
  await enter(page, "Conditions", "quiet, loud");
  await field(page, "Let participants go back").check();

  await choose(page, "Add", "Single choice");
  await field(page, "Question or statement").fill("Which barks?");
  await field(page, "Option 1").fill("Cat");
  await field(page, "Option 2").fill("Dog");
  await field(page, "Right answer").selectOption("b");
  await enter(page, "Time limit in seconds", "20");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.svg", mimeType: "image/svg+xml", buffer: Buffer.from(SQUARE) });
  await field(page, "Description of the image").fill("A square");
  await field(page, "Texts in").selectOption("de");
  await field(page, "Option 2").fill("Hund");
  await expect(preview(page)).toContainText("Hund");
  await field(page, "Texts in").selectOption("en");

  await choose(page, "Add", "Block");
  await field(page, "loud").check();
  await field(page, "Only after a certain answer").check();
  await field(page, "b: Dog").check();
  await choose(page, "Add", "Number");
  await field(page, "Question or statement").fill("Type 3.");
  await field(page, "Attention check").check();
  await enter(page, "At least", "3");
  await press(outline(page), "item1: Which barks?");
  await enter(page, "Code of option 2", "dog");

  await press(outline(page), "Recruitment panel");
  await field(page, "Participants come from").selectOption("prolific");
  await enter(page, "Completion code", "C1");

  const study = await exported(page, "Pets");
  expect(study).toMatchObject({
    languages: ["en", "de"],
    conditions: ["quiet", "loud"],
    allowBack: true,
    panel: { kind: "prolific", completionCode: "C1" },
    images: [{ id: "image1", alt: "A square", data: `data:image/svg+xml;base64,${btoa(SQUARE)}` }],
  });
  expect(study.blocks[0].items).toEqual([
    {
      kind: "choice",
      id: "item1",
      text: "Which barks?",
      image: "image1",
      options: [
        { id: "a", text: "Cat" },
        { id: "dog", text: { en: "Dog", de: "Hund" } },
      ],
      correct: "dog",
      timeLimit: 20,
    },
  ]);
  expect(study.blocks[1]).toEqual({
    id: "block1",
    conditions: ["loud"],
    showIf: { item: "item1", anyOf: ["dog"] },
    items: [{ kind: "number", id: "item2", text: "Type 3.", expect: { min: 3 } }],
  });
});

test("a study can be exported, opened again, duplicated, archived and deleted", async ({ page }) => {
  await newStudy(page, "Mood", "Experiment");
  const study = await exported(page, "Mood");
  const open = (content) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "s.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(content)) });
  await open({ ...study, format: 2 });
  await expect(page.getByRole("alert")).toContainText("newer Leeway");
  await open({ ...study, title: "Again" });
  const again = await exported(page, "Again");
  expect(again).toEqual({ ...study, title: "Again", id: expect.not.stringMatching(study.id) });

  await choose(page, "Actions for Mood", "Duplicate");
  await expect(field(page, "Title")).toHaveValue("Copy of Mood");
  await page.goBack();
  await choose(page, "Actions for Mood", "Archive");
  await press(page, "Actions for Again");
  await page.getByRole("menuitem", { name: "Delete" }).click();
  await press(page, "Delete for good");
  await expect(page.getByRole("listitem").getByRole("link")).toHaveText(["Copy of Mood"]);
  await page.getByText("Archive (1)").click();
  await expect(page.getByRole("listitem").getByRole("link")).toHaveText(["Copy of Mood", "Mood"]);
});
