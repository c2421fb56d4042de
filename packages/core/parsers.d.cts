export function pythonParser(): typeof import("@lezer/python", { with: { "resolution-mode": "import" }});
export function javaScriptParser(): typeof import("@babel/parser");
export function shellParser(): typeof import("unbash", { with: { "resolution-mode": "import" }});
export function automata(): typeof import("refa");
export function schemaValidator(): typeof import("@cfworker/json-schema");
