import { Refusal } from "../../core/refusal.ts";
import type { Database } from "./database.ts";

/** Finds the steps of classes' logs whose names have yet to be erased. An index is made for these very words. */
export const ERASES = `change like '{"erases":%'`;

/**
 * Entry k takes the schema from version k to k + 1. What a released entry makes never changes. After the
 * first, each copes with its own tables, which stay when an older backup is restored over a database.
 */
export const MIGRATIONS: readonly (readonly string[])[] = [
  [
    "create table sixfold_tables (id text primary key, visited_at bigint not null)",
    "create index sixfold_tables_by_visit on sixfold_tables (visited_at)",
    // Of two servers that race to write the same step of a table, this key lets one win.
    `create table sixfold_changes (
      table_id text not null, step integer not null, opens_match integer not null, change text not null,
      primary key (table_id, step))`,
  ],
  [
    "create table if not exists sixfold_classes (id text primary key, visited_at bigint not null)",
    "create index if not exists sixfold_classes_by_visit on sixfold_classes (visited_at)",
    `create table if not exists sixfold_class_changes (
      class_id text not null, step integer not null, change text not null, primary key (class_id, step))`,
  ],
  [
    // The days on which a server ran, counted from 1970 in UTC.
    "create table if not exists sixfold_days (day integer primary key)",
    // It has a row while deleted names may linger in a SQLite file, as they do in that of any earlier version.
    "create table if not exists sixfold_remains (mark integer primary key)",
    "insert into sixfold_remains select 1 from sixfold_schema where true on conflict do nothing",
    `update sixfold_class_changes set change = '{"erases":true,' || substr(change, 2)
      where (change like '%"type":"remove-pupil"%' or change like '%"type":"delete"%') and not ${ERASES}`,
    `create index if not exists sixfold_class_changes_to_erase on sixfold_class_changes (class_id) where ${ERASES}`,
  ],
];

/** Brings the schema up to date, all or nothing. */
export function migrate(database: Database, migrations = MIGRATIONS): Promise<void> {
  return database.exclusively(async (query) => {
    await query(
      "create table if not exists sixfold_schema (version integer not null, checked_at bigint not null)",
    );
    const [row] = await query("select version from sixfold_schema");
    const version = Number(row?.version ?? 0);
    if (version > migrations.length) {
      const cause = `${database.name} is from a newer Sixfold: its schema has version ${version}.`;
      throw new Refusal("newer-save", `${cause} Update Sixfold to use it.`);
    }
    if (version === migrations.length) return;
    for (const statement of migrations.slice(version).flat()) await query(statement);
    await query("delete from sixfold_schema");
    await query("insert into sixfold_schema values (?, 0)", [migrations.length]);
  });
}
