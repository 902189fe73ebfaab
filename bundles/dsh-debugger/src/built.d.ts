/** Values that the build writes into the code. */
declare const BUILT_VERSION: string
/** The operations as JSON, so that the CLI can parse and print help without loading one schema. */
declare const BUILT_CATALOG: string
