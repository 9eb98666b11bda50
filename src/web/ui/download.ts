/** Long enough for any browser to have begun the download. */
const LINK_LIFE_MS = 30_000;

/** The files that this click has given, or this double click, which asks for each only once. */
const given = new Set<string>();
addEventListener("click", ({ detail }) => detail < 2 && given.clear(), true);

/** Hands the player a file. */
export function download(name: string, content: string | BlobPart[], type = "application/json"): void {
  if (given.has(name)) return;
  given.add(name);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content].flat(), { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE_MS);
}
