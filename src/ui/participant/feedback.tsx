export function Feedback(_: { state: unknown }): null {
  return null;
}
