// Takes the place of @skillshift/schemas/validators where a project's script checks a JSON Schema. The project has ajv.
import { Ajv2020 } from "ajv/dist/2020.js";

export const ajv = new Ajv2020({
  strict: false,
  allErrors: true,
  verbose: true,
  ownProperties: true,
  validateFormats: false,
});

export const isJsonSchema = ajv.getSchema("https://json-schema.org/draft/2020-12/schema");
