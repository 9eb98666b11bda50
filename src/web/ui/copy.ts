/** Selects a field's text and copies it. Gives false if that is left to the player. */
export async function copyField(field: HTMLInputElement | HTMLTextAreaElement | null): Promise<boolean> {
  if (!field) return false;
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no clipboard object, but the old command still works there.
    return document.execCommand("copy");
  }
}
