import { checkAmount } from "../../../core/amounts.ts";
import { checkHouseRules } from "../../../core/checks.ts";
import { lengthRange } from "../../../messages/compiled/dice-roller-house-refusals.ts";
import { type DiceRollerSetup, MAX_LENGTH } from "../setup.ts";
import { HOUSE_RULES, type HouseRule } from "../words.ts";

/** What a setup adds to a classic one. What is not used is left out, so that a classic save stays as it was. */
export interface HouseTerms {
  houseRules?: HouseRule[];
  length?: number;
}

export function houseTermsOf({ houseRules: given, length }: DiceRollerSetup): HouseTerms {
  const houseRules = checkHouseRules(given, HOUSE_RULES);
  return {
    ...(houseRules.length > 0 && { houseRules }),
    ...(length !== undefined && { length: checkAmount(length, lengthRange, MAX_LENGTH) }),
  };
}
