// Token buckets, in memory only: no address is ever stored.
import { RefusalError } from "./refusal.ts";

const MOST_KEYS = 100_000;

export class RateLimit {
  private readonly buckets = new Map<string, { left: number; at: number }>();

  constructor(
    private readonly burst: number,
    private readonly perSecond: number,
  ) {}

  /** Takes `amount` from the key's allowance, or refuses the request. */
  spend(key: string, amount = 1, now = performance.now()): void {
    const bucket = this.buckets.get(key);
    const left = bucket ? Math.min(this.burst, bucket.left + ((now - bucket.at) / 1000) * this.perSecond) : this.burst;
    if (left < amount) throw new RefusalError("rate");
    if (!bucket && this.buckets.size >= MOST_KEYS) this.buckets.clear();
    this.buckets.set(key, { left: left - amount, at: now });
  }
}

/** A lecture hall or a campus may share one address, so only a session's own limit is tight. */
export function rateLimits(): Record<"starts" | "bytes" | "uploads" | "signIns", RateLimit> {
  return {
    starts: new RateLimit(10_000, 10),
    bytes: new RateLimit(500e6, 2e6),
    uploads: new RateLimit(1000, 20),
    signIns: new RateLimit(10, 1 / 30),
  };
}
