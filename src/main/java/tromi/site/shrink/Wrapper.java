package tromi.site.shrink;

import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;

/** TeaVM wraps its script for several module systems. The loaders offer an {@code exports}, or nothing. */
final class Wrapper {
    private Wrapper() {}

    static void simplify(Node script) {
        Node choice = Trees.only(
                script,
                node -> node.isIf()
                        && node.getFirstChild().isAnd()
                        && node.getFirstChild().getLastChild().matchesQualifiedName("define.amd"),
                "one choice of module system");
        Node offered = IR.eq(new Node(Token.TYPEOF, IR.name("exports")), IR.string("object"));
        choice.replaceWith(
                IR.exprResult(IR.call(IR.name("module"), IR.hook(offered, IR.name("exports"), IR.name("self")))));
    }
}
