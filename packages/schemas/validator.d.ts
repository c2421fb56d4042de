/** One broken rule, as ajv reports it. */
export interface SchemaError {
  keyword: string;
  instancePath: string;
  params: Record<string, unknown>;
  propertyName?: string;
  parentSchema?: Record<string, unknown>;
  data?: unknown;
}

/** A type guard that leaves the errors of its last call on itself. */
export interface Validator<T> {
  (data: unknown): data is T;
  errors?: SchemaError[] | null;
}

/** Checks a schema against the JSON Schema 2020-12 metaschema. */
export const isJsonSchema: Validator<Record<string, unknown> | boolean>;

/** The values of `contract_version` that the contract's schema allows, oldest first. */
export const contractVersions: readonly import("./skillpact-contract.js").SkillpactContract["contract_version"][];
