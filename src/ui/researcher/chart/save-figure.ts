// A figure as a file for a paper: always on white and of one width, whatever the page looks like.
import { drawFigure, PRINT_WIDTH } from "../../../charts/draw.ts";
import type { Column, Figure } from "../../../charts/figure.ts";
import { isNumeric } from "../../../charts/format.ts";
import { PRINT_PALETTE } from "../../../charts/palette.ts";
import { csvText } from "../../../exchange/write/csv.ts";
import { download } from "../../controls/index.ts";

/** Over 300 dots per inch across a printed page. */
const PNG_SCALE = 3;

/** Ends the current task, so that the page can answer its user. */
export function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

function fileName(title: string, extension: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["leeway"];
  return `${words.join("-")}.${extension}`;
}

async function svgText(figure: Figure): Promise<string> {
  const { svg } = await drawFigure(figure, { width: PRINT_WIDTH, palette: PRINT_PALETTE, document, pause });
  return new XMLSerializer().serializeToString(svg);
}

export async function saveSvg(figure: Figure): Promise<void> {
  download(fileName(figure.title, "svg"), await svgText(figure), "image/svg+xml");
}

export async function savePng(figure: Figure): Promise<void> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([await svgText(figure)], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(PNG_SCALE * image.width, PNG_SCALE * image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  download(fileName(figure.title, "png"), await canvas.convertToBlob(), "image/png");
}

export function saveCsv(title: string, columns: Column[]): void {
  const frame = columns.map((column) => ({
    name: column.label,
    label: column.label,
    values: isNumeric(column) ? new Float64Array(column.values as ArrayLike<number>) : (column.values as string[]),
  }));
  download(fileName(title, "csv"), csvText(frame), "text/csv");
}
