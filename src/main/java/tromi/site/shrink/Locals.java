package tromi.site.shrink;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;

/**
 * Declares each function's variables as further parameters, which compress better than {@code var}. Java assigns a
 * variable before it reads it, so an extra argument does no harm.
 */
final class Locals {
    private Locals() {}

    static void declareAsParameters(Node script) {
        Node module = Trees.longestBlock(script);
        for (Node declaration : Trees.find(module, Node::isVar)) {
            Node function = NodeUtil.getEnclosingFunction(declaration);
            if (isOutermost(function, module) && isPlain(function, declaration)) {
                move(declaration, function.getSecondChild());
            }
        }
    }

    /** A function of the module, or a method of one of its classes. */
    private static boolean isOutermost(Node function, Node module) {
        return NodeUtil.getEnclosingFunction(function.getParent()) == module.getParent();
    }

    private static boolean isPlain(Node function, Node declaration) {
        return !declaration.getParent().isForIn()
                && !declaration.getParent().isForOf()
                && Trees.children(declaration).stream().allMatch(Node::isName)
                && Trees.children(function.getSecondChild()).stream().allMatch(Node::isName);
    }

    private static void move(Node declaration, Node parameters) {
        Node assignments = null;
        for (Node name : Trees.children(declaration)) {
            if (Trees.children(parameters).stream().noneMatch(name::matchesName)) {
                parameters.addChildToBack(IR.name(name.getString()));
            }
            if (name.hasChildren()) {
                Node assignment = IR.assign(IR.name(name.getString()), name.removeFirstChild());
                assignments = assignments == null ? assignment : IR.comma(assignments, assignment);
            }
        }
        boolean inLoopHead = declaration.getParent().isVanillaFor();
        if (assignments != null) {
            declaration.replaceWith(inLoopHead ? assignments : IR.exprResult(assignments));
        } else if (inLoopHead) {
            declaration.replaceWith(IR.empty());
        } else {
            declaration.detach();
        }
    }
}
