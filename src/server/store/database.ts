/** The little that the store asks of SQLite and PostgreSQL alike. */

export type Value = string | number;
export type Row = Record<string, unknown>;

/** Runs one statement, with a `?` for each value. */
export type Query = (sql: string, values?: readonly Value[]) => Promise<Row[]>;

export interface Listener {
  /** Another server has published this. */
  hear(message: string): void;
  /** Listening has begun, or begun again: messages may have been missed. */
  resume(): void;
}

export interface Database {
  /** What to call it in a message. It holds no password. */
  readonly name: string;
  query: Query;
  /** SQL for one row for each item of the JSON list in `?`, in a column named `value`. */
  readonly items: string;
  transaction(job: (query: Query) => Promise<void>): Promise<void>;
  /** A transaction during which no other server runs such a one. */
  exclusively(job: (query: Query) => Promise<void>): Promise<void>;
  /** Only a database that servers share can pass messages between them. */
  readonly channel?: { listen(listener: Listener): void; publish(message: string): Promise<void> };
  /** One that they cannot share is kept for this server until it closes. Fails while another has it. */
  reserve?(): Promise<void>;
  /** One that is in our own files can rid them of all that was deleted from its rows. */
  scrub?(): Promise<void>;
  /** The way out of a failure, where its own message does not tell. */
  advise?(error: Error): string | undefined;
  /** Fails if a copy of the database would now lack moves. */
  close(): Promise<void>;
}
