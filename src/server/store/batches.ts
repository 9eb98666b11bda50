/** Gathers what is added in one turn of the event loop, or while the last batch is out, into one batch. */
export class Batches<Item, Result> {
  readonly #most: number;
  readonly #send: (items: Item[]) => Promise<Result>;
  readonly #waiting: { item: Item; resolve(result: Result): void; reject(error: unknown): void }[] = [];
  #isSending = false;

  constructor(most: number, send: (items: Item[]) => Promise<Result>) {
    this.#most = most;
    this.#send = send;
  }

  /** Gives the result of the batch that the item went in. */
  add(item: Item): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ item, resolve, reject });
      this.#sendSoon();
    });
  }

  #sendSoon(): void {
    if (this.#isSending || this.#waiting.length === 0) return;
    this.#isSending = true;
    setImmediate(async () => {
      const batch = this.#waiting.splice(0, this.#most);
      try {
        const result = await this.#send(batch.map(({ item }) => item));
        for (const { resolve } of batch) resolve(result);
      } catch (error) {
        // Those who queued behind a failure would only wait for the same one.
        for (const { reject } of [...batch, ...this.#waiting.splice(0)]) reject(error);
      }
      this.#isSending = false;
      this.#sendSoon();
    });
  }
}
