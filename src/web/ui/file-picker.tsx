import "./file-picker.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface Props {
  label: string;
  /** Shown while files are held over the page. */
  dropLabel: string;
  take(files: File[]): void;
}

/** A button that picks files. A drop anywhere on the page does the same. */
export function FilePicker(props: Props): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const take = (chosen: FileList | null | undefined): void => {
    if (chosen?.length) props.take([...chosen]);
  };
  const isHovering = useDrop(take);
  return (
    <>
      <button type="button" class="button" onClick={() => picker.current?.click()}>
        {props.label}
      </button>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          take(currentTarget.files);
          // The same file can then be chosen again.
          currentTarget.value = "";
        }}
      />
      {isHovering && <p class="drop-here">{props.dropLabel}</p>}
    </>
  );
}

/** Tells whether files are being held over the page. */
function useDrop(take: (files: FileList | undefined) => void): boolean {
  // Every element that the pointer crosses is entered and left.
  const [depth, setDepth] = useState(0);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const on = (
      type: "dragenter" | "dragleave" | "dragover" | "drop",
      act?: (event: DragEvent) => void,
    ): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        act?.(event);
      };
      addEventListener(type, listener, { signal: listening.signal });
    };
    on("dragenter", () => setDepth((entered) => entered + 1));
    on("dragleave", () => setDepth((entered) => Math.max(0, entered - 1)));
    on("dragover");
    on("drop", ({ dataTransfer }) => {
      setDepth(0);
      take(dataTransfer?.files);
    });
    return () => listening.abort();
  }, []);
  return depth > 0;
}
