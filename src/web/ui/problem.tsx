import type { VNode } from "preact";

export function Problem({ id, text }: { id?: string; text: string | undefined }): VNode | null {
  if (!text) return null;
  return (
    <p id={id} class="problem" role="alert">
      {text}
    </p>
  );
}
