export const tray = document.querySelector("#tray");

/** Makes Roll work. Like Sixfold's, it is not ready again until the dice rest. */
export function offerRoll(throwDice) {
  const button = document.querySelector(".go");
  button.onclick = async () => {
    button.ariaDisabled = "true";
    await throwDice();
    button.ariaDisabled = "false";
  };
  button.ariaDisabled = "false";
}

export function animationsEnded() {
  return Promise.all(document.getAnimations().map(({ finished }) => finished));
}
