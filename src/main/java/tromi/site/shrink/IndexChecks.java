package tromi.site.shrink;

import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import java.util.List;

/**
 * Hands each check of an index its array's length instead of the array. One function that reads the length of every
 * kind of array is slow for all of them, while each caller sees only one kind.
 */
final class IndexChecks {
    private IndexChecks() {}

    static void passLengths(Node module) {
        for (String function : List.of("$rt_checkBounds", "$rt_checkUpperBound")) {
            Node read = Trees.only(
                    Trees.definitionOf(function, module),
                    node -> node.matchesQualifiedName("array.length"),
                    function + " to read one length");
            read.replaceWith(read.getFirstChild().detach());
            for (Node check : Trees.find(module, node -> Trees.isCallOf(function, node))) {
                check.addChildToBack(IR.getprop(check.getLastChild().detach(), "length"));
            }
        }
    }
}
