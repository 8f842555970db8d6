// The design of Guo et al. (2022): three subtests of ten matrix items. The items are generated, and not validated.
import type { Item, Study, StudyImage } from "../schema.ts";
import { seededDraws } from "../seeded.ts";
import { matrixImage, optionImage, overlayFigure, setFigure, turnFigure } from "./matrix-drawing.ts";
import { overlayPuzzle, setPuzzle, turnPuzzle } from "./matrix-rules.ts";

const SUBTESTS = [
  { scale: "sets", puzzle: setPuzzle, figure: setFigure },
  { scale: "turns", puzzle: turnPuzzle, figure: turnFigure },
  { scale: "overlays", puzzle: overlayPuzzle, figure: overlayFigure },
];
const ITEMS_PER_SUBTEST = 10;
const OPTION_IDS = "ABCDEFGH";
const SEED = 1;

const WELCOME = `# Find the missing figure

Each puzzle is a grid of nine figures, with the last one missing. The figures in each row follow the same rules. Work out the rules, and choose the figure that completes the grid.

- There are **30 puzzles**, and you have **30 minutes** for all of them.
- You cannot skip a puzzle or go back. If you are unsure, choose your best guess.
- The clock starts with the first puzzle.

*This is an example. Its puzzles have not been validated, so its results are no assessment of you.*`;

export function abilityStudy(): Study {
  const items: Item[] = [];
  const images: StudyImage[] = [];
  for (const { scale, puzzle, figure } of SUBTESTS) {
    for (let level = 0; level < ITEMS_PER_SUBTEST; level++) {
      const id = `${scale}${String(level + 1).padStart(2, "0")}`;
      const { cells, options } = puzzle(level, seededDraws(SEED, id));
      images.push({ id, ...matrixImage(cells.map(figure)) });
      images.push(...options.map((cell, k) => ({ id: `${id}-${OPTION_IDS[k]}`, ...optionImage(figure(cell)) })));
      items.push({
        kind: "choice",
        id,
        scale,
        text: "Which figure completes the grid?",
        image: id,
        options: options.map((_, k) => ({ id: OPTION_IDS[k], image: `${id}-${OPTION_IDS[k]}` })),
        correct: OPTION_IDS[options.indexOf(cells[8])],
      });
    }
  }
  return {
    format: 1,
    id: "ability",
    title: "Matrix reasoning (unvalidated example)",
    timeLimit: 30 * 60,
    blocks: [{ id: "puzzles", items: [{ kind: "instructions", id: "welcome", text: WELCOME }, ...items] }],
    images,
  };
}
