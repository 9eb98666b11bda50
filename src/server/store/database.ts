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
  /** SQL for adding a column. It skips one that exists, where a restored backup can leave one behind. */
  readonly addColumn: string;
  transaction(job: (query: Query) => Promise<void>): Promise<void>;
  /** A transaction that waits for any other server's exclusive one. */
  exclusively(job: (query: Query) => Promise<void>): Promise<void>;
  /** PostgreSQL only: passes messages between the servers that share the database. */
  readonly channel?: { listen(listener: Listener): void; publish(message: string): Promise<void> };
  /** SQLite only: keeps the file for this server until it closes. Fails while another server has it. */
  reserve?(): Promise<void>;
  /** SQLite only: rids the files of all that was deleted from the rows. */
  scrub?(): Promise<void>;
  /** What to do about a failure, where its own message does not tell. */
  advise?(error: Error): string | undefined;
  /** Fails if a copy of the database would now lack moves. */
  close(): Promise<void>;
}
