import { createContext, type VNode } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { View } from "../../core/game.ts";
import type { Move, Seat } from "../../core/types.ts";
import * as say from "../../i18n/compiled/stage.ts";
import type { Throwing } from "../pieces/dice/hand.tsx";
import { useWatched, Watched } from "../platform/watched.ts";
import { useBar } from "../shell/frame.tsx";
import { Presenter, type Scene } from "./presenter.ts";
import { type OnlineState, ownMove, type Step, type TableLink } from "./table-link.ts";

/** A scene, with what the people at this screen can do about it. */
export interface Play<V extends View = View> extends Scene<V> {
  presenter: Pick<Presenter, "press" | "again">;
  link: TableLink;
  online: OnlineState | undefined;
  /** Whether a press could start a rematch or New Game now. */
  canAgain: boolean;
  /** The next throw is somebody else's. */
  isWaiting: boolean;
  /** The throw or flip that a press would make now, if any. */
  next: Move | null;
  extras: Extras;
}

/** What the screen around a table puts into its places. */
export interface Extras {
  /** In the bar on top. */
  news?(play: Play): VNode | undefined;
  /** Under the bet, for the line on what is at stake. */
  haggling?(play: Play): VNode | undefined;
  /** Over the tray of a game for one. */
  overlay?(play: Play): VNode | undefined;
  /** For the game's own controls, where people only look on. */
  controls?(play: Play): VNode | undefined;
  /** Names the puzzle or experiment that the table shows. It then has no odds, hints or speech, and no other bet. */
  exercise?: string | undefined;
  /** In the place of the bet. */
  question?: VNode;
}

/** The last step of a game that has just been played out at this screen, for as long as its table shows. */
export const finale = new Watched<Step | null>(null);

export const ExtrasContext = createContext<Extras>({});

interface Props<V extends View> {
  link: TableLink;
  /** Where the game stands, for the bar on top. */
  progress?(view: V): string;
  /** The house rules in force, a line each. */
  houseRules?(view: V): string[];
  children(play: Play<V>): VNode;
}

const NOT_ONLINE = new Watched(undefined);

/** Follows a table, and draws its children afresh for every scene. */
export function Stage<V extends View>({ link, progress, houseRules, children }: Props<V>): VNode {
  const presenter = useMemo(() => new Presenter<V>(link), [link]);
  useLayoutEffect(() => presenter.follow(), [presenter]);
  const scene = useWatched(presenter.scene);
  useLayoutEffect(() => {
    if (scene.isFinale && link.seats.length > 0) finale.set(scene);
  }, [scene.isFinale]);
  useLayoutEffect(() => () => finale.set(null), [scene.header.id]);

  const online = useWatched((link.online ?? NOT_ONLINE) as Watched<OnlineState | undefined>);
  const isReady = !scene.busy && online?.isConnected !== false;
  const own = ownMove(scene, link);

  // Where no other move could help, the screen makes it. Should that fail, the button is still there.
  const foregone = isReady && own && scene.definition.foregone?.(scene.view);
  const tried = useRef<V>(null);
  useLayoutEffect(() => {
    if (!foregone || tried.current === scene.view) return;
    tried.current = scene.view;
    presenter.press(foregone);
  });

  const extras = useContext(ExtrasContext);
  const play: Play<V> = {
    ...scene,
    presenter,
    link,
    online,
    canAgain: isReady && !online?.isAgainBarred,
    isWaiting: own === null && scene.view.phase !== "over",
    next: isReady ? own : null,
    extras,
  };

  const { seed } = scene.header.setup;
  useBar({
    progress: progress?.(scene.view),
    houseRules: houseRules?.(scene.view),
    note: extras.exercise ?? (seed === undefined ? undefined : say.seeded({ seed })),
    news: extras.news?.(play),
    actions: [...link.actions],
  });
  return children(play);
}

/** What the play means for one seat's dice. */
export function throwing({ flying, asked, online }: Play, seat: Seat): Throwing {
  return {
    seat,
    thrown: flying?.type === "throw" && flying.seat === seat ? flying.faces : undefined,
    // Only a server can be slow to answer.
    isShaken: online !== undefined && asked?.type === "throw" && asked.seat === seat,
    thrower: `.seat[data-seat="${seat}"] .portrait`,
  };
}
