import DiceBox from "@3d-dice/dice-box";
import { offerRoll, tray } from "./roll-button.js";

const box = new DiceBox({ container: "#tray", assetPath: "/" });
tray.querySelector("canvas").style = "width: 100%; height: 100%";
box.init().then(() => offerRoll(() => box.roll("5d6")));
