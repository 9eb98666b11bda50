/** The files that the built page asks for at its top, for a route such as "unique-six/race". */
export function earlyFiles(html, route) {
  return new Map(JSON.parse(/<script>new Map\((.*?)\)/.exec(html)[1])).get(
    route.replace(/^table\/.*/, "table"),
  );
}
