// Random names. They work outside a secure context too, where `crypto.randomUUID` is missing.

/** Has no letters that look like digits. */
const CHARACTERS = "0123456789abcdefghjkmnpqrstvwxyz";

/** Five bits a character. The first is a letter, so that no spreadsheet takes an id for a number. */
export function randomId(length = 12): string {
  const pick = (byte: number, index: number): string => CHARACTERS[index === 0 ? 16 + (byte % 16) : byte % 32];
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), pick).join("");
}

/** Over 128 bits. */
export function randomSecret(): string {
  return randomId(26);
}
