package tromi.site.shrink;

import com.google.javascript.jscomp.Compiler;
import com.google.javascript.jscomp.CompilerOptions;
import com.google.javascript.jscomp.SourceFile;
import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** Looks through the syntax tree of TeaVM's script. */
final class Trees {
    private Trees() {}

    /** The body of the function that holds the whole program. */
    static Node moduleOf(Node script) {
        return definitionOf("$rt_metadata", script).getGrandparent();
    }

    /** The same body, once the script has been minified and has no names to go by. */
    static Node longestBlock(Node script) {
        return Collections.max(find(script, Node::isBlock), Comparator.comparingInt(Node::getChildCount));
    }

    static Node definitionOf(String name, Node root) {
        return only(root, node -> node.matchesName(name) && node.hasChildren(), "one definition of " + name);
    }

    /** Children come before their parents, so a caller may replace each node in turn. */
    static List<Node> find(Node root, Predicate<Node> wanted) {
        List<Node> found = new ArrayList<>();
        collect(root, wanted, found);
        return found;
    }

    private static void collect(Node node, Predicate<Node> wanted, List<Node> found) {
        for (Node child : node.children()) {
            collect(child, wanted, found);
        }
        if (wanted.test(node)) {
            found.add(node);
        }
    }

    static Node only(Node root, Predicate<Node> wanted, String what) {
        List<Node> found = find(root, wanted);
        expect(found.size() == 1, what);
        return found.get(0);
    }

    static Node call(String function, Node... arguments) {
        Node call = IR.call(IR.name(function), arguments);
        call.putBooleanProp(Node.FREE_CALL, true);
        return call;
    }

    /** The first statement of this text. */
    static Node parse(String source) {
        Compiler parser = new Compiler();
        parser.initOptions(new CompilerOptions());
        return parser.parse(SourceFile.fromCode("added.js", source))
                .getFirstChild()
                .detach();
    }

    /** A copy, which stays whole while the nodes are moved. */
    static List<Node> children(Node parent) {
        List<Node> children = new ArrayList<>();
        parent.children().forEach(children::add);
        return children;
    }

    static boolean isCallOf(String function, Node node) {
        return node.isCall() && node.getFirstChild().matchesName(function);
    }

    static boolean isAssignedTo(Node node) {
        return node.getParent().isAssign() && node.getPrevious() == null;
    }

    /** Stops the build if the script is not as these steps know it, as may happen with a new TeaVM. */
    static void expect(boolean found, String what) {
        if (!found) {
            throw new IllegalStateException("Cannot shrink the script: expected " + what);
        }
    }
}
