// The fields of each operation. In the package, tools/assemble-web.js writes this file from the table of options.

export type Fields = Record<string, Record<string, unknown>>;
