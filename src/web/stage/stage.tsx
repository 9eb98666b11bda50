import { createContext, type VNode } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { View } from "../../core/game.ts";
import type { Move } from "../../core/types.ts";
import * as say from "../../messages/compiled/stage.ts";
import { type Company, ownMove, type Step, type TableLink } from "../links/table-link.ts";
import { useWatched, Watched } from "../platform/watched.ts";
import { useBar } from "../shell/frame.tsx";
import { Presenter, type Scene } from "./presenter.ts";

/** A scene, with what the people at this screen can do about it. */
export interface Play<V extends View = View> extends Scene<V> {
  presenter: Pick<Presenter, "press" | "again">;
  link: TableLink;
  company: Company | undefined;
  /** Whether a press could start a rematch or New Game now. */
  canAgain: boolean;
  /** The next throw is somebody else's. */
  isWaiting: boolean;
  /** The throw or flip that a press would make now, if any. */
  next: Move | null;
  fittings: Fittings;
}

/** What the screen around a table puts into its places. */
export interface Fittings {
  /** In the bar on top. */
  news?(play: Play): VNode | undefined;
  /** Under the bet, for the line on what is at stake. */
  haggling?(play: Play): VNode | undefined;
  /** Over the tray of a game for one. */
  overlay?(play: Play): VNode | undefined;
  /** For the game's own controls, where people only look on. */
  controls?(play: Play): VNode | undefined;
  /** Names a match that all play on the same terms: no odds, no hints and no other bet. */
  challenge?(): string;
}

/** The last step of a game that has just been played out at this screen, for as long as its table shows. */
export const finale = new Watched<Step | null>(null);

export const FittingsContext = createContext<Fittings>({});

interface Props<V extends View> {
  link: TableLink;
  /** Where the game stands, for the bar on top. */
  progress?(view: V): string;
  /** The house rules in force, a line each. */
  houseRules?(view: V): string[];
  children(play: Play<V>): VNode;
}

const NO_COMPANY = new Watched(undefined);

/** Follows a table, and draws its children afresh for every scene. */
export function Stage<V extends View>({ link, progress, houseRules, children }: Props<V>): VNode {
  const presenter = useMemo(() => new Presenter<V>(link), [link]);
  useLayoutEffect(() => presenter.follow(), [presenter]);
  const scene = useWatched(presenter.scene);
  useLayoutEffect(() => {
    if (scene.isFinale && link.seats.length > 0) finale.set(scene);
  }, [scene.isFinale]);
  useLayoutEffect(() => () => finale.set(null), [scene.header.id]);

  const company = useWatched((link.company ?? NO_COMPANY) as Watched<Company | undefined>);
  const isReady = !scene.busy && company?.isConnected !== false;
  const own = ownMove(scene, link);

  // Where no other move could help, the screen makes it. Should that fail, the button is still there.
  const foregone = isReady && own && scene.definition.foregone?.(scene.view);
  const tried = useRef<V>(null);
  useLayoutEffect(() => {
    if (!foregone || tried.current === scene.view) return;
    tried.current = scene.view;
    presenter.press(foregone);
  });

  const fittings = useContext(FittingsContext);
  const play: Play<V> = {
    ...scene,
    presenter,
    link,
    company,
    canAgain: isReady && !company?.isAgainBarred,
    isWaiting: own === null && scene.view.phase !== "over",
    next: isReady ? own : null,
    fittings,
  };

  const { seed } = scene.header.setup;
  useBar({
    progress: progress?.(scene.view),
    houseRules: houseRules?.(scene.view),
    note: fittings.challenge?.() ?? (seed === undefined ? undefined : say.seeded({ seed })),
    news: fittings.news?.(play),
    actions: [...link.actions],
  });
  return children(play);
}
