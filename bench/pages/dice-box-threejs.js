import DiceBox from "@3d-dice/dice-box-threejs";
import { offerRoll } from "./roll-button.js";

const box = new DiceBox("#tray");
box.initialize().then(() => offerRoll(() => box.roll("5d6")));
