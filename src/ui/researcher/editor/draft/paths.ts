// Reads and changes a study by path. A change copies only what lies on its path, which keeps undo cheap.
import type { Path } from "../../../../study/study-faults.ts";

export type { Path };

type Node = Record<PropertyKey, unknown>;

export function valueAt<Value>(root: unknown, path: Path): Value | undefined {
  return path.reduce((node, key) => (node as Node | undefined)?.[key], root) as Value | undefined;
}

/** `undefined` removes the field, which in a study means its default. */
export function withValue<Root>(root: Root, path: Path, value: unknown): Root {
  if (path.length === 0) return value as Root;
  const [key, ...rest] = path;
  const child = withValue((root as Node | undefined)?.[key], rest, value);
  if (Array.isArray(root)) return root.with(key as number, child) as Root;
  const copy: Node = { ...root, [key]: child };
  if (child === undefined) delete copy[key];
  return copy as Root;
}

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.every((key, depth) => path[depth] === key);
}

export function samePath(a: Path, b: Path): boolean {
  return a.length === b.length && startsWith(a, b);
}

export function moved<Entry>(list: Entry[], from: number, to: number): Entry[] {
  return list.toSpliced(from, 1).toSpliced(to, 0, list[from]);
}
