package tromi.site.shrink;

import com.google.javascript.jscomp.CompilationLevel;
import com.google.javascript.jscomp.Compiler;
import com.google.javascript.jscomp.CompilerOptions;
import com.google.javascript.jscomp.CustomPassExecutionTime;
import com.google.javascript.jscomp.SourceFile;
import com.google.javascript.jscomp.WarningLevel;
import com.google.javascript.rhino.Node;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.logging.Level;

/** The build step after TeaVM: rewrites its readable script, then has the Closure Compiler minify that. */
public final class Shrinker {
    /** Longer functions need more variables, and compress worse. */
    private static final int MAX_INLINED_NODES = 200;

    private Shrinker() {}

    /** Takes the folder to read, the folder to write, and the names of the scripts. */
    public static void main(String[] arguments) throws IOException, InterruptedException, ExecutionException {
        Path from = Path.of(arguments[0]);
        Path to = Files.createDirectories(Path.of(arguments[1]));
        List<Callable<Path>> jobs = new ArrayList<>();
        for (String name : List.of(arguments).subList(2, arguments.length)) {
            jobs.add(() -> Files.writeString(
                    to.resolve(name), minify(Files.readString(from.resolve(name)), Shrinker::rewrite)));
        }
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            for (Future<Path> job : threads.invokeAll(jobs)) {
                job.get();
            }
        } finally {
            threads.shutdown();
        }
    }

    private static void rewrite(Node script) {
        Node module = Trees.moduleOf(script);
        Wrapper.simplify(script);
        Interop.shorten(module);
        NeedlessChecks.remove(module);
        IndexChecks.dropFromNetwork(module);
        IndexChecks.passLengths(module);
        Idioms.writeArraysAsLiterals(module);
        Idioms.shareBareThrows(module);
        Initializers.forgetTheirClasses(module);
        StringPool.dissolve(module);
        Declarations.loosen(module);
        ClassTable classes = new ClassTable(module);
        InitializerCalls.dropRepeats(module, classes);
        MemberNames.shorten(module, classes);
        Reflection.blankUnread(module, classes);
        ExportedMethods.joinTheirClasses(module, classes);
        classes.declareInPlace();
        Declarations.sortFunctions(module);
    }

    static String minify(String script, Consumer<Node> rewrite) {
        CompilerOptions options = new CompilerOptions();
        CompilationLevel.SIMPLE_OPTIMIZATIONS.setOptionsForCompilationLevel(options);
        WarningLevel.QUIET.setOptionsForWarningLevel(options);
        options.setLanguageOut(CompilerOptions.LanguageMode.NO_TRANSPILE);
        options.setOutputCharset(StandardCharsets.US_ASCII);
        options.setTrustedStrings(true);
        options.setLineLengthThreshold(Integer.MAX_VALUE);
        options.setAssumeClosuresOnlyCaptureReferences(true);
        options.setMaxFunctionSizeAfterInlining(MAX_INLINED_NODES);
        options.addCustomPass(CustomPassExecutionTime.BEFORE_CHECKS, (externs, sources) -> {
            Node root = sources.getLastChild();
            rewrite.accept(root);
            ExactArithmetic.hide(root);
            root.srcrefTreeIfMissing(root);
        });

        Compiler.setLoggingLevel(Level.OFF);
        Compiler compiler = new Compiler(System.err);
        SourceFile externs = SourceFile.fromCode("externs.js", ExactArithmetic.EXTERNS);
        if (!compiler.compile(externs, SourceFile.fromCode("script.js", script), options).success) {
            throw new IllegalStateException("The Closure Compiler refused the script: " + compiler.getErrors());
        }
        ExactArithmetic.restore(compiler.getRoot().getLastChild());
        Locals.declareAsParameters(compiler.getRoot().getLastChild());
        return compiler.toSource();
    }
}
