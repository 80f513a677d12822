/**
 * Set while Pocket runs inside a table's page, by table/carry-on.js.
 * @type {{key?: string, leave?: () => void, say?: (text: string) => void}}
 */
export const hosted = {};
