// Draws the cells of matrix puzzles as SVG, and puts each into words. A cell is 100 units wide, centred on 0.
import type { Cell } from "./matrix-rules.ts";

export interface Figure {
  svg: string;
  words: string;
}

const INK = "#1d2327";
const SHAPES = [
  { name: "circle", svg: `<circle r="13"/>` },
  { name: "square", svg: `<path d="M-12-12h24v24h-24z"/>` },
  { name: "triangle", svg: `<path d="M0-13 14 12h-28z"/>` },
];
const FILLS = [
  { name: "white", colour: "#fff" },
  { name: "grey", colour: "#a9b1b6" },
  { name: "black", colour: INK },
];
const SIZES = [
  { name: "small", factor: 0.55 },
  { name: "medium", factor: 0.88 },
  { name: "large", factor: 1.25 },
];
const PLACES = [["0 0"], ["-21 0", "21 0"], ["0 -20", "-21 20", "21 20"]];

export function setFigure([shape, count, fill, size]: Cell): Figure {
  const { factor } = SIZES[size];
  const shapes = PLACES[count].map(
    (place) => `<g transform="translate(${place})scale(${factor})">${SHAPES[shape].svg}</g>`,
  );
  return {
    svg: `<g fill="${FILLS[fill].colour}" stroke-width="${(2.5 / factor).toFixed(1)}">${shapes.join("")}</g>`,
    words: `${count + 1} ${SIZES[size].name} ${FILLS[fill].name} ${SHAPES[shape].name}${count ? "s" : ""}`,
  };
}

const DIRECTIONS = ["top", "top right", "right", "bottom right", "bottom", "bottom left", "left", "top left"];

export function turnFigure([pointer, dot, ring]: Cell): Figure {
  const turned = (eighths: number, svg: string): string => `<g transform="rotate(${45 * eighths})">${svg}</g>`;
  return {
    svg: [
      `<circle r="34" stroke="#a9b1b6" stroke-width="1.5"/>`,
      turned(pointer, `<path d="M0 14V-19M-8-10 0-19 8-10"/>`),
      turned(ring, `<circle cy="-34" r="10" fill="#fff" stroke-width="2.5"/>`),
      turned(dot, `<circle cy="-34" r="5.5" fill="${INK}" stroke="none"/>`),
    ].join(""),
    words: `arrow to the ${DIRECTIONS[pointer]}, dot at the ${DIRECTIONS[dot]}, ring at the ${DIRECTIONS[ring]}`,
  };
}

/** Each is drawn at the top or top right, and turned to the other three places. */
const PARTS = [
  { name: "side", svg: `<path d="M-26-26h52"/>`, offset: 0 },
  { name: "spoke", svg: `<path d="M0 0 16-16"/>`, offset: 1 },
  { name: "dot", svg: `<circle cx="37" cy="-37" r="3.5" fill="${INK}"/>`, offset: 1 },
];

export function overlayFigure(cell: Cell): Figure {
  const parts = [...cell.keys()].filter((part) => cell[part]).map((part) => ({ ...PARTS[part >> 2], turn: part % 4 }));
  const drawn = parts.map(({ svg, turn }) => `<g transform="rotate(${90 * turn})">${svg}</g>`);
  return {
    svg: `<circle r="1.5" fill="${INK}"/>${drawn.join("")}`,
    words: parts.map(({ name, turn, offset }) => `${DIRECTIONS[2 * turn + offset]} ${name}`).join(", ") || "empty",
  };
}

function dataAddress(size: number, content: string): string {
  const frame = `xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" viewBox="0 0 ${size} ${size}"`;
  const pen = `fill="none" stroke="${INK}" stroke-width="3.5" stroke-linecap="round" stroke-linejoin="round"`;
  const svg = `<svg ${frame} ${pen}><path d="M0 0h${size}v${size}H0z" fill="#fff" stroke="none"/>${content}</svg>`;
  return `data:image/svg+xml;base64,${btoa(svg)}`;
}

export function optionImage({ svg, words }: Figure): { data: string; alt: string } {
  return { data: dataAddress(100, `<g transform="translate(50 50)">${svg}</g>`), alt: words };
}

const QUESTION_MARK = `<path d="M-10-9a10 10 0 1 1 15 8q-5 3-5 9m0 9v1" stroke="#0b6a7a" stroke-width="4"/>`;

/** The first eight figures, and a question mark in place of the ninth. */
export function matrixImage(figures: Figure[]): { data: string; alt: string } {
  const shown = [...figures.slice(0, 8), { svg: QUESTION_MARK, words: "missing" }];
  const cells = shown.map(({ svg }, k) => {
    const box = `<rect x="-50" y="-50" width="100" height="100" rx="6" stroke="#c9ced1" stroke-width="1.5"/>`;
    return `<g transform="translate(${58 + 106 * (k % 3)} ${58 + 106 * Math.floor(k / 3)})">${box}${svg}</g>`;
  });
  const row = (first: number): string[] => shown.slice(first, first + 3).map((figure) => figure.words);
  const rows = [0, 1, 2].map((k) => `Row ${k + 1}: ${row(3 * k).join("; ")}.`);
  return { data: dataAddress(328, cells.join("")), alt: rows.join(" ") };
}
