import rollADie from "roll-a-die";
import { animationsEnded, offerRoll, tray } from "./roll-button.js";

offerRoll(() => {
  // It calls back before the dice move, and by default removes them just as they rest.
  rollADie({ element: tray, numberOfDice: 5, delay: 60_000, callback() {} });
  return animationsEnded();
});
