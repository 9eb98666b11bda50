/** The database's schema, version by version. */
import { Refusal } from "../../core/refusal.ts";
import type { Database } from "./database.ts";

/**
 * Entry k takes the schema from version k to k + 1. A released entry never changes. Each after the first
 * must work if its tables exist already, as restoring an older backup can leave them behind.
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
    // It is 1 for a step that removes or replaces a name, until that name is erased.
    "alter table sixfold_class_changes add column erases integer not null default 0",
    `update sixfold_class_changes set erases = 1 where change like '%"remove-pupil"%' or change like '%"delete"%'`,
    "create index if not exists sixfold_class_changes_to_erase on sixfold_class_changes (class_id) where erases = 1",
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
    for (const statement of migrations.slice(version).flat())
      await query(statement.replace("add column", database.addColumn));
    await query("delete from sixfold_schema");
    await query("insert into sixfold_schema values (?, 0)", [migrations.length]);
  });
}
