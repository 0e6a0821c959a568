package tromi.site.shrink;

import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;
import java.util.List;

/**
 * Writes each string where it is used, as its number in a pool does not compress. Equal literals are still one object,
 * which is now made when it is first wanted.
 */
final class StringPool {
    private static final String LOOK_UP = "$rt_s";
    private static final String KNOWN = "$rt_stringPool_instance";

    private StringPool() {}

    static void dissolve(Node module) {
        Node filling = Trees.only(module, node -> Trees.isCallOf("$rt_stringPool", node), "one pool of strings");
        List<Node> texts = Trees.children(filling.getLastChild());
        filling.replaceWith(Trees.call("$rt_stringClassInit"));
        for (Node use : Trees.find(module, node -> Trees.isCallOf(LOOK_UP, node))) {
            Node text = texts.get((int) use.getLastChild().getDouble()).cloneTree();
            if (Trees.isCallOf("$rt_ustr", use.getParent())) {
                use.getParent().replaceWith(text);
            } else {
                use.getLastChild().replaceWith(text);
            }
        }

        Trees.only(module, node -> node.matchesName(KNOWN) && node.getParent().isLet(), "one " + KNOWN)
                .addChildToBack(IR.objectlit(IR.stringKey("__proto__", IR.nullNode())));
        Node lookUp = Trees.definitionOf(LOOK_UP, module);
        Node known = lookUp.getFirstChild().getLastChild();
        Trees.expect(known.isGetElem() && known.getFirstChild().matchesName(KNOWN), LOOK_UP + " to read the pool");
        Node make = IR.assign(
                known.cloneTree(), Trees.call("$rt_str", known.getLastChild().cloneTree()));
        known.replaceWith(new Node(Token.OR, known.cloneTree(), make));
    }
}
