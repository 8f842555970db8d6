/** Long enough for any browser to have begun the download. */
const KEEP_ADDRESS_MS = 60_000;

/** Saves `content` to the user's downloads. */
export function download(name: string, content: BlobPart | Uint8Array, type = "application/octet-stream"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_ADDRESS_MS);
}
