/** Long enough for any browser to have begun the download. */
const LINK_LIFE_MS = 30_000;

/** Hands the player a file. */
export function download(name: string, content: string | BlobPart[], type = "application/json"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content].flat(), { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE_MS);
}
