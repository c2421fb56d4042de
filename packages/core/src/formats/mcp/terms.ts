import { asList, type Data, own } from "../../syntax/json.js";
import type { Term } from "../kit/term.js";

/** Whether each tool can, or must, be called as a task. */
export function terms({ tools }: Data): Term[] {
  return asList(tools).flatMap((tool, capability): Term[] => {
    const support = own(own(tool, "execution"), "taskSupport");
    const asTask: Term = { role: "offer", text: "calls as a task", capability };
    if (support === "required") return [asTask, { role: "demand", text: "to be called as a task", capability }];
    return support === "optional" ? [asTask] : [];
  });
}
