import { plainDigits } from "./amounts.ts";
import { checkCoin, checkFace } from "./checks.ts";
import { COINS, type Coin, type Face } from "./types.ts";

/** Reads "2,5,3", "2 5 3", "2-5-3" or "[2; 5; 3]". */
export function readFaces(typed: string): Face[] {
  return itemsOf(typed).map((item) => checkFace(/^\d$/.test(item) ? Number(item) : item));
}

/** Reads "heads,tails" or "H T". */
export function readCoins(typed: string): Coin[] {
  return itemsOf(typed.toLowerCase()).map((item) =>
    checkCoin(COINS.find((coin) => coin.startsWith(item)) ?? item),
  );
}

function itemsOf(typed: string): string[] {
  return (
    plainDigits(typed)
      // A dash parts two items, but in front of one it is a minus sign.
      .replace(/(?<=\w)-|- /g, " ")
      .split(/[ ,;:/|+&()[\]{}"'、；؛]+/)
      .filter((item) => item !== "")
  );
}
