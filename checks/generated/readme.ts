/** Does what the project's README says, with the code blocks that it shows. */
export function followReadme({ folder, isNode, editContract, replace }) {
  const readme = folder.read("demo/README.md");
  const blocks = [...readme.matchAll(/^```(?!sh)\w+\n(.*?)^```/gms)].map(([, code]) => code);
  const [writerEntries, writer, httpEntries, http, fake] = blocks;
  for (const { requirements, permissions, capabilities, tests } of [writerEntries, httpEntries].map((text) =>
    JSON.parse(text),
  )) {
    editContract((contract) => {
      Object.assign(contract.requirements, requirements);
      Object.assign(contract.permissions, permissions);
      contract.capabilities.push(...capabilities);
      contract.tests.cases.push(...tests.cases);
    });
  }
  for (const code of [writer, http]) {
    const [start, imports, handler] = /^(.*)export const handlers: Handlers = \{\n(.*)\};/s.exec(code) ?? [];
    if (start) replace("src/handlers.ts", /^(.*= \{\n)(?= {2}\S)/gs, (head) => imports + head + handler);
    else folder.write("demo/scripts/handlers.py", `${folder.read("demo/scripts/handlers.py")}\n${code}`);
  }
  folder.write(isNode ? "demo/assets/fake-api.mjs" : "demo/tests/fake_api.py", fake);
}
