import type { JsonSchema, Operation, OperationDescriptor } from '@dsh-debugger/protocol'
import { toJsonSchema } from '@valibot/to-json-schema'
import type * as v from 'valibot'

function jsonSchemaOf(schema: v.GenericSchema): JsonSchema {
  // Checks that JSON Schema cannot express are left out here; the registry still applies them.
  const { $schema: _dialect, ...converted } = toJsonSchema(schema, { errorMode: 'ignore', typeMode: 'input' })
  return converted as JsonSchema
}

export function describeOperation(operation: Operation): OperationDescriptor {
  const { name, command, summary, authority, needs = 'host', input, output, found, raw, helpGroup } = operation
  const result = jsonSchemaOf(output)
  const outputFields = [
    ...new Set((result.anyOf ?? [result]).flatMap(({ properties }) => Object.keys(properties ?? {}))),
  ]
  const inDsh = { inspectMethod: operation.inspectMethod, modelTool: operation.modelTool }
  const printing = { exitCode: found?.exitCode, printsRaw: raw && true, helpGroup }
  return {
    name,
    command,
    summary,
    authority,
    may: operation.may,
    peopleOnly: operation.peopleOnly,
    needs,
    inputSchema: jsonSchemaOf(input),
    outputFields,
    ...printing,
    ...inDsh,
  }
}
