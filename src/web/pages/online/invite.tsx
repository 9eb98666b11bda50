import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { isLoopback } from "../../../referee/loopback.ts";
import type { Visit } from "../../links/remote/visit.ts";
import { linkTo } from "../../platform/route.ts";
import { CloseButton, showDialog } from "../../ui/dialog.tsx";

/** A table's link, to copy, share or scan. Children are further buttons. */
export function Invite({ visit, children }: { visit: Visit; children?: VNode }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [copyLabel, setCopyLabel] = useState("Copy");
  const networks = isLoopback(location.hostname) ? visit.server.networks : [];
  const [chosen, choose] = useState<string>();
  const page = chosen ?? networks[0] ?? location.origin + location.pathname;
  const url = page + linkTo(`table/${visit.id}`);

  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      setCopyLabel("Copied");
    } catch {
      // Plain HTTP has no clipboard object, but the old command still works there.
      setCopyLabel(document.execCommand("copy") ? "Copied" : "Selected: copy it");
    }
  };

  return (
    <div class="invite">
      {isLoopback(new URL(page).hostname) && (
        <p class="hint">
          This link works on this computer only. To reach your home network, start the server with{" "}
          <code>sixfold serve --host 0.0.0.0</code>
        </p>
      )}
      <QrCode text={url} />
      <label class="field">
        Invite link
        <input
          ref={field}
          type="text"
          readOnly
          value={url}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      {networks.length > 1 && (
        <label class="hint networks">
          If the link does not open, try another address:
          <select
            value={page}
            onChange={(event) => {
              choose(event.currentTarget.value);
              setCopyLabel("Copy");
            }}
          >
            {networks.map((network) => (
              <option key={network} value={network}>
                {new URL(network).hostname}
              </option>
            ))}
          </select>
        </label>
      )}
      <div class="buttons">
        <button type="button" class="button" aria-live="polite" onClick={copy}>
          {copyLabel}
        </button>
        {"share" in navigator && (
          <button
            type="button"
            class="button"
            onClick={() => navigator.share({ title: "Sixfold", url }).catch(() => {})}
          >
            Share
          </button>
        )}
        {children}
      </div>
    </div>
  );
}

export function showInvite(visit: Visit): void {
  showDialog(
    "This table's link",
    <>
      <Invite visit={visit} />
      <CloseButton />
    </>,
  );
}

/** Black on white in every theme, as cameras want it. */
function QrCode({ text }: { text: string }): VNode {
  const { data, size } = encode(text, { border: 3, ecc: "M" });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="QR code"
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} fill="#000" />
    </svg>
  );
}
