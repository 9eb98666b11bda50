import { createReadStream } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { checkFileSize, MAX_FILE_BYTES, readSaves } from "../table/read-save.ts";
import type { Save } from "../table/save.ts";

const CAUSES: Record<string, string> = {
  EACCES: "Permission is denied.",
  EPERM: "Permission is denied.",
  EISDIR: "It is a folder, not a file.",
  ELOOP: "Its links go round in a circle.",
  ENAMETOOLONG: "The name is too long.",
  ENOENT: "There is no such file or folder.",
  ENOSPC: "The disk is full.",
  ENOTDIR: "A part of the path is not a folder.",
  EROFS: "The disk is read-only.",
};

export async function readSaveFile(path: string): Promise<Save | Save[]> {
  const stats = await stat(path);
  checkFileSize(stats.size);
  // A pipe has no size, so it is read to one byte past the limit at most.
  const bytes = stats.isFile() ? readFile(path) : buffer(createReadStream(path, { end: MAX_FILE_BYTES }));
  return readSaves(await bytes);
}

/** Why a file could not be read or written, as a sentence. */
export function causeOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}
