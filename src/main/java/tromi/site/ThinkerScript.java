package tromi.site;

/** The third script: one function, from whose text the page starts a worker. */
record ThinkerScript(String text) {
    static ThinkerScript assemble(String loader, String compiled) {
        return new ThinkerScript(InlinePage.fill(loader, "/* script */", compiled));
    }

    String fileName() {
        return InlinePage.fileName("thinker", text);
    }
}
