// Turns a document into compact text and back. Beyond JSON it keeps Maps, Sets, typed arrays, NaN and infinities.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { DOCUMENT_CHARACTERS } from "../../study/feed.ts";
import { InputError } from "../../study/input-error.ts";

const ARRAYS = { Float64Array, Float32Array, Int32Array, Uint32Array, Int16Array, Uint16Array, Int8Array, Uint8Array };

const pack = (bytes: Uint8Array): string => btoa(strFromU8(deflateSync(bytes, { level: 1 }), true));
const unpack = (text: string): Uint8Array => inflateSync(strToU8(atob(text), true));

function withinLimit(length: number, limit: number): void {
  if (length > limit) throw new InputError("It is too large for the server, and stays in this browser.");
}

export function seal(document: object, limit = DOCUMENT_CHARACTERS): string {
  let packedLength = 0;
  const json = JSON.stringify(document, (_key, value) => {
    if (typeof value === "number") return Number.isFinite(value) ? value : { $: "Number", of: String(value) };
    if (typeof value !== "object" || value === null) return value;
    if (value instanceof Map || value instanceof Set) return { $: value.constructor.name, of: [...value] };
    if (!ArrayBuffer.isView(value)) return "$" in value ? { $: "Object", of: Object.entries(value) } : value;
    const of = pack(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    packedLength += of.length;
    withinLimit(packedLength, limit);
    return { $: value.constructor.name, of };
  });
  const sealed = pack(strToU8(json));
  withinLimit(sealed.length, limit);
  return sealed;
}

export function unseal<Document>(sealed: string): Document {
  return JSON.parse(strFromU8(unpack(sealed)), (_key, value) => {
    if (value?.$ === undefined) return value;
    if (value.$ === "Number") return Number(value.of);
    if (value.$ === "Map") return new Map(value.of);
    if (value.$ === "Set") return new Set(value.of);
    if (value.$ === "Object") return Object.fromEntries(value.of);
    return new ARRAYS[value.$ as keyof typeof ARRAYS](unpack(value.of).slice().buffer);
  });
}
