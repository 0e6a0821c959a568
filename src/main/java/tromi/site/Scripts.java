package tromi.site;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;

/** The two scripts of one runtime, each inside the function that starts it. */
record Scripts(String page, String worker) {
    static Scripts ofJavaScript(Path web, Path compiled) throws IOException {
        return wrapped(web, Sources.read(compiled.resolve("page.js")), Sources.read(compiled.resolve("worker.js")));
    }

    static Scripts ofWebAssembly(Path web, Path compiled) throws IOException {
        return wrapped(web, module(web, compiled.resolve("page.wasm")), module(web, compiled.resolve("worker.wasm")));
    }

    /** Named after its content, so that no cache pairs a page with the script of another release. */
    String pageFileName() {
        return "page-" + InlinePage.fingerprint(page) + ".js";
    }

    String workerFileName() {
        return "worker-" + InlinePage.fingerprint(worker) + ".js";
    }

    /** By file name. */
    Map<String, String> files() {
        return Map.of(pageFileName(), page, workerFileName(), worker);
    }

    private static Scripts wrapped(Path web, String page, String worker) throws IOException {
        return new Scripts(
                InlinePage.fill(Sources.read(web.resolve("page.js")), "/* script */", page),
                InlinePage.fill(Sources.read(web.resolve("worker.js")), "/* script */", worker));
    }

    /** A script that stands in for a compiled one. */
    private static String module(Path web, Path file) throws IOException {
        String loader = InlinePage.fill(
                Sources.read(web.resolve("wasm.js")), "/* runtime */", Sources.read(file.resolveSibling("runtime.js")));
        return InlinePage.fill(
                loader, "/* bytes */", '"' + Base64.getEncoder().encodeToString(Files.readAllBytes(file)) + '"');
    }
}
