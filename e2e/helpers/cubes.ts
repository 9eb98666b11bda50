/** Reads dice and coins as an eye does: by what is drawn where, and never by a label. */
import type { Page } from "@playwright/test";

/** Puppeteer's pages can do this much too. */
type Screen = Pick<Page, "evaluate" | "screenshot">;

export interface SeenDie {
  /** The pips that a screenshot shows on the side that faces the player most squarely. */
  top: number;
  /** How much larger that side looks than any other. */
  plainness: number;
  /** For each side, its pips plus those of the side across from it. Only a cube in flight has depth. */
  opposites: number[];
  /** The cube's corners, on the screen. */
  corners: { x: number; y: number }[];
}

export async function seeDice(page: Screen): Promise<SeenDie[]> {
  return page.evaluate(readCubes, Buffer.from(await page.screenshot()).toString("base64"));
}

export async function facesOnTop(page: Screen): Promise<number[]> {
  return (await seeDice(page)).map(({ top }) => top);
}

/** The word on the side of the coin that is up. */
export function seeCoin(page: Screen): Promise<string | undefined> {
  return page.evaluate(() => {
    const { x, y, width, height } = document.querySelector(".coin").getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2)?.closest(".coin-side")?.textContent;
  });
}

export function overlapping(dice: SeenDie[]): SeenDie[] {
  return dice.filter((die) => dice.some((other) => other !== die && !areApart(die, other)));
}

/** Two cubes are apart if, along some line, one ends before the other begins. */
function areApart(a: SeenDie, b: SeenDie): boolean {
  return Array.from({ length: 360 }, (_, degrees) => (degrees * Math.PI) / 180).some((angle) => {
    const along = ({ corners }: SeenDie) =>
      corners.map(({ x, y }) => x * Math.cos(angle) + y * Math.sin(angle));
    return Math.max(...along(a)) <= Math.min(...along(b));
  });
}

/** Runs in the page, given its screenshot. */
async function readCubes(picture: string): Promise<SeenDie[]> {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (c) => c.charCodeAt(0))]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d", {
    willReadFrequently: true,
  });
  canvas.drawImage(image, 0, 0);
  const pixelAt = (x: number, y: number) => [...canvas.getImageData(x, y, 1, 1).data];
  const pixelOf = (fillStyle: string) => {
    Object.assign(canvas, { fillStyle }).fillRect(0, 0, 1, 1);
    return pixelAt(0, 0);
  };
  const distance = (a: number[], b: number[]) => Math.hypot(...a.map((byte, index) => byte - b[index]));
  const turnOf = (element: Element) => new DOMMatrix(getComputedStyle(element).transform);
  const spots = [0, 1, 2].flatMap((x) => [0, 1, 2].map((y) => new DOMPoint(x, y)));

  /** A probe tells where a spot of the side is on the screen. */
  const isInked = (svg: SVGElement, spot: DOMPoint) => {
    const probe = svg.appendChild(document.createElementNS(svg.namespaceURI, "circle"));
    for (const [name, value] of Object.entries({ cx: spot.x, cy: spot.y, r: 0.1 }))
      probe.setAttribute(name, `${value}`);
    const { x, y, width, height } = probe.getBoundingClientRect();
    probe.remove();
    const seen = pixelAt(x + width / 2, y + height / 2);
    const [ink, bare] = [getComputedStyle(svg).stroke, getComputedStyle(svg.parentElement).backgroundColor];
    return distance(seen, pixelOf(ink)) < distance(seen, pixelOf(bare));
  };

  return [...document.querySelectorAll(".hand:not(.unthrown) .cube")].map((cube) => {
    const drawn = [...cube.querySelectorAll("svg")].filter((svg) => svg.getClientRects().length > 0);
    const sides = drawn.map((svg) => {
      const turn = turnOf(cube).multiply(turnOf(svg.parentElement));
      return {
        svg,
        turn,
        pips: spots.filter((spot) => svg.querySelector("path").isPointInStroke(spot)).length,
        area: turn.a * turn.d - turn.b * turn.c,
        normal: turn.transformPoint({ x: 0, y: 0, z: 1, w: 0 }),
      };
    });
    const [top, next] = sides.sort((a, b) => b.area - a.area);
    const across = ({ x, y, z }: DOMPoint) =>
      sides.find(({ normal }) => Math.hypot(normal.x + x, normal.y + y, normal.z + z) < 0.01)?.pips ?? 0;

    const body = cube.parentElement.getBoundingClientRect();
    const reach = [-0.475 * body.width, 0.475 * body.width];
    const corners = sides
      .filter(({ area }) => area > 0)
      .flatMap(({ turn }) => reach.flatMap((x) => reach.map((y) => turn.transformPoint({ x, y }))));
    return {
      top: spots.filter((spot) => isInked(top.svg, spot)).length,
      plainness: top.area / next.area,
      opposites: sides.map(({ pips, normal }) => pips + across(normal)),
      corners: corners.map(({ x, y }) => ({
        x: x + body.x + body.width / 2,
        y: y + body.y + body.height / 2,
      })),
    };
  });
}
