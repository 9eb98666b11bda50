import { AxeBuilder } from "@axe-core/playwright";
import { THEMES } from "./helpers/app.ts";
import { faintLines } from "./helpers/sight.ts";
import { expect, test } from "./helpers/test.ts";
import { still, TOURS } from "./helpers/tour.ts";

for (const [name, tour] of Object.entries(TOURS)) {
  test(`${name}: axe finds nothing, and all text stands out, in every theme`, async ({ app, page }) => {
    const check = async (stop: string) => {
      for (const theme of Object.keys(THEMES)) {
        await app.wearFromAnotherTab(theme);
        await still(app);
        const { violations } = await new AxeBuilder({ page })
          .setLegacyMode()
          .options({ resultTypes: ["violations"] })
          .analyze();
        const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
        expect.soft([...found, ...(await faintLines(page))], `${stop} in ${theme}`).toEqual([]);
      }
      await expect(app.status).toHaveCount(1);
    };
    await tour(app, check);
  });
}
