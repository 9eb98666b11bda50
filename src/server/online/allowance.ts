/** Allows `most` of something at once, and as many again over each period. */
export class Allowance {
  readonly #most: number;
  readonly #periodMs: number;
  #left: number;
  #countedAt = performance.now();

  constructor(most: number, periodMs: number) {
    this.#most = most;
    this.#periodMs = periodMs;
    this.#left = most;
  }

  get isWhole(): boolean {
    return this.#refill() === this.#most;
  }

  /** Uses up one, or gives false if none is left. */
  take(): boolean {
    if (this.#refill() < 1) return false;
    this.#left--;
    return true;
  }

  #refill(): number {
    const now = performance.now();
    this.#left = Math.min(this.#most, this.#left + ((now - this.#countedAt) / this.#periodMs) * this.#most);
    this.#countedAt = now;
    return this.#left;
  }
}
