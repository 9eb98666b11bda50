import { AxeBuilder } from "@axe-core/playwright";
import { type App, THEMES } from "./app.ts";
import { faintLines, scrollOf } from "./sight.ts";
import { still } from "./tour.ts";

/** What axe finds, and the text that is faint in any theme. A theme changes no structure, so axe runs once. */
export async function accessFaults(app: App): Promise<string[]> {
  const { page } = app;
  await still(app);
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await axe.analyze();
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));

  const size = page.viewportSize();
  const worn = await page.locator("html").getAttribute("data-theme");
  // Contrast is read from a picture, which must hold the whole page.
  const { down } = await scrollOf(page);
  if (down > 0) await page.setViewportSize({ ...size, height: size.height + down });
  for (const theme of [...Object.keys(THEMES).filter((theme) => theme !== worn), worn]) {
    await app.wearFromAnotherTab(theme);
    await still(app);
    faults.push(...(await faintLines(page)).map((line) => `${line} in ${theme}`));
  }
  if (down > 0) await page.setViewportSize(size);
  return faults;
}
