// A migration step: what contracts hold under the vendor key `acme` moves to `acme-labs`.
// Usage: skill migrate <folder> --plugin rename-vendor.js

const has = (contract, vendor) => contract.x?.[vendor] !== undefined;

const renameVendor = {
  changes(contract) {
    if (!has(contract, "acme") || has(contract, "acme-labs")) return [];
    return [{ op: "move", at: "/x/acme", to: "/x/acme-labs", message: "renamed x.acme to x.acme-labs" }];
  },
  manual(contract) {
    if (!has(contract, "acme") || !has(contract, "acme-labs")) return [];
    return [{ pointer: "/x/acme", message: "x.acme and x.acme-labs are both there; merge them into x.acme-labs" }];
  },
};

export default { migrations: [renameVendor] };
