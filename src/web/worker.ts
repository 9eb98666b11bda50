/** The app's one web worker. It does the jobs that would freeze the page; `platform/in-worker.ts` starts it. */
import { expose } from "comlink";
import { reviewMatch } from "./games/dice-roller/review/findings.ts";
import { importAll } from "./storage/import.ts";

expose({ importAll, reviewMatch });
