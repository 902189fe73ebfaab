export const INSTRUCTIONS = `## Dynamic plugins
You can try a Cordis plugin in the running DSH. It lasts until DSH restarts; the user can export it from DevTools.
1. Look up what you will use with cordis_inspect_list and cordis_inspect_query. Do not guess a service, event or slot.
2. cordis_define records a version. Each half is plain JavaScript, the body of an async function that returns a plugin: \`return { name, inject: [...], apply(ctx) {} }\`. It has no import, require, fetch or global timers; the Builtin provider lists what it has. Name each service that you use in inject. Wrap in ctx.effect whatever returns a disposer.
3. cordis_run shows the user the source and asks. If they refuse, do not ask again. Read its findings.
4. To change a plugin, define a new version and run that. cordis_inspect_self has its errors and console output.
5. Stop it when you are done, and tell the user of anything in leftBehind.`
