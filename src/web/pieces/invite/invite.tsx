import "./invite.css";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import * as say from "../../../i18n/compiled/invite.ts";
import { isLoopback } from "../../../online/protocol.ts";
import { linkTo } from "../../platform/route.ts";
import { copyField } from "../../ui/copy.ts";

const COMMAND = "sixfold serve --host 0.0.0.0";
const COPY_LABELS = { ready: say.copy, copied: say.copied, selected: say.selected };

interface Props {
  /** The route that the link leads to. */
  path: string;
  /** Where other devices reach the server. */
  networks: readonly string[];
  /** Shows the link large as well, for a room to type. */
  isSpelledOut?: boolean;
  /** Names a link that is a secret. It has no QR code, which a room could scan at a glance. */
  secretLabel?: string;
  /** Further buttons. */
  children?: VNode;
}

/** A link to copy, share or scan. */
export function Invite({ path, networks: offered, isSpelledOut, secretLabel, children }: Props): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [copying, setCopying] = useState<keyof typeof COPY_LABELS>("ready");
  const networks = isLoopback(location.hostname) ? offered : [];
  const [chosen, choose] = useState<string>();
  const page = chosen ?? networks[0] ?? location.origin + location.pathname;
  const url = page + linkTo(path);
  const [beforeCommand, afterCommand] = say.thisComputerOnly({ command: COMMAND }).split(COMMAND);

  const copy = async (): Promise<void> =>
    setCopying((await copyField(field.current)) ? "copied" : "selected");

  return (
    <div class="invite">
      {isLoopback(new URL(page).hostname) && (
        <p class="small-print">
          {beforeCommand}
          <code>{COMMAND}</code>
          {afterCommand}
        </p>
      )}
      {!secretLabel && <QrCode text={url} />}
      {isSpelledOut && (
        <p class="spelled" dir="ltr" translate={false}>
          {url.slice(0, url.lastIndexOf("/") + 1).replace(/^https?:\/\//, "")}
          <strong>{path.split("/").at(-1)}</strong>
        </p>
      )}
      <label class="field">
        {secretLabel ?? say.link()}
        <input
          ref={field}
          type="text"
          readOnly
          value={url}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      {networks.length > 1 && (
        <label class="small-print networks">
          {say.otherAddress()}
          <select
            value={page}
            onChange={(event) => {
              choose(event.currentTarget.value);
              setCopying("ready");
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
          {COPY_LABELS[copying]()}
        </button>
        {"share" in navigator && (
          <button
            type="button"
            class="button"
            onClick={() => navigator.share({ title: "Sixfold", url }).catch(() => {})}
          >
            {say.share()}
          </button>
        )}
        {children}
      </div>
    </div>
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
      aria-label={say.qrCode()}
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} fill="#000" />
    </svg>
  );
}
