// From 0.2 a test has no network unless it asks. Asking on the author's behalf would widen what the test may do.

import { quote } from "../../../../messages/wording.js";
import { asList, own } from "../../../../syntax/json.js";
import { below, valueAt } from "../../../../syntax/pointer.js";
import type { Step } from "../step.js";

export const step: Step = {
  to: "0.2",
  manual(contract) {
    if (valueAt(contract, "/permissions/network/level") === "none") return [];
    return asList(valueAt(contract, "/tests/cases")).flatMap((test, i) => {
      if (own(test, "network") !== undefined) return [];
      const message = `the test ${quote(own(test, "id"))} is now cut off from the network`;
      return {
        code: "TEST_NEEDS_NETWORK",
        message,
        pointer: below("/tests/cases", i),
        hint: 'add "network": true if it needs it',
      };
    });
  },
};
