// What a screen remembers across a reload. Where storage is forbidden or full, it lasts as long as the page.

type Place = "localStorage" | "sessionStorage";

const FORMAT = 1;
const inMemory = new Map<string, unknown>();

export function keep(place: Place, name: string, value: unknown): void {
  inMemory.set(name, value);
  try {
    window[place].setItem(`leeway-${name}`, JSON.stringify({ format: FORMAT, value }));
  } catch {
    // The copy in memory serves.
  }
}

export function recall<Value>(place: Place, name: string): Value | undefined {
  if (inMemory.has(name)) return inMemory.get(name) as Value;
  try {
    const { format, value } = JSON.parse(window[place].getItem(`leeway-${name}`) ?? "{}");
    return format === FORMAT ? value : undefined;
  } catch {
    return undefined;
  }
}
