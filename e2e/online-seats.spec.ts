import { expect, playOut, test } from "./helpers/online.ts";
import { scrollOf } from "./helpers/sight.ts";
import { still } from "./helpers/tour.ts";

// A name other than localhost makes an insecure origin, as on a home network.
test.use({
  launchOptions: {
    executablePath: process.env.CHROMIUM_SHELL_PATH || process.env.CHROMIUM_PATH || undefined,
    args: ["--host-resolver-rules=MAP home.test 127.0.0.1", "--no-proxy-server"],
  },
});

test("opening the link takes no seat, and of two who join at once, one watches", async ({ friend }) => {
  const [ann, bo, cy] = [await friend(), await friend(), await friend()];
  const table = await ann.host("dice-roller", { money: [100, 250] });
  await expect(ann.page.getByText("--host 0.0.0.0")).toBeVisible();
  for (const guest of [bo, cy]) {
    await guest.open(table);
    await expect(guest.page.getByText("Play money: host 100, guest 250")).toBeVisible();
  }
  await bo.field("Your name").fill("ann");
  await bo.button(/^Join/).click();
  await expect(bo.page.getByRole("alert")).toContainText("The names must differ");
  await expect(ann.field("Invite link")).toBeVisible();

  await bo.field("Your name").fill("<b>Bo</b>");
  await Promise.all(
    [bo, cy].map(({ page }) => page.evaluate(() => document.querySelector("main form")?.requestSubmit())),
  );
  for (const guest of [bo, cy]) await expect(guest.sheet).toBeVisible();
  expect((await bo.roll.count()) + (await cy.roll.count())).toBe(1);
  const watcher = (await bo.roll.count()) ? cy : bo;
  await expect(watcher.page.getByText(/have taken both seats/)).toBeVisible();
});

test("on plain HTTP the link can be copied, a match is played, and no key is given away", async ({
  friend,
}) => {
  const [ann, bo] = [await friend({ hostname: "home.test" }), await friend({ hostname: "home.test" })];
  const table = await ann.host("dice-roller", { money: [1, 1], rolls: 1 });
  expect(await ann.page.evaluate(() => isSecureContext)).toBe(false);
  await expect(ann.field("Invite link")).toHaveValue(ann.page.url());
  await ann.button("Copy").click();
  await expect(ann.button("Copied")).toBeVisible();
  await bo.join(table);
  await expect(ann.roll).toBeEnabled();
  await playOut(ann, bo);
  await expect(bo.page.getByRole("heading", { name: /wins the match/ })).toBeVisible();

  const everything = [table, ...ann.heard, ...bo.heard].join();
  expect(everything).toContain('"faces"');
  for (const { page } of [ann, bo]) {
    const key = await page.evaluate(() => JSON.parse(localStorage["sixfold.seats"]).key);
    expect(key).toHaveLength(32);
    expect(everything).not.toContain(key);
  }
});

test("a host on several networks chooses the address that the link and its QR code have", async ({
  friend,
}) => {
  const ann = await friend();
  // The addresses are only shown, and never opened.
  const networks = ["http://192.0.2.1:8000/", "http://192.0.2.2:8000/"];
  await ann.page.routeWebSocket(/online/, (socket) =>
    socket
      .connectToServer()
      .onMessage((text) => socket.send(JSON.stringify({ ...JSON.parse(text), networks }))),
  );
  const table = await ann.host("dice-roller");
  const code = ann.page.getByRole("img", { name: "QR code" }).locator("path");
  await expect(ann.field("Invite link")).toHaveValue(`${networks[0]}#/${table}`);
  const firstCode = await code.getAttribute("d");
  await ann.button("Copy").click();
  await expect(ann.button("Copied")).toBeVisible();

  await ann.page.getByLabel("try another address").selectOption("192.0.2.2");
  await expect(ann.field("Invite link")).toHaveValue(`${networks[1]}#/${table}`);
  await expect(code).not.toHaveAttribute("d", firstCode);
  await expect(ann.button("Copied")).toHaveCount(0);
});

test("the online screens fit a small phone", async ({ friend }) => {
  const small = { viewport: { width: 360, height: 640 } };
  const [ann, bo] = [await friend(small), await friend(small)];
  const check = async (app) => {
    await still(app);
    expect(await scrollOf(app.page)).toEqual({ across: 0, down: 0 });
  };
  const table = await ann.host("dice-roller", { dice: 5, rolls: 5 });
  await check(ann);
  await bo.open(table);
  await expect(bo.button(/^Join/)).toBeVisible();
  await check(bo);
  await bo.button(/^Join/).click();
  await bo.askForBet("50");
  await expect(ann.button("Agree to 50")).toBeVisible();
  await check(ann);
});

test("a table can be taken off the home page, and a link to no table says so", async ({ friend }) => {
  const ann = await friend();
  await ann.host("dice-roller");
  await ann.open();
  await ann.button("Hide Dice Roller, waiting for a friend").click();
  await expect(ann.page.getByRole("link", { name: /^Online/ })).toHaveCount(0);
  await ann.open("table/0123456789abcdef0123456789abcdef");
  await expect(ann.page.getByText("There is no such table.")).toBeVisible();
});

test("a page that is too old for the server is asked to update, and keeps its seat", async ({ friend }) => {
  const ann = await friend();
  let isOld = false;
  await ann.page.routeWebSocket(/online/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => server.send(isOld ? text.replace(/"protocol":\d+/, '"protocol":2') : text));
  });
  await ann.host("dice-roller");
  isOld = true;
  await ann.page.reload();
  await expect(ann.page.getByText("Update the page.")).toBeVisible();
  isOld = false;
  await ann.open();
  await ann.page.getByRole("link", { name: /^Online/ }).click();
  await expect(ann.button("Call off")).toBeVisible();
});

test("the host can call off a table that nobody has joined", async ({ friend }) => {
  const [ann, bo] = [await friend(), await friend()];
  await bo.open(await ann.host("dice-roller"));
  await ann.button("Call off").click();
  await expect(bo.page.getByText("The host has called this table off.")).toBeVisible();
  await ann.page.getByRole("link", { name: "Back to the games" }).click();
  await expect(ann.page.getByRole("link", { name: /^Online/ })).toHaveCount(0);
});

test("with site data blocked, a player is warned, and keeps the seat and a new character through a reload", async ({
  friend,
}) => {
  const [ann, bo] = [await friend(), await friend()];
  await bo.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const store of ["localStorage", "sessionStorage"]) Object.defineProperty(window, store, { get });
  });
  await bo.join(await ann.host("dice-roller"));
  await expect(bo.notice).toHaveText(/Site data is blocked/);
  const drawing = () => ann.page.locator('.seat[data-seat="1"] .portrait').innerHTML();
  const before = await drawing();
  await bo.button(/^Character 2/).click();
  await bo.dialog.locator('button[value="robot"]').click();
  await expect.poll(drawing).not.toBe(before);
  const label = await bo.button(/^Character 2/).getAttribute("aria-label");
  await bo.page.reload();
  await expect(bo.button(label)).toBeVisible();
  await expect(bo.notes).toHaveText(["here", "you"]);
});

test("New settings opens a first window, and leaves the game on this device alone", async ({ seated }) => {
  const { ann, table } = await seated();
  await ann.begin("dice-roller");
  await ann.throwDice();
  await ann.open(table);
  await ann.choose("Quit");
  await ann.button("New settings").click();
  await expect(ann.button("Play online")).toBeVisible();
  await ann.start();
  await ann.answer("Keep playing");
  await ann.open("dice-roller");
  await expect(ann.button("Roll for Player 2")).toBeEnabled();
});
