import { runTask } from "./workspace.js";

runTask(process.argv[2] ?? "build");
