import { Refusal } from "../../../core/refusal.ts";
import * as why from "../../../i18n/compiled/class-refusals.ts";
import { Board } from "../../../online/class/board.ts";
import type { ClassTerms, ClassWish } from "../../../online/class/protocol.ts";
import { PROTOCOL } from "../../../online/protocol.ts";
import { linkTo } from "../../platform/route.ts";
import { Watched } from "../../platform/watched.ts";
import { askToPersist } from "../../storage/database.ts";
import { whyNoServer } from "../../table/remote/own-tables.ts";
import { seatKey } from "../../table/remote/seats.ts";
import { ReconnectingSocket, type ServerMessage, Socket } from "../../table/remote/socket.ts";
import { rememberTaught } from "./known-classes.ts";

export function linkToBoard(code: string): string {
  return linkTo(`class/${code}/board`);
}

/** Opens a class with this browser as its teacher, and goes to its board. */
export async function openClass(): Promise<void> {
  const trouble = await whyNoServer();
  if (trouble) throw trouble.isForGood ? new Refusal("unavailable", why.classNeedsServer()) : trouble.refusal;

  let code = "";
  const wire = new Socket({ type: "open-class", protocol: PROTOCOL, key: seatKey() }, (news) => {
    if (news.type === "class") code = news.class;
  });
  await wire.greeted;
  wire.close();
  rememberTaught(code);
  // The only key to the class is in this browser.
  askToPersist();
  location.hash = linkToBoard(code);
}

/** What the teacher's browser knows of a class. It follows the server's events on a board of its own. */
export class TeacherClient {
  readonly code: string;
  readonly line = new ReconnectingSocket(
    () => ({ type: "teach-class", protocol: PROTOCOL, key: seatKey(), class: this.code }),
    (news) => this.#hear(news),
  );
  /** Null until the server has answered. It is wrapped afresh at each change, as the board changes in place. */
  readonly latest = new Watched<{ board: Board } | null>(null);
  /** The server sends these before the board. */
  terms: ClassTerms | undefined;

  constructor(code: string) {
    this.code = code;
  }

  ask(wish: ClassWish): Promise<void> {
    return this.line.request({ type: "class", wish });
  }

  #hear(news: ServerMessage): void {
    if (news.type === "class") {
      this.terms = news;
      rememberTaught(news.class);
    }
    if (news.type !== "board") return;
    const board = (!news.isWhole && this.latest.value?.board) || new Board();
    for (const event of news.events) board.apply(event);
    this.latest.set({ board });
  }
}
