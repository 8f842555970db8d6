// While a device is a kiosk, every address leads to its study until someone enters the PIN.

export interface KioskLock {
  format: 1;
  studyId: string;
  /** Kept as typed: it stops curious participants, and a hash of a few digits would stop no one else. */
  pin: string;
  failures: number;
  blockedUntil: number;
}

const KEY = "leeway-kiosk";

export function readKioskLock(): KioskLock | null {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch {
    // A privacy setting forbids storage, so this device cannot be a kiosk.
    return null;
  }
}

export function isKioskLocked(): boolean {
  return readKioskLock() !== null;
}

export function writeKioskLock(lock: KioskLock | null): void {
  if (lock) localStorage.setItem(KEY, JSON.stringify(lock));
  else localStorage.removeItem(KEY);
}
