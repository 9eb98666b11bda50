/** As much of IndexedDB as Sixfold uses, with promises in place of events. */

type Query = IDBValidKey | IDBKeyRange;

export interface ReadingStore<Value> {
  get(key: Query): Promise<Value | undefined>;
  getAll(query?: Query | null, most?: number): Promise<Value[]>;
  getAllKeys(): Promise<IDBValidKey[]>;
  count(query?: Query): Promise<number>;
}

export interface WritingStore<Value> extends ReadingStore<Value> {
  put(value: Value, key?: IDBValidKey): Promise<unknown>;
  delete(query: Query): Promise<unknown>;
  clear(): Promise<unknown>;
}

/** `Stores` gives the type of each store's values. */
export interface Transaction<Stores> {
  objectStore<Name extends keyof Stores & string>(name: Name): WritingStore<Stores[Name]>;
}

export function answerOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Runs a job in a transaction, and waits for both. If the job fails, the transaction is undone. */
export async function transact<Stores, T>(
  tx: IDBTransaction,
  job: (tx: Transaction<Stores>) => Promise<T>,
): Promise<T> {
  const done = new Promise((resolve, reject) => {
    tx.oncomplete = resolve;
    tx.onabort = () => reject(tx.error ?? new DOMException("The transaction was undone.", "AbortError"));
  });
  const run = async (): Promise<T> => job({ objectStore: (name) => promising(tx.objectStore(name)) });
  try {
    return (await Promise.all([run(), done]))[0];
  } catch (error) {
    try {
      tx.abort();
    } catch {
      // It has failed by itself.
    }
    throw error;
  }
}

function promising<Value>(store: IDBObjectStore): WritingStore<Value> {
  const ask =
    (method: keyof WritingStore<Value>) =>
    (...values: unknown[]): Promise<never> =>
      answerOf(Reflect.apply(store[method], store, values));
  return {
    get: ask("get"),
    getAll: ask("getAll"),
    getAllKeys: ask("getAllKeys"),
    count: ask("count"),
    put: ask("put"),
    delete: ask("delete"),
    clear: ask("clear"),
  };
}
