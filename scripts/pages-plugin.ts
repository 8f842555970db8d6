// Has each HTML page ask at once for the script that its visitors need first, a round trip before the entry script can.
import type { Plugin, Rolldown } from "vite";

function preloads(bundle: Rolldown.OutputBundle, script: string): string {
  const chunk = Object.values(bundle).find((file) => file.type === "chunk" && file.name === script);
  if (chunk?.type !== "chunk") throw new Error(`The build has no script named ${script}.`);
  const files = [chunk.fileName, ...chunk.imports];
  return files.map((file) => `<link rel="modulepreload" crossorigin href="./${file}" />`).join("");
}

/** `firstScripts` names one script for each page. Apart from that, the pages are copies of index.html. */
export function pages(firstScripts: Record<string, string>): Plugin {
  return {
    name: "leeway-pages",
    enforce: "post",
    generateBundle(_, bundle) {
      const html = String((bundle["index.html"] as Rolldown.OutputAsset).source);
      for (const [fileName, script] of Object.entries(firstScripts)) {
        const source = html.replace("</head>", `${preloads(bundle, script)}</head>`);
        if (fileName in bundle) Object.assign(bundle[fileName], { source });
        else this.emitFile({ type: "asset", fileName, source });
      }
    },
  };
}
