/** From saves to a file's text. */
import type { Seat } from "../core/types.ts";
import type { Save } from "./save.ts";

export const HISTORY_FORMAT = "sixfold-history";
export const HISTORY_VERSION = 3;

/** A save as JSON, with a line for each move so that people can read it too. */
export function writeSave({ moves, ...header }: Save): string {
  const lines = moves.map((move) => `\n${JSON.stringify(move)}`);
  return `${JSON.stringify(header).slice(0, -1)},"moves":[${lines.join(",")}\n]}\n`;
}

/** What a browser knows of a game besides its save. */
export interface Note {
  /** When the last move was made, in milliseconds since 1970. */
  playedAt: number;
  /** It came as a single save, and so sets no records. */
  imported?: true;
  /** In an online game, the seat that was played at this device. */
  seat?: Seat;
  /** It is the game that its route shows. */
  isOnTable?: true;
}

/** The daily results and the class's board, which an export carries too. Each is as the browser stores it, in a shape and version that only it knows. */
export interface Belongings<Board = unknown, Daily = unknown> {
  daily?: Daily;
  board?: Board;
}

/** An export of all games, with a note for each save. */
export function writeHistory(saves: readonly Save[], notes: readonly Note[] = notesOf(saves)): string {
  return piecesOfHistory(saves.map(writeSave), notes).join("");
}

/** The same as a list of pieces, for a Blob. `saves` are the results of `writeSave`, as text or bytes. */
export function piecesOfHistory<Written>(
  saves: readonly Written[],
  notes: readonly Note[],
  belongings: Belongings = {},
): (Written | string)[] {
  const header = JSON.stringify({ format: HISTORY_FORMAT, version: HISTORY_VERSION, ...belongings });
  const lines = notes.map((note) => `\n${JSON.stringify(note)}`);
  return [
    `${header.slice(0, -1)},"saves":[\n`,
    ...saves.flatMap((save) => [",", save]).slice(1),
    `],"notes":[${lines.join(",")}\n]}\n`,
  ];
}

/** Notes for saves that have none, given newest first: dates in that order, and each route's last game on its table. */
export function notesOf(saves: readonly Save[]): Note[] {
  const lastOfRoute = new Map<string, Note>();
  let playedAt = 0;
  const notes = [...saves].reverse().map(({ game, setup, startedAt }) => {
    playedAt = Math.max(playedAt + 1, Date.parse(startedAt) || 0);
    const note: Note = { playedAt };
    if (setup.mode !== "online") lastOfRoute.set(`${game} ${setup.players.length}`, note);
    return note;
  });
  for (const note of lastOfRoute.values()) note.isOnTable = true;
  return notes.reverse();
}
