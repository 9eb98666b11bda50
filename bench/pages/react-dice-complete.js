import { createElement } from "react";
import dice from "react-dice-complete";
import { createRoot } from "react-dom/client";
import { offerRoll, tray } from "./roll-button.js";

let onRest;

function onMount(hand) {
  offerRoll(
    () =>
      new Promise((resolve) => {
        onRest = resolve;
        hand.rollAll();
      }),
  );
}

// One second, where its default is two, is close to the length of Sixfold's throw.
const props = { numDice: 5, rollTime: 1, rollDone: () => onRest?.(), ref: onMount };
createRoot(tray).render(createElement(dice.default, props));
