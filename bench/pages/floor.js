/** The least that five tumbling dice can cost: flat-coloured cubes that turn on the spot, in silence. */
import "./floor.css";
import { animationsEnded, offerRoll, tray } from "./roll-button.js";

/** Each face's turn about the x and the y axis, in degrees. */
const TURNS = [
  [0, 0],
  [90, 0],
  [0, 90],
  [0, -90],
  [-90, 0],
  [180, 0],
];

const sides = TURNS.map(
  ([x, y], face) =>
    `<b style="transform: rotateX(${x}deg) rotateY(${y}deg) translateZ(30px)">${face + 1}</b>`,
);
tray.innerHTML = `<div class="cube">${sides.join("")}</div>`.repeat(5);

offerRoll(() => {
  for (const cube of tray.children) {
    const [x, y] = TURNS[Math.floor(Math.random() * 6)];
    const transform = [720, 0].map((spin) => `rotateY(${spin - y}deg) rotateX(${spin - x}deg)`);
    cube.style.transform = transform[1];
    cube.animate({ transform }, { duration: 800, easing: "ease-out" });
  }
  return animationsEnded();
});
