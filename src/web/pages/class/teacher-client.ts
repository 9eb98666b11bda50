import { Refusal } from "../../../core/refusal.ts";
import * as why from "../../../i18n/compiled/class-refusals.ts";
import { Board } from "../../../online/class/board.ts";
import { readCode } from "../../../online/class/code.ts";
import type { ClassTerms, ClassWish } from "../../../online/class/protocol.ts";
import { PROTOCOL } from "../../../online/protocol.ts";
import { digestOf, ID_PATTERN, newId } from "../../../table/save.ts";
import { linkTo } from "../../platform/route.ts";
import { Watched } from "../../platform/watched.ts";
import { askToPersist } from "../../storage/database.ts";
import { whyNoServer } from "../../table/remote/own-tables.ts";
import { seatKey } from "../../table/remote/seats.ts";
import { ReconnectingSocket, type ServerMessage, Socket } from "../../table/remote/socket.ts";
import { classes, forgetTaught, rememberTaught } from "./known-classes.ts";

export function linkToBoard(code: string): string {
  return linkTo(`class/${code}/board`);
}

/** By the class's code, the secret of a teacher link that was opened here. It is stored only if it turns out right. */
const offered = new Map<string, string>();

/** Reads `CODE`, `CODE/board` or a teacher link's `CODE/board/SECRET`, whose secret it takes for the board. */
export function readClassRoute(route: string): { code: string | null; isBoard: boolean; hadSecret: boolean } {
  const [typed = "", part, secret] = route.split("/");
  const code = readCode(typed);
  if (code && secret && ID_PATTERN.test(secret)) offered.set(code, secret);
  return { code, isBoard: part === "board", hadSecret: secret !== undefined };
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
  location.hash = linkToBoard(code);
}

/** What the teacher's browser knows of a class. It follows the server's events on a board of its own. */
export class TeacherClient {
  readonly code: string;
  readonly line = new ReconnectingSocket(
    () => ({
      type: "teach-class",
      protocol: PROTOCOL,
      key: seatKey(),
      class: this.code,
      secrets: this.#secrets,
    }),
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

  /** The secret of the class's teacher link, if there is one and this browser knows it. */
  get secret(): string | undefined {
    return this.#secrets.find((secret) => digestOf(secret) === this.latest.value?.board.link);
  }

  /** Makes a teacher link in the place of any earlier one. The server is told only its digest. */
  async makeLink(): Promise<void> {
    const secret = newId();
    offered.set(this.code, secret);
    await this.ask({ type: "link", link: digestOf(secret) });
  }

  /** Takes the class, and its teacher link, off this browser. */
  forget(): void {
    offered.delete(this.code);
    forgetTaught(this.code);
  }

  get #secrets(): string[] {
    // Another tab may have just replaced the link.
    classes.refresh();
    const kept = classes.value.taught.find(({ code }) => code === this.code);
    return [offered.get(this.code), kept?.secret].filter((secret) => secret !== undefined);
  }

  #hear(news: ServerMessage): void {
    if (news.type === "class") this.terms = news;
    if (news.type !== "board") return;
    const board = (!news.isWhole && this.latest.value?.board) || new Board();
    for (const event of news.events) board.apply(event);
    this.latest.set({ board });
    if (!news.events.some(({ type }) => type === "title" || type === "link")) return;
    const { secret } = this;
    rememberTaught(this.code, { title: board.title, ...(secret && { secret }) });
    // This browser may hold the only key to the class.
    askToPersist();
  }
}
